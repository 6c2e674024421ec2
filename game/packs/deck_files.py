"""A deck's file of any kind, read into what it would be in YAML."""

from pathlib import Path

from game.packs import limits
from game.packs.errors import Origin, PackError, Report
from game.packs.sheets.reader import Sheet
from game.packs.source import Source
from game.packs.tree import Items, Keys


def deck_source(file: Path, sheet: Sheet | None, report: Report) -> Source:
    """With no sheet, the file is YAML."""
    if sheet is None:
        return _as_deck(Source.of_yaml(file, report))
    source = Source(file, Keys(), report)
    source.tree.put("cards", sheet.cards, sheet.origin)
    return source


def _as_deck(source: Source) -> Source:
    """A bare list is taken for the cards, and an empty file for none."""
    if source.tree is None or isinstance(source.tree, Items):
        listed, source.tree = source.tree or Items(), Keys()
        source.tree.put("cards", listed, Origin(source.file, 1))
    if isinstance(listed := source.written("cards"), Items) and len(listed) > limits.CARDS:
        raise PackError(
            listed.origins[limits.CARDS].problem("check.too_many", name="cards", bound=limits.CARDS)
        )
    return source
