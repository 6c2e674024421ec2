"""The board scene of Partners. A turn goes from a peek at the hand to choosing the move in public."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from game.arcade.graphics.canvas import CENTER, Canvas
from game.arcade.graphics.label import Label
from game.arcade.input.buttons import DIRECTIONS, Button, Device, Input, Point, Press
from game.arcade.scene import Scene
from game.arcade.tween import Script
from game.engine.prompts import Prompt
from game.engine.protocol import Answer
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.partners.rules import GO_ON
from game.scenes.host.exits import Exits
from game.scenes.kit import theme
from game.scenes.kit.console import Console
from game.scenes.kit.widgets import box
from game.scenes.partners import cards, scripts  # noqa: F401  The scripts register themselves.
from game.scenes.partners.board import CENTRE
from game.scenes.partners.hand import FURNITURE, draw_face_down
from game.scenes.partners.hint_button import asks_for_a_hint, draw_hint_button
from game.scenes.partners.host import PartnersPauseMenu
from game.scenes.partners.hud import PartnersHud, Situation
from game.scenes.partners.paths import MARKS, draw_move
from game.scenes.partners.peek import Peek, PeekOverlay, WhoseHand
from game.scenes.partners.picker import MovePicker, draw_rings
from game.scenes.partners.show import PartnersShow
from game.scenes.partners.vignettes import PartnersVignettes
from game.scenes.play.director import Director
from game.scenes.play.scene import TableScene
from game.table.partners.table import PartnersTable
from game.table.session import Session

_BOT_SECONDS = {"give": 0.15, "play": 0.8, GO_ON.id: 3}


class PartnersScene(TableScene):
    show: PartnersShow
    vignettes = PartnersVignettes
    room_for_a_sign = box(theme.MIDDLE, 722, 900, 68)  # On bare felt.
    room_for_the_event = box(450, 488, 240, 170)  # Over the tea things.

    def __init__(self, console: Console, session: Session, exits: Exits) -> None:
        super().__init__(console, session, exits)
        assert isinstance(session.table, PartnersTable)
        self.table = table = session.table
        self.show = PartnersShow(self, table.pack, table.opening_standing)
        self.director = Director(self.show, table)
        self._hud = PartnersHud(self, self.show)
        self.peek: Peek | None = None
        self.picker: MovePicker | None = None
        self._open_hands: tuple[tuple[int, tuple[str, ...]], ...] = ()

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from canvas.prepare((*FURNITURE, *MARKS))
        yield from super().prepare(canvas)
        owners = [self._owner("peek.only", [person.seat]) for person in self.table.people]
        yield from canvas.prepare(chain(owners, self._hud.sprites()), keep=False)

    def _owner(self, key: str, seats: Sequence[int]) -> Label:
        return Label(self.say(key, name=self.notices.names(seats)), theme.TITLE, 580)

    @property
    def _waits_for_the_host(self) -> bool:
        """A piece has been moved by hand. Any device at the TV says when play goes on, and no phone does."""
        return self.asking and self.prompts[0].kind == GO_ON.id

    def for_phones(self, prompt: Prompt) -> Prompt:
        return replace(prompt, seats=()) if prompt.kind == GO_ON.id else prompt

    def prompt_for(self, device: Device) -> Prompt | None:
        return self.prompt if self._waits_for_the_host else super().prompt_for(device)

    def present(self) -> None:
        table = self.table
        if self._waits_for_the_host:
            return
        if table.needs_peeks:
            # A press left over from the last player must not open the next one's hand.
            self.guard.reset(to_read=True)
            return
        shown = (one for one in table.people if not one.bot and not table.on_a_phone(one.seat))
        hands = (table.view(person.seat).hand for person in shown)
        self._open_hands = tuple((hand.seat, hand.cards) for hand in hands if hand)
        for seat, _ in self._open_hands:
            table.note_seen(seat)
        if self.asking and not (self.peek or self.picker or self.waits_for_phones):
            self.peek = Peek(self.console, table, self.prompts[0].seats[0], None)

    def on_top(self) -> None:
        if self.table.needs_peeks:  # A seat may just have been handed back to a second person.
            self._open_hands = ()
        super().on_top()

    def seats_changed(self, news: Text | None) -> None:
        self._open_hands = ()
        super().seats_changed(news)

    def dismiss(self) -> None:
        self.peek = self.picker = None

    def cover_with(self, overlay: Scene) -> None:
        if self.peek and self.table.needs_peeks:
            # Neither the overlay's backdrop nor its fade may keep a picture of the hand.
            self.peek = None
            self.console.stage.forget_last_frame()
        super().cover_with(overlay)

    def handle(self, event: Input) -> None:
        wants_a_look = isinstance(event, Press) and event.button is Button.PEEK and not self.peek
        if not (isinstance(event, Press) and wants_a_look and self._shows_own_hand(event.device)):
            super().handle(event)

    def _own_hands(self, device: Device) -> list[int]:
        """Peek on a pad that holds seats means one of those, never a seat that merely is not claimed."""
        table, console = self.table, self.console
        own = [seat for seat, holder in table.devices.items() if holder == device.id]
        own = [seat for seat in own if not table.people[seat].bot]
        is_asked = self.asking and any(prompt.secret and prompt.seats[0] in own for prompt in self.prompts)
        # The only pad there is gets passed round, whatever it has claimed.
        return [] if is_asked or not table.needs_peeks or len(console.controls.devices) <= 2 else own

    def _shows_own_hand(self, device: Device) -> bool:
        table, console = self.table, self.console
        if not (own := self._own_hands(device)):
            return False
        self.cover_with(PeekOverlay(console, table, own[0]) if len(own) == 1 else WhoseHand(console, table))
        return True

    def respond(self, event: Input, device: Device) -> None:
        button = event.button if isinstance(event, Press) else None
        confirms = button is Button.CONFIRM or (isinstance(event, Point) and event.clicked)
        if self._waits_for_the_host:
            if confirms and self.guard.admit():
                host = next(person.seat for person in self.table.people if not person.bot)
                self.submit(Answer(self.prompts[0].id, host, GO_ON.id))
            return
        # While one person is looking or choosing, another's device must not cut in.
        prompt = self._prompt_in_hand() or self.prompt_for(device)
        if prompt is None or self.table.seat_for(prompt, device.id) is None:
            return
        if self.picker:
            self._pick(self.picker, prompt, event, button)
        elif self.peek:
            self._browse(self.peek, prompt, event, button)
        elif prompt != self.prompts[0] and (confirms or button is Button.PEEK):
            # Somebody else has been told to look. This press only changes whose name is up.
            self._open.put_first(prompt)
            self.guard.reset(to_read=True)
            self.console.audio.play("turn")
        elif button is Button.PEEK:
            self._start_peek(prompt, device)
        elif confirms and self.guard.admit():
            self._start_peek(prompt, None)

    def _prompt_in_hand(self) -> Prompt | None:
        return next(
            (one for one in self.prompts if self.picker or (self.peek and self.peek.seat in one.seats)), None
        )

    def _start_peek(self, prompt: Prompt, held_on: Device | None) -> None:
        self.peek = Peek(self.console, self.table, prompt.seats[0], held_on)
        self.console.audio.play("peek")
        if held_on:
            self.guard.open()

    def _browse(self, peek: Peek, prompt: Prompt, event: Input, button: Button | None) -> None:
        """No sound in here depends on the cards, since everybody can hear it."""
        if asks_for_a_hint(event):
            peek.ask_for_a_hint()
            self.guard.open()
            return
        beside = isinstance(event, Point) and event.clicked and not peek.hand.point(event)
        if (button is Button.BACK or beside) and self.table.needs_peeks:
            self.peek = None
        elif button in DIRECTIONS:
            self.guard.open()
        if not peek.browse(event) or not (prompt.kind == "give" or peek.hand.moves) or not self.guard.admit():
            return
        if prompt.kind == "give":
            self.answer(prompt, peek.hand.card)
        else:
            # This tells nothing of the other cards, for the board alone decides a card's best move.
            meant = peek.hand.hint and peek.hand.hint.move
            self.peek, self.picker = None, MovePicker(self.show, peek.hand.moves, meant)
            self.guard.shorten()
            # A chime, for those who are looking away to know that they may look back.
            self.console.audio.play("notice" if self.table.needs_peeks else "card_flip")

    def _pick(self, picker: MovePicker, prompt: Prompt, event: Input, button: Button | None) -> None:
        sound = self.console.audio.play
        clicked = isinstance(event, Point) and picker.point(event) and event.clicked
        if button is Button.BACK:
            sound("back")
            if not picker.back():
                self.picker = None
                self.present()
        elif button is not None and button in DIRECTIONS:
            picker.turn(*DIRECTIONS[button])
            self.guard.open()
            sound("move")
        elif (button is Button.CONFIRM or clicked) and self.guard.admit():
            sound("confirm")
            self.guard.shorten()
            if move := picker.confirm():
                self.show.on_table = move.card
                self.answer(prompt, move.id)

    def bot_deliberates(self, prompt: Prompt, option: Callable[[], str | None]) -> Script:
        yield _BOT_SECONDS[prompt.kind]

    def pause_menu(self) -> Scene:
        return PartnersPauseMenu(self.console, self.session, self.exits, self.director.events_shown)

    def hint_at(self, point: Point) -> Button | None:
        return self._hud.button_at(point)

    def _end_released_peek(self) -> None:
        if self.peek and self.peek.released:
            self.peek = None

    def interpolate(self, alpha: float) -> None:
        # Here, just before drawing, so that not one frame is shown after the button is let go.
        self._end_released_peek()
        super().interpolate(alpha)

    def step(self, seconds: float) -> None:
        if self.peek:
            self.peek.step(seconds)
        self._end_released_peek()
        super().step(seconds)

    def _situation(self) -> Situation:
        standing, prompt = self.show.standing, self._prompt_in_hand() or self.prompt
        seat = prompt.seats[0] if prompt else standing.turn
        name = "" if seat is None else standing.people[seat].label
        headline, detail = text("play.couple", couple=name) if name else text("deal.exchange"), self.show.news
        hints: tuple[tuple[Button, str], ...] = ((Button.HURRY, "hint.hurry"),)
        if prompt and prompt.kind == GO_ON.id:
            seat, headline = standing.turn, prompt.text
            hints = ((Button.CONFIRM, "play.continue"), (Button.PAUSE, "hint.menu")) if self.asking else hints
        elif self.picker:
            headline, detail = self.picker.headline(name), self.picker.preview()
            hints = ((Button.CONFIRM, "move.go"), (Button.BACK, "hint.back"))
        elif self.peek and prompt:
            headline, detail = prompt.text, self.peek.hand.explanation()
            other = (Button.BACK, "peek.hide") if self.peek.latched else (Button.UP, "hint.choose")
            hints = ((Button.CONFIRM, f"peek.{prompt.kind}"), other)
        elif self.waits_for_phones:
            headline, hints = self.prompts[0].text if len(self.prompts) == 1 else text("deal.exchange"), ()
        elif self.asking:
            headline = text("peek.look_away", name=name)
            hints = ((Button.PEEK, "peek.hold"), (Button.CONFIRM, "peek.show"))
            if seat not in self.table.devices and self._own_hands(self.console.controls.last_device):
                hints = hints[1:]  # On a borrowed pad, Peek is for the lender's hand.
        elif seat is not None and standing.people[seat].bot:
            headline = text("play.bots", couple=name)
        return Situation(seat, headline, detail, hints, self._open_hands)

    def draw(self, canvas: Canvas) -> None:
        show, peek, picker = self.show, self.peek, self.picker
        advised = peek.hand.hint.move if peek and peek.hand.hint else None
        show.draw_scenery(canvas)
        if picker:
            picker.draw_under(canvas)
        elif peek and show.standing.turn is not None:
            hops = advised.hops if advised else [move.hops[0] for move in peek.hand.moves]
            draw_rings(canvas, show, list({(hop.owner, hop.origin) for hop in hops}))
        show.draw_blockades(canvas)
        show.pieces.draw(canvas, show.moving, picker.moved_already() if picker else ())
        show.draw_shields(canvas)
        show.lights.draw(canvas)
        if picker:
            canvas.draw(cards.face(show.deck.kind(picker.card)), *CENTRE)
            picker.draw_over(canvas, self.timeline)
            picker.draw_controls(canvas, self)
        elif peek:
            if advised:
                draw_move(canvas, show, advised)
            peek.hand.draw(canvas, self)
            draw_hint_button(canvas, self)
        elif self.asking and not self._waits_for_the_host:
            seat = self.prompts[0].seats[0]
            draw_face_down(canvas, show.standing.cards_held[seat])
            key, seats = "peek.only", [seat]
            if self.waits_for_phones:
                key, seats = "phones.choosing", [prompt.seats[0] for prompt in self.prompts]
            canvas.draw(self._owner(key, seats), CENTRE[0], CENTRE[1] - 156)
        self._hud.draw(canvas, self._situation(), watching=self.waits_for_phones or not self.asking)
        show.draw_cards(canvas, with_pile=self._waits_for_the_host or not self.asking)
        self.draw_notices(canvas, CENTRE[0], (CENTRE[0], CENTRE[1] - 250, CENTER))
