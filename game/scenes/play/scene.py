"""A board scene: it plays the table's events, and when they run out, asks the open prompts."""

from collections.abc import Callable, Iterator, Sequence

from game.arcade.graphics.canvas import Anchor, Canvas
from game.arcade.input.buttons import KEYBOARD, Button, Device, Input, Point, Press
from game.arcade.input.guard import MashGuard
from game.arcade.scene import Scene
from game.arcade.tween import Runner, Script, Tween
from game.engine.protocol import Answer, Prompt, TimeUp
from game.engine.text import Text, joined, text
from game.scenes.front.how_to_play import HowToPlay
from game.scenes.host.pad_gone import PadGone
from game.scenes.kit import theme
from game.scenes.kit.characters import cast
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.screens import notice
from game.scenes.play.countdown import Countdown
from game.scenes.play.director import Director
from game.scenes.play.exits import Exits
from game.scenes.play.layout import STAGE
from game.scenes.play.show import Show
from game.table.remote import Moment
from game.table.seating import is_phone
from game.table.session import Session
from game.table.table import AnyTable

_FOREVER = 3600
_NUDGE_SECONDS, _ANNOUNCEMENT_SECONDS = 3.5, 10


class TableScene(Screen):
    show: Show
    director: Director
    long_running = True

    def __init__(self, console: Console, session: Session, exits: Exits) -> None:
        super().__init__(console, session.table.pack)
        self.session, self.exits = session, exits
        self._table: AnyTable = session.table
        self.guard = MashGuard()
        self.prompts: tuple[Prompt, ...] = ()
        """Those on screen: one that a bot is answering, or else all that are open. None while events play."""
        self._bot: Runner | None = None
        self._nudge: tuple[Text, Tween] | None = None
        self._announcement: tuple[Text, Tween] | None = None
        self._in_hand = console.controls.last_device
        self._asked_last: set[int] = set()
        self._reached: set[int] = set()
        """The prompts that the show has got to. Phones need not wait while another of those is dealt with."""
        self._deadline: tuple[int, Countdown] | None = None
        """The id of the latest prompt whose time was limited, and its clock."""

    # What a game's scene provides.

    def present(self) -> None:
        """`prompts` have come up, or must be laid out again."""
        raise NotImplementedError

    def dismiss(self) -> None:
        raise NotImplementedError

    def respond(self, event: Input, device: Device) -> None:
        """Input while people are being asked."""
        raise NotImplementedError

    def bot_deliberates(self, prompt: Prompt, option: Callable[[], str | None]) -> Script:
        """Takes long enough for people to follow. `option` gives the bot's choice once there is one."""
        raise NotImplementedError

    def pause_menu(self) -> Scene:
        raise NotImplementedError

    def hint_at(self, point: Point) -> Button | None:
        raise NotImplementedError

    def for_phones(self, prompt: Prompt) -> Prompt:
        """With whatever the screen adds to it, or holds back."""
        return prompt

    # What all games share.

    @property
    def prompt(self) -> Prompt | None:
        return self.prompts[0] if self.prompts else None

    @property
    def asking(self) -> bool:
        """People, and not bots, are being asked something."""
        return bool(self.prompts) and self._bot is None

    @property
    def subject(self) -> object:
        return self.session

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        self._table.wake_bots()
        yield from self.show.scenery.load(canvas)
        yield from self.console.audio.load_all()
        yield from canvas.prepare(cast({person.piece for person in self._table.people}))
        yield from canvas.prepare(self.show.sprites())
        for specimen in theme.specimens():
            specimen.render(canvas)
            yield
        pause = self.pause_menu()
        pause.on_top()
        yield from pause.prepare(canvas)
        canvas.snapshot(self.draw)

    def on_top(self) -> None:
        self.console.audio.play_music(self._table.pack.music)
        self.guard.reset()
        self._in_hand = self.console.controls.last_device
        # The host may have changed the game, or the language, in the meantime.
        if self.prompts and self.director.drained and set(self.prompts) <= set(self._table.view().prompts):
            self.present()
        else:
            self._close_prompts()

    def handle(self, event: Input) -> None:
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
            self.cover_with(
                HowToPlay(console, self._table.pack, self.prompt.kind if self.prompt else "throw")
            )
        elif self.director.reading:
            if button is Button.CONFIRM and self.guard.admit():
                self.go_on()
        elif button is Button.CONFIRM and (seats := self._awaited_in_vain()):
            self.cover_with(PadGone(console, self._table, seats))
        elif self.asking and self.prompt_for(device):
            self.respond(event, device)
        elif self.asking and button is Button.CONFIRM:
            self.nudge("devices.not_yours", self.prompts[0].seats)

    def go_on(self) -> None:
        self.console.audio.play("confirm")
        self.director.reading = False

    def moment(self) -> Moment:
        table, director = self._table, self.director
        prompts = (self.for_phones(one) for one in table.view().prompts if one.id in self._reached)
        reading = director.events_shown if director.reading and self.guard.ready else None
        paused = self.console.stage.top is not self
        seconds = self.countdown.seconds if self.countdown else 0
        offered = tuple(prompt for prompt in prompts if prompt.seats)
        return Moment(
            table, self.show.standing, self.show.news, offered, reading, paused, director.readers, seconds
        )

    @property
    def countdown(self) -> Countdown | None:
        """Of the prompt on screen, if its time is limited."""
        if self._deadline and self.prompt and self.prompt.id == self._deadline[0]:
            return self._deadline[1] if self._table.seconds_for(self.prompt) else None
        return None

    def _run_the_clock(self, seconds: float) -> None:
        prompt = self.prompt
        if not (prompt and prompt.seconds and self.asking):
            return
        if not self._deadline or self._deadline[0] != prompt.id:
            self._deadline = (prompt.id, Countdown(prompt.seconds))
        if countdown := self.countdown:
            countdown.step(seconds, self.console.audio)
            if not countdown.left:
                self._table.act(TimeUp(prompt.id))
                self._close_prompts()

    def answer_from_phone(self, answer: Answer) -> None:
        self._table.act(answer)
        self.drop_closed_prompts()

    def drop_closed_prompts(self) -> None:
        """Whoever is in the middle of another prompt at the TV is not disturbed."""
        still_open = [one.id for one in self._table.match.state.prompts]
        self.prompts = tuple(one for one in self.prompts if one.id in still_open)
        if not self.prompts:
            self._close_prompts()

    def seats_changed(self, news: Text | None) -> None:
        self._close_prompts()
        if news:
            self._announcement = (news, Tween(self.timeline, _NUDGE_SECONDS))

    @property
    def waits_for_phones(self) -> bool:
        """There is nothing to do at the TV."""
        return self.asking and all(self._table.is_for_phones(self.for_phones(one)) for one in self.prompts)

    def _away(self) -> list[int]:
        table, phones = self._table, self.console.phones
        gone = set(filter(is_phone, set(table.claims.values()).difference(phones.here if phones else ())))
        present = table.present if gone else ()
        return [one.seat for one in present if table.claims.get(one.seat) in gone and not one.bot]

    def _awaited_in_vain(self) -> list[int]:
        """The seats of a prompt that only phones can answer, and all of those are away."""
        if not (away := self._away()) or not self.waits_for_phones or self.countdown:
            return []
        asked = (
            [seat for seat in self.for_phones(one).seats if not self._table.people[seat].bot]
            for one in self.prompts
        )
        return next((seats for seats in asked if set(seats) <= set(away)), [])

    def nudge(self, key: str, seats: Sequence[int] = ()) -> None:
        """A passing word about the controls, which may name some seats."""
        self._nudge = (
            text(key, names=self._names(seats[:2]) if seats else ""),
            Tween(self.timeline, _NUDGE_SECONDS),
        )

    def _names(self, seats: Sequence[int]) -> str | Text:
        labels = [self._table.people[seat].label for seat in seats]
        return (
            joined(*labels) if len(labels) <= 2 else joined(labels[0], f"+{len(labels) - 1}", by="list.comma")
        )

    def announce(self, words: Text) -> None:
        """Something about the game itself, which stays for a while whatever is pressed."""
        self._announcement = (words, Tween(self.timeline, _ANNOUNCEMENT_SECONDS))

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
        return min(seats, key=lambda found: found[0] not in table.claims)[1] if seats else None

    def answer(self, prompt: Prompt, option: str, device: Device | None = None) -> None:
        seat = self._table.seat_for(prompt, device.id) if device else None
        answer = self._table.answer_from(prompt.seats[0] if seat is None else seat, prompt, option)
        self._table.act(answer)
        if answer.only_for:
            self.drop_closed_prompts()
        else:
            self._close_prompts()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._pauses_for_a_pad():
            return
        instant = self.console.speed == "instant"
        self.show.tempo.step(seconds * self.console.tempo)
        if self._bot:
            self._bot.step(skip_waits=instant)
        self.advance()
        self._run_the_clock(seconds)
        self.show.step(seconds)
        if instant:
            self.show.tempo.leap(_FOREVER)
        if self.asking or self.director.reading:
            self.guard.step(seconds)
        else:
            # Whatever the show stops on next, short of a prompt, is something to read.
            self.guard.reset(to_read=True)

    def _pauses_for_a_pad(self) -> bool:
        controls, table = self.console.controls, self._table
        in_hand, self._in_hand = self._in_hand, controls.last_device
        devices = controls.devices
        seats = table.seats_without([device.id for device in devices])
        if seats or (in_hand not in devices and not all(person.bot for person in table.people)):
            self.cover_with(PadGone(self.console, table, seats))
            return True
        return False

    def advance(self) -> None:
        self.director.step(skip_waits=self.console.speed == "instant")
        if self.director.drained and not self.prompts:
            self._open_prompts()

    def _open_prompts(self) -> None:
        prompts = self._table.view().prompts
        if not prompts:
            self.exits.finished()
            return
        for_bots = next(filter(self._table.is_for_bots, prompts), None)
        self.prompts = (for_bots,) if for_bots else tuple(sorted(prompts, key=self._table.is_for_phones))
        self._reached = {prompt.id for prompt in prompts}
        if for_bots:
            self._bot = Runner(self.show.tempo, self._bot_decides(for_bots))
        self._rumble_for(() if for_bots else prompts)
        # The whole board is in view for a decision.
        self.show.lights.follow(None)
        self.guard.reset()
        # So that a direction still held from the last answer cannot repeat into this one.
        self.console.controls.spend_holds()
        self.present()

    def _rumble_for(self, prompts: Sequence[Prompt]) -> None:
        """The pads whose turn has come, and not those that are in the middle of it."""
        controls, claims = self.console.controls, self._table.claims
        seats = {seat for prompt in prompts for seat in prompt.seats}
        for device in {claims.get(seat, controls.last_device.id) for seat in seats - self._asked_last}:
            controls.pads.rumble(device)
        self._asked_last = seats

    def _bot_decides(self, prompt: Prompt) -> Script:
        choice = self._table.think(prompt)
        yield from self.bot_deliberates(prompt, lambda: choice.result() if choice.done() else None)
        yield choice.done
        self.answer(prompt, choice.result())

    def _close_prompts(self) -> None:
        self.prompts, self._bot, self._nudge = (), None, None
        self.dismiss()

    def interpolate(self, alpha: float) -> None:
        super().interpolate(alpha)
        self.show.tempo.calm = self.calm
        self.show.tempo.interpolate(alpha)

    def draw_notices(self, canvas: Canvas, x: float, warning_at: tuple[float, float, Anchor]) -> None:
        """Says why a press did nothing, and that the game is not being saved."""
        passing = (one[0] for one in (self._nudge, self._announcement) if one and not one[1].finished)
        words = text("play.mashing") if self.guard.mashed else next(passing, None)
        if seats := self._awaited_in_vain():
            words = text("phones.take_over", names=self._names(seats))
        if words:
            canvas.draw(*notice(self.say(words), STAGE.bottom - 140, STAGE.width - 60)._replace(x=x))
        if trouble := self.session.slot and self.session.slot.trouble:
            canvas.draw(notice("⚠️ " + self.say(trouble), 0, 520).sprite, *warning_at)
        elif away := self._away():
            canvas.draw(
                notice("📱 " + self.say("phones.away", names=self._names(away)), 0, 400).sprite, *warning_at
            )
