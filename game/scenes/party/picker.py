"""A question whose answers are mostly people. They are listed afresh whenever the party changes."""

from collections.abc import Callable, Sequence

from game.arcade.graphics.canvas import Placed
from game.arcade.graphics.label import Label
from game.scenes.kit import theme, widgets
from game.scenes.kit.menu import Item
from game.scenes.party.tiles import Choice, tiles
from game.scenes.party.watching import PeopleScreen, Watching

_UNDER_A_HEADING = widgets.box(theme.MIDDLE, 584, theme.SAFE_RIGHT - theme.SAFE_LEFT, 740)


class Picker(PeopleScreen):
    overlay = True

    def __init__(
        self, over: Watching, question: str, choices: Callable[[], Sequence[Choice]], help: str = ""
    ) -> None:
        super().__init__(over.console, over.evening)
        self._question, self._choices, self._help = question, choices, help

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        def closing(choice: Choice) -> Choice:
            def choose() -> None:
                self.console.stage.pop()
                choice.choose()
                self.console.stage.top.on_top()

            return choice._replace(choose=choose)

        fixed = [self.heading(self._question), Placed(Label(self._help, theme.BODY, 1700), theme.MIDDLE, 176)]
        return fixed, tiles([closing(choice) for choice in self._choices()], _UNDER_A_HEADING)
