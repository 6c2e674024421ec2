"""A question about the active player, which they and a friend answer blind."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine import chance
from game.engine.prompts import Option, Prompt, Subject
from game.engine.protocol import Event
from game.engine.records import field
from game.engine.sideshows import Sideshow
from game.engine.text import Text, text, typed
from game.rules.guest_cards import GuestCard
from game.rules.race import guests, piles
from game.rules.race.comparing import AnswerBlind, Asking, Judge
from game.rules.race.definition import Question
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import DeckEffect, Effect, Step, ask

Side = Literal["left", "right"]
MOST_NAMES = 4
"""For a question about the players: one for each direction on a pad."""


class Friends(Subject, tag="friends"):
    """The other players, and why any of them cannot be chosen."""

    seats: tuple[int, ...]
    barred: tuple[tuple[int, Text], ...]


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
        state = draft.state
        in_writing = state.settings.open_questions == "paper" or {draft.token.holder, friend} <= set(
            state.phones
        )
        draft.do_next(ChooseQuestion(self.source, self.card, friend, in_writing))


class ChooseQuestion(Step, tag="choose_question"):
    source: Agree
    card: int
    friend: int
    in_writing: bool = False
    """Both can write their answers, so more of the questions are open."""

    def depends_on(self, seat: int) -> bool:
        return seat == self.friend

    def _may_be_open(self, draft: Draft) -> bool:
        """A bot can neither speak nor write."""
        people, both = draft.standing.people, (draft.token.holder, self.friend)
        return draft.state.settings.open_questions != "off" and not any(people[seat].bot for seat in both)

    def _guests(self, draft: Draft) -> GuestCard | None:
        """A guest's question, which the reader is offered in place of the card's third."""
        seats = (draft.token.holder, self.friend, neighbour(draft, self.source.reader))
        return guests.one_of(draft, "question", seats) if self._may_be_open(draft) else None

    def _option(self, draft: Draft, id: str, words: Text, is_open: bool, icon: str) -> Option:
        manner = draft.state.settings.open_questions if is_open else None
        asking = Asking(self.source.deck, icon, words, draft.token.holder, self.friend, manner)
        return Option(id, words, asking, "✏️" if manner else icon)

    def run(self, draft: Draft) -> Prompt:
        player, may_be_open = draft.label(draft.token.holder), self._may_be_open(draft)
        card = draft.race.decks[self.source.deck].cards[self.card]
        numbered = list(enumerate(card.questions))
        usable = [
            (n, question) for n, question in numbered if may_be_open or not question.is_open
        ] or numbered
        options = [
            self._option(
                draft,
                f"question-{index}",
                text(question.text_key, player=player),
                question.is_open or (question.or_open and may_be_open and self.in_writing),
                card.icon,
            )
            for index, question in usable
        ]
        if guest := self._guests(draft):
            words = text("along.put_to", player=player, question=typed(guest.words))
            options[2:] = [self._option(draft, f"guest-{guest.id}", words, True, guests.ICON)]
        reader = neighbour(draft, self.source.reader)
        heading = "prompt.question" if len(options) > 1 else "prompt.only_question"
        return ask("question", (reader,), text(heading, reader=draft.label(reader)), *options)

    def sideshow(self, draft: Draft) -> Sideshow:
        return Sideshow(())

    def answer(self, draft: Draft, option: Option) -> None:
        asking, then = option.subject, self.source.then
        assert isinstance(asking, Asking)
        draft.emit(Asked(asking))
        reader = draft.standing.people[neighbour(draft, self.source.reader)].person
        if option.id.startswith("guest-") and (guest := self._guests(draft)):
            guests.note_played(draft, guest)
            draft.do_next(Judge(asking, then, knowing=(reader, guest.author), guest=guest, choice=self))
        elif asking.manner:
            draft.do_next(Judge(asking, then, knowing=(reader,)))
        else:
            card = draft.race.decks[self.source.deck].cards[self.card]
            answers = _answers(draft, card.questions[int(option.id.removeprefix("question-"))], self.friend)
            draft.do_next(AnswerBlind(asking, answers, then, knowing=(reader,)))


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
