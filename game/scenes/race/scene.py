"""The board scene: it plays the table's events, and when they run out, asks the open prompt."""

from collections.abc import Callable

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Button, Input, Point, Press
from game.arcade.input.guard import MashGuard
from game.arcade.tween import Runner, Script
from game.engine.protocol import Answer, Prompt
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.menu import Menu
from game.scenes.race.card_panel import CardPanel, blank_cards
from game.scenes.race.director import BOT_READING_SECONDS, Director
from game.scenes.race.hud import Hud, Mode
from game.scenes.race.pause import PauseMenu
from game.scenes.race.questions import CLOCK, Questions
from game.scenes.race.show import Show
from game.table.table import Table

_BOT_THINKING = {"throw": 0.4, "card": BOT_READING_SECONDS, "pick": BOT_READING_SECONDS}
_TO_READ = ("card", "pick")
_FOREVER = 3600


class RaceScene(Screen):
    def __init__(
        self, console: Console, table: Table, finished: Callable[[], None], abandon: Callable[[], None]
    ) -> None:
        super().__init__(console, table.pack)
        self.table = table
        self._finished, self._abandon = finished, abandon
        self.show = Show(self, table.board, table.view().standing)
        self.director = Director(self, table.pack, self.show, table.events)
        self.menu = Menu(console.audio, self.timeline)
        self.guard = MashGuard()
        self.prompt: Prompt | None = None
        """The prompt on screen. There is none while events play."""
        self._questions = Questions(self, table.pack, self.show, self._choose)
        self._hud = Hud(self, self.show)
        self._bot: Runner | None = None
        self._prepared_for = (0, 0)

    @property
    def mode(self) -> Mode:
        if self.director.reading:
            return "reading"
        if self.prompt is None or self._bot:
            return "watching"
        return "choosing" if self.menu.items else "throwing"

    def on_top(self) -> None:
        self.console.audio.play_music(self.table.pack.music)
        self.guard.reset()
        # The host may have changed the game, or the language, in the meantime.
        if self.prompt and self.director.drained and self.table.view().prompts == (self.prompt,):
            self.menu.offer(self._questions.items(self.prompt, for_bots=self._bot is not None))
        else:
            self._close_prompt()

    def handle(self, event: Input) -> None:
        console, mode = self.console, self.mode
        button = event.button if isinstance(event, Press) else None
        if isinstance(event, Point) and event.clicked:
            button = self._hud.button_at(event) or (None if mode == "choosing" else Button.CONFIRM)
        if button is Button.PAUSE:
            console.audio.play("confirm")
            console.stage.push(PauseMenu(console, self.table, self._abandon))
        elif button is Button.HELP:
            console.stage.push(
                HowToPlay(console, self.table.pack, self.prompt.kind if self.prompt else "throw")
            )
        elif mode == "choosing":
            if not self.menu.chooses(event) or self.guard.admit():
                self.menu.handle(event)
        elif button is Button.CONFIRM and self.guard.admit():
            if mode == "reading":
                console.audio.play("confirm")
                self.director.reading = False
            elif mode == "throwing" and self.prompt:
                self._choose(self.prompt.options[0].id)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        instant = self.console.speed == "instant"
        self.show.tempo.step(seconds * self.console.tempo)
        if self._bot:
            self._bot.step(skip_waits=instant)
        self.director.step(skip_waits=instant)
        if self.director.drained and self.prompt is None:
            self._open_prompt()
        if instant:
            self.show.tempo.leap(_FOREVER)
        if isinstance(self.show.panel, CardPanel):
            self.show.panel.count_down(seconds)
        if self.mode == "watching":
            # Whatever the show stops on next, short of a prompt, is something to read.
            self.guard.reset(to_read=True)
        else:
            self.guard.step(seconds)

    def _open_prompt(self) -> None:
        prompts = self.table.view().prompts
        if not prompts:
            self._finished()
            return
        self.prompt = prompt = prompts[0]
        self._questions.stage(prompt)
        if self.table.is_for_bots(prompt):
            self._bot = Runner(self.show.tempo, self._bot_decides(prompt))
        self.menu.offer(self._questions.items(prompt, for_bots=self._bot is not None))
        self.guard.reset(to_read=prompt.kind in _TO_READ)

    def _bot_decides(self, prompt: Prompt) -> Script:
        answer = self.table.bot_answer(prompt)
        self.menu.focus = None
        yield _BOT_THINKING.get(prompt.kind, 1.2)
        if self.menu.items:
            self.menu.offer(self.menu.items, focus=answer.option)
            self.console.audio.play("move")
            yield 0.5
        self._answer(answer)

    def _choose(self, option: str) -> None:
        prompt, panel = self.prompt, self.show.panel
        assert prompt is not None
        if option == CLOCK.id and isinstance(panel, CardPanel):
            panel.counting = True
            self.menu.offer(self._questions.items(prompt, for_bots=False))
        else:
            self._answer(Answer(prompt.id, prompt.seats[0], option))

    def _answer(self, answer: Answer) -> None:
        self.table.act(answer)
        self._close_prompt()

    def _close_prompt(self) -> None:
        self.prompt = self._bot = None
        self.menu.offer(())

    def interpolate(self, alpha: float) -> None:
        super().interpolate(alpha)
        self.show.tempo.interpolate(alpha)

    def draw(self, canvas: Canvas) -> None:
        if self._prepared_for != canvas.size:
            self._prepared_for = canvas.size
            canvas.prepare(part for deck in self.table.pack.decks.values() for part in blank_cards(deck))
        self.show.draw(canvas)
        self.menu.draw(canvas, ready=self.guard.ready or self._bot is not None)
        self._hud.draw(canvas, self.mode, self._questions.headline(self.prompt), self.guard)
