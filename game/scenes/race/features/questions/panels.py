"""A question about a player: drawn, answered blind, and revealed."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel, Pill
from game.arcade.input.buttons import Button, Point
from game.arcade.tween import Timeline, Tween, ease_out
from game.engine.prompts import Prompt
from game.engine.text import Text, text, typed
from game.packs.pack import Look
from game.rules.race.comparing import Asking
from game.rules.race.standing import RaceStanding
from game.scenes.board.furniture import TABLE
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import Pose, draw_alive
from game.scenes.kit.compass import SIZE, arm_at, arms_for, compass
from game.scenes.kit.console import Screen
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage.deck import WAIT_SECONDS, card_back, draw_dealt
from game.scenes.race.stage.question_strip import STRIP_Y, question_strip
from game.scenes.race.stage.show import RaceShow

COUNT_SECONDS = 2.7
_WITHOUT_A_PHONE = {False: ("phones.aloud", "phones.said"), True: ("phones.on_paper", "phones.shown")}
"""By whether it is on paper: before the count, and after."""
_HALVES = widgets.grid(2, 2, STAGE.centerx, 636, SIZE, 20)
FURNITURE = (TABLE, theme.sheet(STAGE.width, 420))
"""What is slow to rasterise, and sure to be needed."""


def directions(prompt: Prompt) -> dict[Button, str]:
    """Which direction gives which option."""
    arms = arms_for(len(prompt.options))
    return {arm: option.id for arm, option in zip(arms, prompt.options, strict=True)}


def _answer_card(words: str, agreed: bool | None) -> Group:
    paper = Panel(600, 170, theme.CREAM, theme.TEAL if agreed else theme.INK, 30, 8)
    label = Label(words, replace(theme.PRINT, accent=None), 550, 140)
    return Group(600, 170, (Placed(paper, 300, 85), Placed(label, 300, 85)))


class DrawnPanel(StagePanel):
    """The card on its way to the reader, face down."""

    slides_in = False

    def __init__(self, screen: Screen, deck: Look, news: Text, tempo: Timeline) -> None:
        super().__init__(screen, None, news)
        self._deck, self._flight = deck, Tween(tempo, 0.45, ease_out, WAIT_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        flown = 1 if self._screen.calm else self._flight.value
        draw_dealt(canvas, self._deck, STAGE.center, flown)
        if self._deck.title:
            title = Label(self._screen.say(self._deck.title), theme.BANNER, 1200)
            canvas.draw(title, STAGE.centerx, STAGE.centery + 220, alpha=flown * 4 - 3)


class FaceDownPanel(StagePanel):
    """The card while its reader chooses elsewhere. The questions that are not asked stay theirs alone."""

    def __init__(self, screen: Screen, deck: Look, question: Text, note: Text) -> None:
        super().__init__(screen, None, question, note)
        self._deck = deck

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, y = STAGE.centerx, STAGE.centery + 40 + 8 * self._screen.timeline.wave(2)
        canvas.draw(card_back(self._deck), x, y)
        canvas.draw(Emoji("🤔", 130), x + 210, y - 130)


def question_in(asking: Asking) -> tuple[Text, int, int]:
    """What stays the same from the asking to the verdict."""
    return asking.text, asking.player, asking.friend


class AskingPanel(StagePanel):
    """The question above, and the two who answer it below. It stays up from the asking to the verdict."""

    def __init__(self, screen: Screen, standing: RaceStanding, deck: Look, asking: Asking) -> None:
        super().__init__(screen, question_in(asking))
        self.asking, self._deck = asking, deck
        self._people = [standing.people[seat] for seat in (asking.player, asking.friend)]
        self.live: Sequence[Prompt] = ()
        """The prompts that can be answered at this moment."""
        self.locked: set[int] = set()
        self.count_left = 0.0
        """The seconds left of an open question's count to three."""
        self.shown = False
        """An open question has been answered, and only its verdict is left."""
        self.answers: list[tuple[Text, Tween]] = []
        self.agreed: bool | None = None
        self.on_phones: set[int] = set()
        """Those of the two who answer on a phone."""
        self.written = dict(asking.written)
        """What they have typed for an open question. It is not drawn until the count is over."""

    @classmethod
    def of(cls, show: RaceShow, asking: Asking) -> "AskingPanel":
        """The one that is up for this question, or a new one."""
        deck = show.pack.decks[asking.deck]
        return show.panels.about(question_in(asking), cls) or cls(show.screen, show.standing, deck, asking)

    def note_answer(self, seat: int) -> None:
        self.locked.add(seat)

    def headline(self) -> Text | None:
        if self.counting:
            return text("blind.open")
        if self.agreed is not None:
            return text("blind.alike" if self.agreed else "blind.unlike")
        return text("blind.suspense") if len(self.locked) == 2 and not self.asking.manner else None

    @property
    def typed_words(self) -> frozenset[str]:
        return super().typed_words.union(self.written.values() if self.counted else ())

    @property
    def in_suspense(self) -> bool:
        return self.counting

    @property
    def counted(self) -> bool:
        return self.shown and not self.counting

    @property
    def writing(self) -> tuple[int, ...]:
        """Those who have yet to type their answer."""
        return tuple(sorted(self.on_phones - self.locked)) if self.asking.manner and not self.shown else ()

    @property
    def counting(self) -> bool:
        return self.count_left > 0

    def step(self, seconds: float) -> None:
        self.count_left -= seconds

    def direction_at(self, prompt: Prompt, point: Point) -> Button | None:
        half = _HALVES[[person.seat for person in self._people].index(prompt.seats[0])]
        return arm_at(len(prompt.options), half.center, point)

    def draw(self, canvas: Canvas) -> None:
        say = self._screen.say
        canvas.draw(
            question_strip(self._deck, self.asking.icon, say(self.asking.text)), STAGE.centerx, STRIP_Y
        )
        if self.asking.manner:
            (self._draw_written if self.written or self.on_phones else self._draw_open)(canvas)
            return
        for index, (person, half) in enumerate(zip(self._people, _HALVES, strict=True)):
            prompt = next((prompt for prompt in self.live if person.seat in prompt.seats), None)
            lit = theme.GOLD if prompt else theme.PIECE_COLORS[person.piece]
            canvas.draw(Panel(*SIZE, theme.PLUM if prompt else theme.NIGHT, lit, 36, 6), *half.center)
            role = Label(
                say("blind.guess" if index else "blind.truth", name=person.label),
                theme.inked(theme.NAME),
                560,
            )
            canvas.draw(Pill(role, theme.chip(52, 0, theme.CREAM)), half.centerx, half.top + 46)
            if prompt:
                canvas.draw(compass(tuple(say(option.text) for option in prompt.options)), *half.center)
            elif index < len(self.answers):
                self._draw_answer(canvas, index)
            else:
                locked = person.seat in self.locked
                draw_alive(
                    canvas,
                    self._screen.timeline,
                    person.piece,
                    240,
                    half.centerx,
                    half.top + 370,
                    "blink" if self.live and not person.bot else "idle",
                )
                key = (
                    "blind.locked"
                    if locked and (person.bot or not self.live)
                    else "blind.thinking"
                    if person.bot or not self.live or (person.seat in self.on_phones and not locked)
                    else "blind.wait"
                )
                canvas.draw(
                    Label(
                        ("🔒 " if locked else "📱 " * (person.seat in self.on_phones)) + say(key),
                        theme.HEADING,
                        620,
                    ),
                    half.centerx,
                    half.top + 440,
                )
        if self.agreed is not None:
            canvas.draw(Emoji("💚" if self.agreed else "🤷", 130), STAGE.centerx, _HALVES[0].centery - 90)

    def _pose(self) -> Pose:
        return "idle" if self.agreed is None else "cheer" if self.agreed else "sulk"

    def _draw_answer(self, canvas: Canvas, index: int) -> None:
        (words, flip), half = self.answers[index], _HALVES[index]
        draw_alive(
            canvas,
            self._screen.timeline,
            self._people[index].piece,
            170,
            half.centerx,
            half.top + 322,
            self._pose(),
        )
        card = _answer_card(self._screen.say(words), self.agreed)
        canvas.draw(card, half.centerx, half.top + 404, zoom=(1, flip.value) if flip.value < 1 else 1)

    def _draw_count(self, canvas: Canvas, y: float) -> None:
        beat = 3 - min(2, int(self.count_left / COUNT_SECONDS * 3))
        canvas.draw(Label(str(beat), replace(theme.SHOUT, size=220, color=theme.GOLD)), STAGE.centerx, y)

    def _draw_written(self, canvas: Canvas) -> None:
        screen, x = self._screen, STAGE.centerx
        canvas.draw(theme.sheet(STAGE.width, 420), x, 586)
        for side, person in zip((-1, 1), self._people, strict=True):
            draw_alive(canvas, screen.timeline, person.piece, 150, x + side * 540, 576, self._pose())
            canvas.draw(widgets.name_tag(None, person.label, 300), x + side * 260, 520)
            if self.counted and person.seat in self.written:
                words = screen.say(typed(self.written[person.seat]))
                canvas.draw(_answer_card(words, self.agreed), x + side * 330, 680)
            else:
                before, after = _WITHOUT_A_PHONE[self.asking.manner == "paper"]
                spoken = after if self.counted else before
                state = (
                    "phones.typed"
                    if person.seat in self.on_phones & self.locked and not self.counted
                    else "phones.typing"
                    if person.seat in self.writing
                    else spoken
                )
                canvas.draw(Label(screen.say(state), theme.HEADING, 580, 150), x + side * 330, 680)
        if self.counting:
            self._draw_count(canvas, 500)
        elif self.agreed is not None:
            canvas.draw(Emoji("💚" if self.agreed else "🤷", 130), x, 490)

    def _draw_open(self, canvas: Canvas) -> None:
        screen, x = self._screen, STAGE.centerx
        canvas.draw(theme.sheet(STAGE.width, 420), x, 586)
        how = "blind.paper" if self.asking.manner == "paper" else "blind.aloud"
        canvas.draw(Label(screen.say(how), theme.HEADING, STAGE.width - 80), x, 430)
        size = 150 if self._pose() == "sulk" else 220  # Room for a cloud, under the words.
        for side, person in zip((-1, 1), self._people, strict=True):
            draw_alive(canvas, screen.timeline, person.piece, size, x + side * 400, 706, self._pose())
            canvas.draw(widgets.name_tag(None, person.label, 420), x + side * 400, 748)
        if self.counting:
            self._draw_count(canvas, 620)
        else:
            waiting = "✏️" if self.asking.manner == "paper" else "💬"
            canvas.draw(Emoji(waiting if self.agreed is None else "💚" if self.agreed else "🤷", 170), x, 620)
