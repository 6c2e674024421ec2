"""Two friends answer the same question unseen by each other, and their answers are compared."""

from game.engine import chance
from game.engine.chance import mark_of
from game.engine.prompts import Option, Prompt, ShownCard, Subject
from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.sideshows import Puzzle, Sideshow
from game.engine.text import Text, text
from game.rules.guest_cards import GuestCard
from game.rules.race import guests, piles
from game.rules.race.draft import Answered, Draft
from game.rules.race.standing import Guess, RaceStanding
from game.rules.race.step import Effect, Step, ask
from game.rules.race.taking_down import is_taken_down

AGREE, DIFFER = Option("agree", text("option.agree")), Option("differ", text("option.differ"))
NOT_TYPED = Option("not_typed", text("option.not_typed"), secondary=True)
LONGEST_ANSWER = 60
_MATCHING = (Option(AGREE.id, text("along.will_match")), Option(DIFFER.id, text("along.will_differ")))


class Asking(Subject, tag="asking"):
    """A question about `player`, which `friend` answers too."""

    deck: str
    icon: str
    text: Text
    player: int
    friend: int
    manner: str | None
    """How an open question is answered. One with options has None."""
    written: tuple[tuple[int, str], ...] = ()
    """Seats with what they have typed, once the room may know it."""

    def shown_card(self) -> ShownCard:
        return ShownCard(self.deck, self.icon, self.text)


class AnswersShown(Event, tag="answers_shown"):
    """Both have answered an open question, and show their answers on a count of three."""

    tells_a_secret = True

    asking: Asking


class Compared(Event, tag="compared"):
    tells_a_secret = True

    asking: Asking
    answers: tuple[Text, ...]
    """The player's and the friend's. An open question has none."""
    agreed: bool

    def after(self, standing: RaceStanding) -> RaceStanding:
        guess = Guess(self.asking.player, self.asking.friend, self.agreed)
        return replace(standing, guesses=(*standing.guesses, guess))

    def line(self, standing: RaceStanding) -> Text:
        friend, player = standing.labels((self.asking.friend, self.asking.player))
        return text("news.agreed" if self.agreed else "news.differed", friend=friend, player=player)

    def right_guesses(self) -> tuple[str | Text, ...]:
        return self.answers[:1] or ((AGREE if self.agreed else DIFFER).id,)


def _puzzle(draft: Draft, asking: Asking, knowing: tuple[int, ...], answers: tuple[Text, ...]) -> Puzzle:
    """At the player's answer or, where there are none to choose from, at whether the two will match."""
    player, friend = draft.standing.labels((asking.player, asking.friend))
    wording = [one.key for _, one in asking.text.args if isinstance(one, Text)]
    return Puzzle(
        mark_of(asking.text.key, *wording, asking.player),
        mark_of(piles.pile_of(draft, asking.deck).draws, asking.friend, len(answers)),
        text("along.which_answer" if answers else "along.will_they_match", player=player, friend=friend),
        tuple(Option(f"answer-{n}", answer) for n, answer in enumerate(answers)) or _MATCHING,
        asking.shown_card(),
        knowing,
    )


class AnswerBlind(Step, tag="answer_blind"):
    asking: Asking
    answers: tuple[Text, ...]
    then: tuple[Effect, ...]
    given: tuple[tuple[int, int], ...] = ()
    """The secret: each seat that has answered, with its answer."""
    knowing: tuple[int, ...] = ()
    """The id of whoever picked the question."""

    def depends_on(self, seat: int) -> bool:
        return seat in (self.asking.player, self.asking.friend)

    def run(self, draft: Draft) -> tuple[Prompt, ...] | None:
        asking, given = self.asking, dict(self.given)
        if waiting := [seat for seat in (asking.player, asking.friend) if seat not in given]:
            return tuple(self._prompt(draft, seat) for seat in waiting)
        mine, theirs = given[asking.player], given[asking.friend]
        _compare(draft, asking, (self.answers[mine], self.answers[theirs]), mine == theirs, self.then)
        return None

    def _prompt(self, draft: Draft, seat: int) -> Prompt:
        # An order for each person, so that the key that one is seen to press tells the other nothing.
        seed = draft.state.seed
        order = sorted(
            range(len(self.answers)), key=lambda n: chance.derive(seed, "order", draft.throws, seat, n)
        )
        options = (Option(f"answer-{n}", self.answers[n]) for n in order)
        heading = text("phones.truth" if seat == self.asking.player else "phones.guess")
        return ask(
            "answer", (seat,), self.asking.text, *options, subject=self.asking, secret=True, heading=heading
        )

    def sideshow(self, draft: Draft) -> Sideshow:
        asking = self.asking
        return Sideshow((asking.player, asking.friend), _puzzle(draft, asking, self.knowing, self.answers))

    def answer(self, draft: Draft, option: Option) -> None:
        draft.emit(Answered(draft.answering))
        draft.do_next(
            replace(self, given=(*self.given, (draft.answering, int(option.id.removeprefix("answer-")))))
        )


class Judge(Step, tag="judge"):
    """An open question is typed, said aloud or put on paper, and the friend says how it went."""

    asking: Asking
    then: tuple[Effect, ...]
    shown: bool = False
    """The two have given their answers."""
    knowing: tuple[int, ...] = ()
    """The ids of whoever picked the question, and of a guest who wrote it."""
    guest: GuestCard | None = None
    choice: Step | None = None
    """That of the question, which is made again if a guest's is withdrawn."""

    def depends_on(self, seat: int) -> bool:
        return seat in (self.asking.player, self.asking.friend)

    def run(self, draft: Draft) -> tuple[Prompt, ...] | None:
        asking, people = self.asking, draft.standing.people
        if (
            self.guest
            and self.choice
            and not guests.may_stay(draft, self.guest, (asking.player, asking.friend))
        ):
            draft.do_next(self.choice)
            return None
        if (written := _still_up(draft, asking.written)) != asking.written:
            draft.do_next(replace(self, asking=replace(asking, written=written)))
            return None
        question = text("prompt.judge", friend=draft.label(asking.friend))
        judge = ask("judge", (asking.friend,), question, AGREE, DIFFER, subject=asking)
        if self.shown or people[asking.friend].bot:
            return (judge,)
        write = ask(
            "write",
            tuple(seat for seat in (asking.player, asking.friend) if not people[seat].bot),
            asking.text,
            NOT_TYPED,
            subject=asking,
            heading=text("phones.both"),
            input="text",
            most=LONGEST_ANSWER,
            each=True,
            optional=True,
        )
        return write, judge

    def sideshow(self, draft: Draft) -> Sideshow:
        asking, guest = self.asking, self.guest
        puzzle = _puzzle(draft, asking, self.knowing, ())
        is_typed = bool(guest or asking.written)
        return Sideshow((asking.player, asking.friend), puzzle, is_typed, guest.id if guest else 0)

    def close(self, draft: Draft, prompt: Prompt) -> None:
        sent = tuple((one.seat, one.text) for one in prompt.replies if one.text)
        asking = replace(self.asking, written=_still_up(draft, sent))
        draft.emit(AnswersShown(asking))
        draft.do_next(replace(self, asking=asking, shown=True))

    def answer(self, draft: Draft, option: Option) -> None:
        _compare(draft, self.asking, (), option == AGREE, self.then)


def _still_up(draft: Draft, written: tuple[tuple[int, str], ...]) -> tuple[tuple[int, str], ...]:
    return tuple((seat, words) for seat, words in written if not is_taken_down(draft.state, words))


def _compare(
    draft: Draft, asking: Asking, answers: tuple[Text, ...], agreed: bool, then: tuple[Effect, ...]
) -> None:
    draft.emit(Compared(asking, answers, agreed))
    if agreed:
        draft.do_next(*then)
