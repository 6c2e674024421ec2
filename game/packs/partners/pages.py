"""Keeps the pages of how to play true under the options."""

from collections.abc import Mapping, Sequence

from game.engine.text import text
from game.packs.pack import Page

# For each choice that changes a rule, the picture of the page that would state the rule wrongly.
_OUTDATED = {
    ("spare-partner", "on"): "meeting",
    ("bounce", "on"): "lane",
    ("exact-goal", "on"): "lane",
    ("length", "short"): None,
}


def pages_with(written: Sequence[Page], options: Mapping[str, str]) -> tuple[Page, ...]:
    """A choice's own page takes the place of the one that it outdates, or else comes second."""
    pages = list(written)
    for (name, choice), picture in _OUTDATED.items():
        if options.get(name) == choice:
            outdated = [page for page in pages if page.picture == picture]
            place = pages.index(outdated[0]) if outdated else 1
            help_for = tuple(kind for page in outdated for kind in page.help_for)
            pages = [page for page in pages if page not in outdated]
            key = f"options.{name}"
            pages.insert(place, Page(text(f"{key}.page_title"), text(f"{key}.page"), name, help_for))
    return tuple(pages)
