"""Peeking: a hand shows only while its owner holds a button, or has asked for it on screen."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.input.buttons import DIRECTIONS, KEYBOARD, Button, Device, Input, Point, Press
from game.engine.people import SeatedPerson
from game.scenes.host.people import PersonPicker
from game.scenes.kit import hints, theme
from game.scenes.kit.console import Console
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import HINTS_Y, MenuScreen
from game.scenes.partners.hand import HandView, draw_face_down
from game.table.partners.table import PartnersTable

_FORGOTTEN_AFTER = 15


class Peek:
    def __init__(self, console: Console, table: PartnersTable, seat: int, held_on: Device | None) -> None:
        """With no device to hold it, it lasts until it is closed or forgotten."""
        self._controls, self._held_on = console.controls, held_on
        self.seat = seat
        table.note_seen(seat)
        self._idle = 0.0
        self._secret = table.needs_peeks
        self.hand = HandView(table.view(seat), shuffled=table.needs_peeks)

    @property
    def latched(self) -> bool:
        return self._secret and self._held_on is None

    @property
    def released(self) -> bool:
        if self._held_on is None:
            return self._secret and self._idle > _FORGOTTEN_AFTER
        return not self._controls.is_held(Button.PEEK, self._held_on)

    def step(self, seconds: float) -> None:
        self._idle += seconds

    def ask_for_a_hint(self) -> None:
        self._idle = 0
        self.hand.ask_for_a_hint()

    def browse(self, event: Input) -> bool:
        """Moves the cursor. True if the event also chooses the card under it."""
        self._idle = 0
        if isinstance(event, Point):
            return self.hand.point(event) and event.clicked
        if isinstance(event, Press) and event.button in DIRECTIONS:
            self.hand.step(sum(DIRECTIONS[event.button]))
        return isinstance(event, Press) and event.button is Button.CONFIRM


class PeekOverlay(MenuScreen):
    """A look at one's hand between turns."""

    overlay = True
    hints = (Hint(Button.PEEK, "peek.hold"), Hint(Button.CONFIRM, "peek.show"), hints.BACK)

    def __init__(self, console: Console, table: PartnersTable, seat: int) -> None:
        super().__init__(console, table.pack)
        self._table, self._seat = table, seat
        self._peek: Peek | None = None

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        warning = self.say("peek.look_away", name=self._table.people[self._seat].label)
        return [
            Placed(theme.sheet(1400, 560), theme.MIDDLE, 490),
            Placed(Label(warning, theme.TITLE, 1300), theme.MIDDLE, 286),
        ], []

    def handle(self, event: Input) -> None:
        if isinstance(event, Point) and event.clicked and event.y < HINTS_Y - 40:
            event = Press(Button.CONFIRM, KEYBOARD)
        button, device = (event.button, event.device) if isinstance(event, Press) else (None, None)
        owner = device is not None and self._table.devices.get(self._seat, device.id) == device.id
        if self._peek and button in (Button.CONFIRM, Button.BACK, Button.PAUSE):
            self._peek = None
        elif self._peek:
            self._peek.browse(event)
        elif owner and button in (Button.PEEK, Button.CONFIRM):
            self._peek = Peek(
                self.console, self._table, self._seat, device if button is Button.PEEK else None
            )
        elif button in (Button.PEEK, Button.CONFIRM):
            self.console.audio.play("deny")
        else:
            super().handle(event)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._peek:
            self._peek.step(seconds)

    def back(self) -> None:
        # The last frame drawn may show the hand, and a transition would keep it on screen.
        self.console.stage.forget_last_frame()
        super().back()

    def draw_between(self, canvas: Canvas) -> None:
        if self._peek and (self._peek.released or self._table.on_a_phone(self._seat)):
            self._peek = None
        if self._peek:
            self._peek.hand.draw(canvas, self)
            canvas.draw(Label(self.say(self._peek.hand.explanation()), theme.BODY, 1300), theme.MIDDLE, 696)
        else:
            draw_face_down(canvas, self._table.view().standing.cards_held[self._seat])


class WhoseHand(PersonPicker):
    table: PartnersTable
    title_key = "peek.whose"

    def candidates(self) -> list[SeatedPerson]:
        return [person for person in super().candidates() if not self.table.on_a_phone(person.seat)]

    def pick(self, person: SeatedPerson) -> None:
        self.console.stage.replace(PeekOverlay(self.console, self.table, person.seat))
