"""The box that leads to the maker."""

from collections.abc import Callable

from game import data
from game.language.catalog import Catalog
from game.scenes.front.shelf import Attraction
from game.scenes.kit.console import Console


def makers_box(console: Console, open: Callable[[], None]) -> Attraction:
    def facts() -> tuple[str, str]:
        say = Catalog(console.language).say
        return "📝 " + say("making.fact_files"), "🖱️ " + say("making.fact_mouse")

    return Attraction("making", data.ASSETS / "ui" / "make-a-game.svg", facts, lambda: None, open)
