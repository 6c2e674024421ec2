"""A question about the active player, which they and a friend answer blind."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine import chance
from game.engine.prompts import Option, Prompt, ShownCard, Subject
from game.engine.protocol import Event
from game.engine.records import field, replace
from game.engine.text import Text, text
from game.rules.race import piles
from game.rules.race.definition import Question
from game.rules.race.draft import Answered, Draft
from game.rules.race.standing import Guess, RaceStanding, TokenEvent
from game.rules.race.step import DeckEffect, Effect, Step, ask

Side = Literal["left", "right"]
AGREE, DIFFER = Option("agree", text("option.agree")), Option("differ", text("option.differ"))
NOT_TYPED = Option("not_typed", text("option.not_typed"), secondary=True)
LONGEST_ANSWER = 60
MOST_NAMES = 4
"""For a question about the players: one for each direction on a pad."""


class Friends(Subject, tag="friends"):
    """The other players, and why any of them cannot be chosen."""

    seats: tuple[int, ...]
    barred: tuple[tuple[int, Text], ...]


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


class QuestionsDrawn(TokenEvent, tag="questions_drawn"):
    logged = False

    deck: str
    card_icon: str = field(name="icon")
    reader: int

    def line(self, standing: RaceStanding) -> Text:
        return text("news.reads", reader=standing.label(self.reader), player=standing.name_of(self.token))


class FriendChosen(TokenEvent, tag="friend_chosen"):
    logged = False

    friend: int
    barred: tuple[tuple[int, Text], ...]
    """Who could not be chosen, where that left no choice to make."""

    def line(self, standing: RaceStanding) -> Text:
        return text("news.friend", friend=standing.label(self.friend), player=standing.name_of(self.token))


class Asked(Event, tag="asked"):
    asking: Asking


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


def neighbour(draft: Draft, side: Side) -> int:
    """Play goes clockwise, so the seat on the left is the next to play."""
    tokens = draft.standing.tokens
    return tokens[(tokens.index(draft.token) + (1 if side == "left" else -1)) % len(tokens)].holder


class Agree(DeckEffect, tag="agree"):
    """Asks the player and a friend the same question, blind."""

    needs = "few players"
    ignores = ("answer", "wrong", "explanation", "do", "picture")

    reader: Annotated[Side, Meta(description="The neighbour who picks the question and reads it out.")] = (
        "left"
    )
    not_with: Annotated[Side | None, Meta(description="A neighbour who cannot be chosen as the friend.")] = (
        None
    )
    then: Annotated[tuple[Effect, ...], Meta(description="What follows if the answers match.")] = ()

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.then, ()

    def run(self, draft: Draft) -> None:
        card = piles.draw(draft, self.deck, draft.comfort(draft.token).level)
        icon = draft.race.decks[self.deck].cards[card].icon
        draft.emit(QuestionsDrawn(draft.token.id, self.deck, icon, neighbour(draft, self.reader)))
        draft.do_next(ChooseFriend(self, card))


class ChooseFriend(Step, tag="choose_friend"):
    source: Agree
    card: int

    def run(self, draft: Draft) -> Prompt | None:
        player, side = draft.token.holder, self.source.not_with
        others = [token.holder for token in draft.standing.tokens if token.holder != player]
        relaxed = len(others) == 1 or (len(others) == 2 and draft.state.settings.either_friend)
        barred = () if side is None or relaxed else ((neighbour(draft, side), text(f"friend.{side}")),)
        friends = [seat for seat in others if seat not in dict(barred)]
        if len(friends) == 1:
            self._chosen(draft, friends[0], barred)
            return None
        options = map(draft.option_for, friends)
        question = text("prompt.friend", player=draft.label(player))
        return ask("friend", (player,), question, *options, subject=Friends(tuple(others), barred))

    def answer(self, draft: Draft, option: Option) -> None:
        self._chosen(draft, int(option.id.removeprefix("seat-")), ())

    def _chosen(self, draft: Draft, friend: int, barred: tuple[tuple[int, Text], ...]) -> None:
        draft.emit(FriendChosen(draft.token.id, friend, barred))
        draft.do_next(ChooseQuestion(self.source, self.card, friend))


class ChooseQuestion(Step, tag="choose_question"):
    source: Agree
    card: int
    friend: int

    def depends_on(self, seat: int) -> bool:
        return seat == self.friend

    def run(self, draft: Draft) -> Prompt:
        people, player = draft.standing.people, draft.token.holder
        card = draft.race.decks[self.source.deck].cards[self.card]
        # A bot can neither speak nor write.
        closed_only = (
            draft.state.settings.open_questions == "off" or people[player].bot or people[self.friend].bot
        )
        numbered = list(enumerate(card.questions))
        usable = [
            (n, question) for n, question in numbered if not (closed_only and question.is_open)
        ] or numbered
        options = []
        for index, question in usable:
            words = text(question.text_key, player=draft.label(player))
            manner = draft.state.settings.open_questions if question.is_open else None
            asking = Asking(self.source.deck, card.icon, words, player, self.friend, manner)
            options.append(Option(f"question-{index}", words, asking, "✏️" if manner else card.icon))
        reader = neighbour(draft, self.source.reader)
        heading = "prompt.question" if len(options) > 1 else "prompt.only_question"
        return ask("question", (reader,), text(heading, reader=draft.label(reader)), *options)

    def answer(self, draft: Draft, option: Option) -> None:
        assert isinstance(option.subject, Asking)
        card = draft.race.decks[self.source.deck].cards[self.card]
        question = card.questions[int(option.id.removeprefix("question-"))]
        draft.emit(Asked(option.subject))
        if question.is_open:
            draft.do_next(Judge(option.subject, self.source.then))
        else:
            draft.do_next(
                AnswerBlind(option.subject, _answers(draft, question, self.friend), self.source.then)
            )


def _answers(draft: Draft, question: Question, friend: int) -> tuple[Text, ...]:
    if question.about_players:
        return tuple(text("option.name", name=draft.label(seat)) for seat in _shortlist(draft, friend))
    return tuple(map(text, question.option_keys))


def _shortlist(draft: Draft, friend: int) -> list[int]:
    """The two who answer, and others by lot. Eight names would also make agreeing twice as hard as four."""
    answering, seed = (draft.token.holder, friend), draft.state.seed
    seats = sorted(
        (token.holder for token in draft.standing.tokens),
        key=lambda seat: (seat not in answering, chance.derive(seed, "shortlist", draft.throws, seat)),
    )
    return sorted(seats[:MOST_NAMES])


class AnswerBlind(Step, tag="answer_blind"):
    asking: Asking
    answers: tuple[Text, ...]
    then: tuple[Effect, ...]
    given: tuple[tuple[int, int], ...] = ()
    """The secret: each seat that has answered, with its answer."""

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

    def depends_on(self, seat: int) -> bool:
        return seat in (self.asking.player, self.asking.friend)

    def run(self, draft: Draft) -> tuple[Prompt, ...]:
        asking, people = self.asking, draft.standing.people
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

    def close(self, draft: Draft, prompt: Prompt) -> None:
        asking = replace(
            self.asking, written=tuple((one.seat, one.text) for one in prompt.replies if one.text)
        )
        draft.emit(AnswersShown(asking))
        draft.do_next(Judge(asking, self.then, shown=True))

    def answer(self, draft: Draft, option: Option) -> None:
        _compare(draft, self.asking, (), option == AGREE, self.then)


def _compare(
    draft: Draft, asking: Asking, answers: tuple[Text, ...], agreed: bool, then: tuple[Effect, ...]
) -> None:
    draft.emit(Compared(asking, answers, agreed))
    if agreed:
        draft.do_next(*then)
