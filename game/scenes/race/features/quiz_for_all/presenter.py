"""Takes everybody's blind answers. Those who share a device take turns, each with a clock of its own."""

from collections import defaultdict

from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Point, Press
from game.arcade.input.guard import MashGuard
from game.engine.prompts import Prompt
from game.engine.protocol import TimeUp
from game.engine.records import replace
from game.engine.text import Text, joined, text
from game.rules.race.quiz_face import LETTERS, QuizFace
from game.scenes.board.countdown import Countdown
from game.scenes.kit.menu import Item
from game.scenes.play.along.pads import buttons_for
from game.scenes.play.panel import StagePanel
from game.scenes.play.scene import TableScene
from game.scenes.race.features.quiz_for_all.panels import OpenPanel
from game.scenes.race.stage.presenter import Mode, Presenter
from game.scenes.race.stage.show import RaceShow

Voice = tuple[int, ...]
"""The seats that one press answers for."""


class AllAnswering(Presenter):
    kinds, to_read, bot_seconds = ("quiz_for_all",), True, 0.1

    def __init__(self, scene: TableScene, show: RaceShow) -> None:
        super().__init__(scene, show)
        self._live: dict[int, Voice] = {}
        """By device, whose turn it is there."""
        self._taking_turns: list[Voice] = []
        self._guards: dict[int, MashGuard] = defaultdict(MashGuard)
        """By device, so that one person's press does not shut out another's in the same moment."""

    @property
    def _everybody(self) -> tuple[int, ...]:
        """With those who have answered, whom a view leaves out."""
        prompts: tuple[Prompt, ...] = self.table.match.state.prompts
        return next(one.seats for one in prompts if one.id == self.prompt.id)

    def panel(self) -> StagePanel:
        quiz = self.prompt.subject
        assert isinstance(quiz, QuizFace)
        standing_up = self.show.panels.about((quiz.deck, quiz.text), OpenPanel)
        self._panel = standing_up or OpenPanel(self.show, quiz, self._everybody)
        return self._panel

    def items(self) -> list[Item]:
        return []

    def for_phones(self, prompt: Prompt) -> Prompt:
        lettered = (replace(one, icon=letter) for one, letter in zip(prompt.options, LETTERS, strict=False))
        return replace(prompt, options=tuple(lettered))

    @property
    def mode(self) -> Mode:
        return "answering" if self._live else "phoning"

    def lay_out(self) -> None:
        panel, table = self._panel, self.table
        lines = table.lines_for([seat for seat in self._everybody if not table.on_a_phone(seat)])
        panel.seats, panel.unanswered, panel.at_the_tv = self._everybody, set(self.prompt.seats), bool(lines)
        waiting = panel.unanswered - panel.out_of_time if self.scene.asking else set()
        before, self._live, self._taking_turns = self._live, {}, []
        for device, line in lines.items():
            if voice := next((one for one in line if waiting.intersection(one)), None):
                self._live[device] = voice
                if device not in before:
                    self._guards[device].reset(to_read=True)
                if len(line) > 1:
                    self._taking_turns.append(voice)
                    panel.clocks.setdefault(voice, Countdown(self.prompt.seconds))
        panel.called = [seat for voice in self._taking_turns for seat in voice]

    def leave(self) -> None:
        self._panel.called = ()

    @property
    def countdown(self) -> Countdown | None:
        """The one that runs out first."""
        clocks = (self.scene.countdown, *(self._panel.clocks[voice] for voice in self._taking_turns))
        return min(filter(None, clocks), key=lambda clock: clock.left, default=None)

    def live_prompts(self) -> tuple[Prompt, ...]:
        return tuple(replace(self.prompt, seats=voice[:1]) for voice in self._live.values())

    def headline(self) -> Text:
        names = [self._name_of(voice) for voice in self._taking_turns]
        if len(names) > 1:
            return text("everybody.turns", names=joined(*names))
        if names:
            return text("everybody.turn", name=names[0])
        if len(self.prompt.seats) <= min(2, len(self._everybody) - 1):
            return text("everybody.waiting", names=self.scene.notices.names(self.prompt.seats))
        return text("everybody.title")

    def _name_of(self, voice: Voice) -> str | Text:
        standing = self.show.standing
        token = next(one for one in standing.tokens if voice[0] in one.seats)
        return standing.name_of(token) if len(voice) > 1 else standing.label(voice[0])

    def respond(self, event: Input, device: Device) -> None:
        scene, line, choice = self.scene, self._line_at(device), self._choice_in(event)
        if line is None or scene.console.controls.repeating:
            return
        if choice is None:
            if isinstance(event, Press) and event.button is Button.CONFIRM:
                scene.notices.nudge("blind.how")
        elif all(self._guards[one].admit() for one in {line, device.id}):
            seat = next(seat for seat in self._live[line] if seat in self.prompt.seats)
            scene.notices.drop_nudge()
            scene.guard.reset()
            if isinstance(event, Point):
                scene.console.controls.park_pointer()
            scene.submit(self.table.answer_from(seat, self.prompt, self.prompt.options[choice].id))
        else:
            scene.guard.admit()  # It has the room told why nothing happens.

    def _line_at(self, device: Device) -> int | None:
        """Somebody's own pad answers for those who have no device only if there is no other for them."""
        if device.id in self._live:
            return device.id
        voice, table = self._live.get(KEYBOARD.id), self.table
        is_spare = device.id not in table.devices.values() or self.scene.crowd.pads.are_lent
        return KEYBOARD.id if voice and table.person(voice[0]).device is None and is_spare else None

    def _choice_in(self, event: Input) -> int | None:
        areas = self._panel.areas
        if isinstance(event, Point) and event.clicked:
            return next((n for n, area in enumerate(areas) if area.collidepoint(event.x, event.y)), None)
        buttons = buttons_for(len(areas))
        return buttons.index(event.button) if isinstance(event, Press) and event.button in buttons else None

    def step(self, seconds: float) -> None:
        for guard in self._guards.values():
            guard.step(seconds)
        if self.scene.asking and self._panel.out_of_time >= set(self.prompt.seats):
            self.table.act(TimeUp(self.prompt.id))
            self.scene.drop_closed_prompts()
            return
        for device, voice in self._live.items():
            if voice in self._taking_turns:
                clock = self._panel.clocks[voice]
                clock.step(seconds, self.scene.console.audio)
                if not clock.left:
                    self._pass_over(device)
                    return

    def _pass_over(self, device: int) -> None:
        """A press that comes just too late must not be taken for the next one's answer."""
        self._guards[device].reset(to_read=True)
        self.scene.guard.reset(to_read=True)
        self.lay_out()
