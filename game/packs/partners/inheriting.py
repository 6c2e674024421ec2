"""Keeps the pages that a pack of Partners inherits true of it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.packs.builder import BETWEEN_SENTENCES, Builder
from game.packs.pack import Page
from game.packs.partners.pack import PartnersPack


def true_pages(pack: PartnersPack, old: PartnersPack, builder: Builder) -> Iterator[Page]:
    """All that a deck can make untrue is which card passes a blockade."""
    before, after = (
        {kind.id for kind in one.deck.kinds if kind.count and kind.passes_blockades} for one in (old, pack)
    )
    names_one = re.compile("|".join(rf"\b{re.escape(id)}\b" for id in before) or "(?!)").search
    for page in pack.pages:
        if page.picture != "blockade" or before == after:
            yield page
            continue
        versions = {
            code: " ".join(one for one in BETWEEN_SENTENCES.split(words) if not names_one(one)) or words
            for code, words in pack.strings[page.text.key].items()
        }
        yield replace(page, text=builder.words(versions, pack.origins[page.text.key]))
