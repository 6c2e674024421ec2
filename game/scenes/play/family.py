"""What the screens around a game need from its family."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.scenery import Scenery
from game.engine.text import Text
from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import Line
from game.scenes.play.ending import Choices, GuardedScreen
from game.scenes.play.scene import TableScene
from game.table.sign_up_sheet import SignUpSheet

PackT = TypeVar("PackT", bound=Pack)
Shown = Callable[[str], Sprite]
"""Makes a sprite that has these words on it."""


class FamilyScreens(Generic[PackT]):
    scene: ClassVar[type[TableScene]]
    option_icons: ClassVar[Mapping[str, str]]

    def __init__(self, pack: PackT) -> None:
        self.pack = pack

    def board(self, options: Mapping[str, str] | None = None) -> Scenery:
        """Before anyone has sat down at it. With no options, it is the one for the box on the shelf."""
        raise NotImplementedError

    def summary(self, screen: Screen, sheet: SignUpSheet) -> str:
        """The lobby's line on who plays, on what, and for how long."""
        raise NotImplementedError

    def option_line(self, screen: Screen, sheet: SignUpSheet, name: str) -> Line:
        """How an option reads at set-up."""
        say, key, choice = screen.say, f"options.{name}", sheet.options[name]
        value, help = say(f"{key}.{choice}"), say(f"{key}.{choice}_help")
        return Line(name, self.option_icons[name], say(f"{key}.title"), value=value, help=help)

    def open_ending(
        self, console: Console, table: Any, choices: Choices, show: Callable[[GuardedScreen], None]
    ) -> None:
        """Has `show` put up each of its screens in turn."""
        raise NotImplementedError

    def texts(self) -> Iterable[tuple[Text | None, Shown]]:
        """The pack's own words during a game, each with the sprite that shows it, for `check` to try."""
        return ()

    def card_texts(self, deck: str, number: int) -> Iterable[tuple[Text, Shown]]:
        """As `texts`, for one card."""
        raise NotImplementedError

    def draw_card(self, screen: Screen, canvas: Canvas, deck: str, number: int) -> None:
        """On the stage, as it will be played, with any right answers marked."""
        raise NotImplementedError

    def draw_heat_map(
        self,
        canvas: Canvas,
        options: Mapping[str, str],
        entrants: int,
        landings: Sequence[int],
        games: int,
        catalog: Catalog,
    ) -> None:
        """`landings` has every square that was landed on in so many simulated games."""
        raise NotImplementedError
