"""Writes cards as a spreadsheet that both a pack and a person can read."""

import csv
import io
import json
from collections.abc import Iterator, Sequence

from game.packs.schema.decks import CardSpec
from game.packs.sheets.cells import plain

_STARTS_A_FORMULA = ("=", "+", "-", "@")
_ORDER = ("Text", "Correct answer", "Wrong", "Option", "Explanation")


def clean_csv(cards: Sequence[CardSpec]) -> bytes:
    languages = {code for card in cards for code in card.text or ()}
    rows = [dict(_cells(card, tagged=languages != {"en"})) for card in cards]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    # A column that is alone of its kind would be searched for a list.
    headings += [one.replace(" 1", " 2") for one in headings if one.startswith("Wrong 1")]
    headings = sorted(set(headings), key=lambda one: (_rank(one), one))
    content = io.StringIO()
    writer = csv.writer(content, lineterminator="\n")
    writer.writerow(headings)
    writer.writerows([_as_text(row.get(heading, "")) for heading in headings] for row in rows)
    # Excel needs the mark to see UTF-8.
    return content.getvalue().encode("utf-8-sig")


def _rank(heading: str) -> int:
    return next((rank for rank, start in enumerate(_ORDER) if heading.startswith(start)), len(_ORDER))


def _cells(card: CardSpec, tagged: bool) -> Iterator[tuple[str, str]]:
    options = [{"en": "players"}] if card.options == "players" else card.options or []
    texts = [("Text", card.text), ("Explanation", card.explanation)]
    for name, listed in (("Correct answer", card.answer), ("Wrong", card.wrong), ("Option", options)):
        texts += ((f"{name} {number}", one) for number, one in enumerate(listed, 1))
    for heading, versions in texts:
        for code, words in (versions or {}).items():
            escaped = words if plain(words) == words else words.replace("&", "&amp;")
            yield heading + f" ({code})" * (tagged or code != "en"), escaped
    effects = [effect.model_dump(mode="json", exclude_unset=True, warnings=False) for effect in card.do or ()]
    others = {
        "Seconds": "" if card.seconds is None else str(card.seconds),
        "Level": "" if card.level == "friendly" else card.level,
        "Icon": card.icon,
        "Picture": card.picture,
        "Do": json.dumps(effects, ensure_ascii=False) if effects else "",
    }
    yield from ((heading, cell) for heading, cell in others.items() if cell)


def _as_text(cell: str) -> str:
    """After a space, no spreadsheet takes it for a formula. A pack passes over the space."""
    return " " * cell.startswith(_STARTS_A_FORMULA) + cell
