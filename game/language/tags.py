"""The languages that a pack may be written in: any that CLDR knows, whether or not the menus speak it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from game.language.files import LANGUAGES

TAG = r"([A-Za-z]{2,3})(?:[-_]([A-Za-z]{4}))?(?:[-_]([A-Za-z]{2}|[0-9]{3}))?"
"""A language, then perhaps a script and a region."""


@lru_cache(maxsize=256)
def language_tag(written: str) -> str | None:
    """As BCP 47 spells it, so `pt_br` is `pt-BR`. None, if it is no language."""
    if written.lower() in LANGUAGES:
        return written.lower()
    if not (parts := re.fullmatch(TAG, written)):
        return None
    from babel import Locale

    names = Locale("en")
    spelled = (parts[1].lower(), (parts[2] or "").title(), (parts[3] or "").upper())
    tables = (names.languages, names.scripts, names.territories)
    is_known = all(part in table for part, table in zip(spelled, tables, strict=True) if part)
    return "-".join(filter(None, spelled)) if is_known else None


@cache
def by_english_name() -> dict[str, str]:
    """The codes of the major languages, which are those with two letters."""
    from babel import Locale

    return {name.lower(): code for code, name in Locale("en").languages.items() if len(code) == 2}


def best_of(tags: Iterable[str], *wishes: str) -> str:
    """The first wish that can be met, if only from another region. Failing that English, or the first."""
    offered = list(tags)
    for wish in (*wishes, "en"):
        if wish in offered:
            return wish
        if near := [tag for tag in offered if tag.partition("-")[0] == wish.partition("-")[0]]:
            return near[0]
    return offered[0]
