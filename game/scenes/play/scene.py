"""A board scene: it plays the table's events, and when they run out, asks the open prompts."""

from collections.abc import Callable, Generator, Iterator
from itertools import filterfalse
from typing import ClassVar

from pygame import FRect

from game.arcade.graphics.canvas import Anchor, Canvas
from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Point, Press, RawPress
from game.arcade.input.guard import MashGuard
from game.arcade.scene import Scene
from game.arcade.tween import Runner, Script
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.engine.text import Text, text
from game.engine.typed_words import struck_out, typed_words_in
from game.language import grammar
from game.language.catalog import Phrase
from game.scenes.board.countdown import Countdown
from game.scenes.board.layout import CORNER, MARGIN
from game.scenes.contests.arena import Arena
from game.scenes.help.how_to_play import HowToPlay, Vignettes
from game.scenes.host.exits import Exits
from game.scenes.host.pad_gone import PadGone
from game.scenes.host.pause import HostTools, PauseMenu
from game.scenes.kit import theme
from game.scenes.kit.characters import cast, in_skins
from game.scenes.kit.console import Console, Screen
from game.scenes.play.along.crowd import Crowd
from game.scenes.play.device_watch import DeviceWatch
from game.scenes.play.director import Director
from game.scenes.play.notices import Notices
from game.scenes.play.open_prompts import OpenPrompts
from game.scenes.play.show import Show
from game.table.remote import AlongOnScreen, GameOnScreen
from game.table.session import Session
from game.table.table import AnyTable

_FOREVER = 3600
_OVER_THE_BOARD = tuple((580 + 270 * (n % 5) + 60 * (n // 5), 330 + 470 * (n // 5)) for n in range(10))


def _warm_up_the_words(canvas: Canvas, language: str) -> Generator[None, None, None]:
    grammar.load(language)
    for specimen in theme.specimens():
        yield
        specimen.render(canvas)


class TableScene(Screen):
    show: Show
    director: Director
    vignettes: ClassVar[type[Vignettes]]
    room_for_a_sign: ClassVar[FRect]
    """Where a line of the kiosk's hides nothing that matters."""
    long_running = takes_any_key = True

    def __init__(self, console: Console, session: Session, exits: Exits) -> None:
        super().__init__(console, session.table.pack)
        self.session, self.exits = session, exits
        self._table: AnyTable = session.table
        self.guard = MashGuard()
        self.notices = Notices(self, session)
        self.crowd = Crowd(self, session.table)
        self._open = OpenPrompts(session.table)
        self._watch = DeviceWatch(console, session.table)
        session.table.on_reseat = self._reseated

    # What a game's scene provides.

    def present(self) -> None:
        """Lays out `prompts`, when they come up and whenever a menu over them closes."""
        raise NotImplementedError

    def dismiss(self) -> None:
        raise NotImplementedError

    def respond(self, event: Input, device: Device) -> None:
        """Takes input from a device that may answer one of `prompts`."""
        raise NotImplementedError

    def bot_deliberates(self, prompt: Prompt, option: Callable[[], str | None]) -> Script:
        """Takes long enough for people to follow. `option` gives the bot's choice once there is one."""
        raise NotImplementedError

    def pause_menu(self) -> Scene:
        raise NotImplementedError

    def hint_at(self, point: Point) -> Button | None:
        raise NotImplementedError

    @property
    def arena(self) -> Arena | None:
        """While a contest is being played, which nothing but the menu may interrupt."""
        return None

    @property
    def room_for_the_event(self) -> FRect:
        """For a kiosk's name and logo. They keep above their corner once anything else has needed it."""
        is_taken = self.notices.has_shown_a_badge or self.hints_have_reached > CORNER.left
        return MARGIN if is_taken else CORNER

    def for_phones(self, prompt: Prompt) -> Prompt:
        """The prompt as phones are offered it, with whatever the screen adds or holds back."""
        return prompt

    # What all games share.

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        return self._open.on_screen

    @property
    def prompt(self) -> Prompt | None:
        return self.prompts[0] if self.prompts else None

    @property
    def asking(self) -> bool:
        """People, and not bots, are being asked something."""
        return bool(self.prompts) and self._open.bot is None

    @property
    def subject(self) -> object:
        return self.session

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        canvas.packs_what_it_keeps = True
        yield from self.show.scenery.load(canvas)
        self._table.wake_bots()  # After the scenery, which takes the most memory to make.
        yield from canvas.between_frames(self.console.audio.load())
        yield from canvas.between_frames(_warm_up_the_words(canvas, self.console.language))
        yield from canvas.prepare(cast({person.piece for person in self._table.people}))
        yield from canvas.prepare(in_skins(canvas))
        yield from canvas.prepare(self.show.sprites())
        yield from canvas.prepare(self.crowd.sprites())
        pause = self.pause_menu()
        pause.on_top()
        yield from pause.prepare(canvas)

    def on_top(self) -> None:
        if self.arena:
            self.arena.interrupted()
        else:
            self.console.audio.play_music(self._table.pack.music)
        self.guard.reset()
        self._watch.look_afresh()
        self.crowd.look_afresh()
        # The host may have changed the game, or the language, in the meantime.
        is_up_to_date = self.director.drained or (self.arena and self.arena.has_scores)
        if self.prompts and is_up_to_date and set(self.prompts) <= set(self._table.view().prompts):
            self.present()
        else:
            self._close_prompts()

    def handle(self, event: Input) -> None:
        if (self.arena and self.arena.takes(event)) or isinstance(event, RawPress):
            return
        if isinstance(event, Press) and not self.arena and self._plays_along(event):
            return
        console = self.console
        device = event.device if isinstance(event, Press) else KEYBOARD
        if isinstance(event, Point) and event.clicked:
            button = self.hint_at(event) or (Button.CONFIRM if self.director.reading else None)
            event = Press(button, device) if button else event
        button = event.button if isinstance(event, Press) else None
        if button is Button.PAUSE:
            console.audio.play("confirm")
            self.cover_with(self.pause_menu())
        elif button is Button.HELP:
            table, about = self._table, self.prompt.kind if self.prompt else "throw"
            self.cover_with(HowToPlay(console, table.pack, self.vignettes, about, options=table.options))
        elif self.arena:
            pass  # Nobody is told off for pressing, least of all in a contest.
        elif self.director.reading:
            if button is Button.CONFIRM and self.guard.admit():
                self.go_on()
        elif button is Button.CONFIRM and (seats := self._stuck_without_phones()):
            self.cover_with(PadGone(console, self._table, seats))
        elif self.asking and self.prompt_for(device):
            self.respond(event, device)
        elif self.asking and button is Button.CONFIRM:
            self.notices.nudge("devices.not_yours", self.prompts[0].seats)

    def _plays_along(self, press: Press) -> bool:
        may_answer = self.asking and self.prompt_for(press.device) is not None
        if not self.crowd.pads.take(press, self.sideshow_is_up, is_idle=not may_answer):
            return False
        borrowers = [seat for one in self.prompts for seat in one.seats if seat not in self._table.devices]
        if may_answer and borrowers and press.button is Button.CONFIRM:
            # The pad may have been borrowed, by somebody who has none.
            key = "along.not_on_the_keyboard" if press.device == KEYBOARD else "along.not_on_that_pad"
            self.notices.nudge(key, borrowers)
        return True

    @property
    def sideshow_is_up(self) -> bool:
        return self._table.sideshow is not None and self._open.are_reached

    @property
    def typed_words(self) -> frozenset[str]:
        """Guests' own words that are on the TV, or are being read aloud."""
        table, panel = self._table, self.show.panel
        is_over = self.director.drained and not table.match.state.prompts
        words = panel.typed_words if panel and not is_over else frozenset()
        for prompt in self._open.reached():
            is_at_the_tv = not (table.is_for_phones(prompt) or table.is_for_bots(prompt))
            if is_at_the_tv or (table.sideshow and table.sideshow.has_typed_words):
                words |= typed_words_in(prompt)
        return frozenset(filterfalse(table.is_taken_down, words))

    def say(self, phrase: str | Phrase, /, **args: str | int | Phrase) -> str:
        """The show lags behind the rules, and so may still hold words that have been taken down."""
        if isinstance(phrase, Text):
            phrase = struck_out(phrase, self._table.is_taken_down)
        return super().say(phrase, **args)

    def go_on(self) -> None:
        self.console.audio.play("confirm")
        self.director.reading = False

    def on_screen(self) -> GameOnScreen:
        table, director = self._table, self.director
        prompts = map(self.for_phones, self._open.reached())
        reading = director.events_shown if director.reading and self.guard.ready else None
        paused = self.console.stage.top is not self
        seconds = self.countdown.seconds if self.countdown else 0
        offered = tuple(prompt for prompt in prompts if prompt.seats)
        along = AlongOnScreen(self.sideshow_is_up, self.crowd.revealed, self.crowd.scores, self.typed_words)
        standing, news = self.show.standing, self.show.news
        return GameOnScreen(table, standing, news, offered, reading, paused, director.readers, seconds, along)

    @property
    def countdown(self) -> Countdown | None:
        return self._open.countdown

    def submit(self, answer: Answer) -> None:
        self._table.act(answer)
        self.drop_closed_prompts()

    def answer_from_phone(self, answer: Answer) -> None:
        self.submit(answer)

    def drop_closed_prompts(self) -> None:
        """Whoever is in the middle of another prompt at the TV, or of the same one, is not disturbed."""
        self._open.refresh()
        if not self.prompts:
            self._close_prompts()

    def seats_changed(self, news: Text | None) -> None:
        # Whoever comes or goes during a contest does not stop it for the others.
        if self.arena and any(one.live for one in self._table.match.state.prompts):
            self._open.take_up()
        else:
            self._close_prompts()
        self.crowd.look_afresh()
        if news:
            self.notices.announce(news, briefly=True)

    def _reseated(self) -> None:
        self.seats_changed(None)
        playing = {one.seat for one in self._table.present if not one.bot}
        if playing.isdisjoint(self.director.readers):
            self.director.reading = False
        stage = self.console.stage
        # The host's tools may be about to move a piece that has gone.
        if any(isinstance(scene, HostTools) for scene in stage.scenes):
            stage.pop_overlays()
        elif isinstance(stage.top, PauseMenu):
            stage.top.refresh()

    @property
    def waits_for_phones(self) -> bool:
        """Whether every prompt on screen is for phones alone."""
        return self.asking and all(self._table.is_for_phones(self.for_phones(one)) for one in self.prompts)

    def _stuck_without_phones(self) -> list[int]:
        """The seats of a prompt that only phones can answer, and all of those are away."""
        if not (away := self._watch.phones_away()) or not self.waits_for_phones or self.countdown:
            return []
        asked = (
            [seat for seat in self.for_phones(one).seats if not self._table.people[seat].bot]
            for one in self.prompts
        )
        return next((seats for seats in asked if set(seats) <= set(away)), [])

    def cover_with(self, overlay: Scene) -> None:
        self.console.stage.push(overlay)

    def prompt_for(self, device: Device) -> Prompt | None:
        """The open prompt that this device may answer: one of a seat that it holds, if there is one."""
        table = self._table
        seats = [
            (seat, prompt)
            for prompt in self.prompts
            if (seat := table.seat_for(prompt, device.id)) is not None
        ]
        return min(seats, key=lambda found: table.person(found[0]).device is None)[1] if seats else None

    def answer(self, prompt: Prompt, option: str, device: Device | None = None) -> None:
        seat = self._table.seat_for(prompt, device.id) if device else None
        answer = self._table.answer_from(prompt.seats[0] if seat is None else seat, prompt, option)
        self._table.act(answer)
        if answer.only_for or prompt.separate:
            self.drop_closed_prompts()
        else:
            self._close_prompts()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if (seats := self._watch.lost_pad()) is not None:
            self.cover_with(PadGone(self.console, self._table, seats))
            return
        # No clock runs while a card's photo or font is on its way. A contest keeps to real time.
        if self.console.display.canvas.is_waiting and self.show.panel and not self.arena:
            return
        instant = self.console.speed == "instant"
        self.show.tempo.step(seconds * self.console.tempo)
        if self._open.bot:
            self._open.bot.step(skip_waits=instant)
        self.advance()
        if self._open.run_the_clock(seconds, self.console.audio):
            self._close_prompts()
        self.show.step(seconds)
        spots = self.show.panel.room_for_cheers if self.show.panel else _OVER_THE_BOARD
        self.crowd.step(self.sideshow_is_up, self.show.guesses, self.director.reading, spots)
        if instant:
            self.show.tempo.leap(_FOREVER)
        if self.asking or self.director.reading:
            self.guard.step(seconds)
        else:
            # Whatever the show stops on next, short of a prompt, is something to read.
            self.guard.reset(to_read=True)

    def advance(self) -> None:
        self.director.step(skip_waits=self.console.speed == "instant")
        self._table.remember_cards(self.director.events_shown)
        if self.director.drained and not self.prompts:
            self._open_prompts()

    def _open_prompts(self) -> None:
        if not self._table.match.state.prompts:
            self.exits.finished()
            return
        if for_bots := self._open.take_up():
            self._open.bot = Runner(self.show.tempo, self._bot_decides(for_bots))
        self._watch.rumble_for(() if for_bots else self.prompts)
        # The whole board is in view for a decision.
        self.show.lights.follow(None)
        self.guard.reset()
        # So that a direction still held from the last answer cannot repeat into this one.
        self.console.controls.spend_holds()
        self.present()

    def _bot_decides(self, prompt: Prompt) -> Script:
        choice = self._table.think(prompt)
        yield from self.bot_deliberates(prompt, lambda: choice.result().option if choice.done() else None)
        yield choice.done
        self._table.act(choice.result())
        self._close_prompts()

    def _close_prompts(self) -> None:
        self._open.put_down()
        self.notices.drop_nudge()
        self.dismiss()

    def interpolate(self, alpha: float) -> None:
        super().interpolate(alpha)
        self.show.tempo.calm = self.calm
        self.show.tempo.interpolate(alpha)

    def draw_notices(self, canvas: Canvas, x: float, warning_at: tuple[float, float, Anchor]) -> None:
        party, away = self.console.party, self._watch.phones_away()
        urgent = text("play.mashing") if self.guard.mashed else None
        if seats := self._stuck_without_phones():
            urgent = text("party.wake" if party else "phones.take_over", names=self.notices.names(seats))
        if party:  # Phones are locked between turns all evening, so only those that are wanted matter.
            away = [seat for seat in away if any(seat in prompt.seats for prompt in self.prompts)]
        if any(prompt.separate and prompt.is_hushed for prompt in self.prompts):
            away = []  # It would tell who has yet to answer.
        self.notices.draw_passing(canvas, x, urgent)
        self.notices.draw_warning(canvas, warning_at, away, self.crowd.badge)
        self.crowd.draw_cheers(canvas)
