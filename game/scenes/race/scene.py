"""The board scene of a race."""

from collections.abc import Callable, Iterator
from itertools import filterfalse

from game.arcade.graphics.canvas import RIGHT, Canvas
from game.arcade.input.buttons import Button, Device, Input, Point, Press
from game.arcade.scene import Scene
from game.arcade.tween import Script
from game.engine.protocol import Answer, Option, Prompt
from game.engine.records import replace
from game.engine.text import text
from game.scenes.host.race import RacePauseMenu
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Menu
from game.scenes.play.director import BOT_READING_SECONDS
from game.scenes.play.exits import Exits
from game.scenes.play.layout import STAGE, TOP_ROW_Y
from game.scenes.play.scene import TableScene
from game.scenes.race import consent
from game.scenes.race.cards_director import CardsDirector
from game.scenes.race.couples_director import CouplesDirector
from game.scenes.race.fortunes_director import FortunesDirector
from game.scenes.race.hud import Hud, Mode
from game.scenes.race.question_panels import AskingPanel, directions
from game.scenes.race.questions import COUNT, Questions
from game.scenes.race.show import RaceShow
from game.scenes.race.team_director import TeamDirector
from game.table.race import RaceTable
from game.table.remote import WRITE
from game.table.session import Session

_TO_READ = ("card", "pick", "question", "quiz")
_BOT_THINKING = {"throw": 0.4, **dict.fromkeys(_TO_READ, BOT_READING_SECONDS)}


class _WholeDirector(FortunesDirector, CardsDirector, CouplesDirector, TeamDirector):
    """A pack may mix any of their effects."""


class RaceScene(TableScene):
    show: RaceShow

    def __init__(self, console: Console, session: Session, exits: Exits) -> None:
        super().__init__(console, session, exits)
        assert isinstance(session.table, RaceTable)
        self.table = table = session.table
        self.show = RaceShow(self, table.pack, table.board, table.opening_standing)
        self.director = _WholeDirector(self, self.show, table)
        self.menu = Menu(console.audio, self.timeline)
        self._questions = Questions(self, table.pack, self.show, self._choose)
        self._offered: tuple[Option, ...] = ()
        self._hud = Hud(self, self.show, table.pack)

    @property
    def mode(self) -> Mode:
        if self.director.reading:
            return "reading"
        if not self.asking:
            return "watching"
        if isinstance(self.show.panel, AskingPanel) and self.show.panel.counting:
            return "counting"
        if self.waits_for_phones:
            return "phoning"
        if self.prompts[0].secret or self._asks_blind:
            return "answering"
        return "choosing" if self.menu.items else "throwing"

    @property
    def _asks_blind(self) -> bool:
        """For consent. A cursor would show the room who is about to say no."""
        prompt = self.prompts[0] if self.asking else None
        return bool(prompt and prompt.each and (prompt.secret or self.table.asks_several_devices(prompt)))

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        self.show.draw_blurred(canvas, canvas.surface.get_rect())
        yield from canvas.prepare(self._hud.sprites())

    def present(self) -> None:
        prompt = self.prompts[0]
        waiting = {seat for one in self.table.view().prompts for seat in one.seats}
        self._questions.stage(prompt, waiting, at_the_tv=self.asking and not self.table.is_for_phones(prompt))
        if self.asking and self.table.asks_several_devices(prompt):
            self.show.news = text("consent.note")
        if isinstance(panel := self.show.panel, AskingPanel):
            both = (panel.asking.player, panel.asking.friend)
            panel.on_phones = set(filter(self.table.on_a_phone, both)) if self.asking else set()
        self._offer()
        self.guard.reset(to_read=prompt.kind in _TO_READ or prompt.secret or self._asks_blind)

    def _offer(self) -> None:
        self._offered = self._questions.offered(self.prompts[0])
        self.menu.offer(() if self._asks_blind else self._questions.items(self.prompts[0], not self.asking))
        if self.waits_for_phones:  # The room sees the choices, with no cursor to invite a press.
            self.menu.focus = None

    def for_phones(self, prompt: Prompt) -> Prompt:
        if isinstance(panel := self.show.panel, AskingPanel) and (writing := panel.writing):
            return Prompt(prompt.id, WRITE, writing, panel.asking.text, (), panel.asking)
        return replace(prompt, options=self._questions.offered(prompt))

    def answer_from_phone(self, answer: Answer) -> None:
        if isinstance(panel := self.show.panel, AskingPanel) and panel.writing:
            panel.written[answer.seat] = answer.option
            self.console.audio.play("lock")
            if len(panel.written) == 2:
                self._questions.start_clock(COUNT.id)
        elif not self._questions.start_clock(answer.option):
            super().answer_from_phone(answer)

    def dismiss(self) -> None:
        self.menu.offer(())

    def live_prompts(self) -> tuple[Prompt, ...]:
        """People with a device each answer together. Those who may be sharing one take turns."""
        prompts = tuple(filterfalse(self.table.is_for_phones, self.prompts))
        devices = [self.table.claims.get(prompt.seats[0]) for prompt in prompts]
        together = None not in devices and len(set(devices)) == len(devices)
        return (prompts if together else prompts[:1]) if self.asking else ()

    def respond(self, event: Input, device: Device) -> None:
        mode = self.mode
        confirms = (
            event.button is Button.CONFIRM
            if isinstance(event, Press)
            else isinstance(event, Point) and event.clicked
        )
        if mode == "answering" and isinstance(event, Press) and confirms:
            self.nudge("blind.how")
        elif mode == "answering" and self._asks_blind:
            self._consent(event, device)
        elif mode == "answering":
            self._answer_blind(event, device)
        elif mode == "choosing" and (not self.menu.chooses(event) or self.guard.admit()):
            self.menu.handle(event)
        elif mode == "throwing" and confirms and self.guard.admit():
            self.answer(self.prompts[0], self.prompts[0].options[0].id, device)

    def _consent(self, event: Input, device: Device) -> None:
        prompt = self.prompts[0]
        # The guard stays open after a press, since the others may be pressing in this very frame.
        if (option := consent.option_for(prompt, event)) and (self.guard.ready or self.guard.admit()):
            self.answer(prompt, option, device)
            self.console.controls.pads.rumble(device.id)
            self.console.controls.spend_holds()
            if isinstance(event, Point):
                self.console.controls.park_pointer()

    def _answer_blind(self, event: Input, device: Device) -> None:
        panel, live = self.show.panel, self.live_prompts()
        prompt = next((prompt for prompt in live if self.table.seat_for(prompt, device.id) is not None), None)
        if prompt is None or not isinstance(panel, AskingPanel):
            return
        clicked = panel.direction_at(prompt, event) if isinstance(event, Point) and event.clicked else None
        direction = event.button if isinstance(event, Press) else clicked
        if direction in directions(prompt) and direction and self.guard.admit():
            self.answer(prompt, directions(prompt)[direction], device)
            if clicked:
                self.console.controls.park_pointer()
            if len(live) > 1:
                # The other is already reading the same screen, and may press in this very frame.
                self.advance()
                self.guard.open()

    def _choose(self, option: str) -> None:
        if self._questions.start_clock(option):
            self._offer()
            self.guard.reset(to_read=True)
        else:
            self.answer(self.prompts[0], option, self.console.controls.last_device)

    def bot_deliberates(self, prompt: Prompt, option: Callable[[], str | None]) -> Script:
        self.menu.focus = None
        yield _BOT_THINKING.get(prompt.kind, 1.2)
        if self.menu.items:
            self.menu.offer(self.menu.items, focus=option())
            self.console.audio.play("move")
            yield 0.5

    def pause_menu(self) -> Scene:
        return RacePauseMenu(self.console, self.session, self.exits, self.director.events_shown)

    def hint_at(self, point: Point) -> Button | None:
        return self._hud.button_at(point)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self.mode == "counting":
            self.guard.reset()
        # A count that has ended, or a phone, changes what the screen offers.
        if self.asking and self._questions.offered(self.prompts[0]) != self._offered:
            self._offer()

    def draw(self, canvas: Canvas) -> None:
        live = self.live_prompts()
        if isinstance(self.show.panel, AskingPanel):
            self.show.panel.live = live

        def draw_menu() -> None:
            if self._asks_blind:
                consent.draw_sides(canvas, self, self.prompts[0], on_phones=self.waits_for_phones)
            elif self.mode in ("choosing", "phoning") or not self.asking:
                self.menu.draw(canvas, ready=self.guard.ready or not self.asking)
            if self.countdown and self.show.panel:
                self.countdown.draw(canvas, *self.show.panel.dial_at)

        self.show.draw(canvas, draw_menu)
        asked = live[0].seats[0] if len(live) == 1 and len(live[0].seats) == 1 else None
        self._hud.draw(canvas, self.mode, self._questions.headline(live or self.prompts), self.guard, asked)
        self.draw_notices(canvas, STAGE.centerx, (STAGE.right, TOP_ROW_Y, RIGHT))
