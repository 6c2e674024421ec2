"""A question about the active player, which they and a friend answer blind."""

from typing import Literal

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race import events, piles
from game.rules.race.definition import Question
from game.rules.race.events import Asking, Friends
from game.rules.race.steps import Draft, Effect, Step, ask

Side = Literal["left", "right"]
PLACEHOLDERS = ("player",)
AGREE, DIFFER = Option("agree", text("option.agree")), Option("differ", text("option.differ"))


def neighbour(draft: Draft, side: Side) -> int:
    """Play goes clockwise, so the seat on the left is the next to play."""
    tokens = draft.standing.tokens
    return tokens[(tokens.index(draft.token) + (1 if side == "left" else -1)) % len(tokens)].holder


class Agree(Effect):
    uses_deck = True

    deck: str
    reader: Side
    not_with: Side | None
    then: tuple[Effect, ...]

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.then, ()

    def run(self, draft: Draft) -> None:
        card = piles.draw(draft, self.deck, draft.comfort(draft.token).level)
        icon = draft.race.decks[self.deck].cards[card].icon
        draft.emit(events.QuestionsDrawn(draft.token.id, self.deck, icon, neighbour(draft, self.reader)))
        draft.do_next(ChooseFriend(self, card))


class ChooseFriend(Step):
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
        options = (Option(f"seat-{seat}", text("option.name", name=draft.label(seat))) for seat in friends)
        question = text("prompt.friend", player=draft.label(player))
        return ask("friend", (player,), question, *options, subject=Friends(tuple(others), barred))

    def answer(self, draft: Draft, option: Option) -> None:
        self._chosen(draft, int(option.id.removeprefix("seat-")), ())

    def _chosen(self, draft: Draft, friend: int, barred: tuple[tuple[int, Text], ...]) -> None:
        draft.emit(events.FriendChosen(draft.token.id, friend, barred))
        draft.do_next(ChooseQuestion(self.source, self.card, friend))


class ChooseQuestion(Step):
    source: Agree
    card: int
    friend: int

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
            options.append(Option(f"question-{index}", words, asking))
        reader = neighbour(draft, self.source.reader)
        return ask("question", (reader,), text("prompt.question", reader=draft.label(reader)), *options)

    def answer(self, draft: Draft, option: Option) -> None:
        assert isinstance(option.subject, Asking)
        card = draft.race.decks[self.source.deck].cards[self.card]
        question = card.questions[int(option.id.removeprefix("question-"))]
        draft.emit(events.Asked(option.subject))
        if question.is_open:
            draft.do_next(Judge(option.subject, self.source.then))
        else:
            draft.do_next(AnswerBlind(option.subject, _answers(draft, question), self.source.then))


def _answers(draft: Draft, question: Question) -> tuple[Text, ...]:
    if question.about_players:
        return tuple(text("option.name", name=draft.label(token.holder)) for token in draft.standing.tokens)
    return tuple(map(text, question.option_keys))


class AnswerBlind(Step):
    asking: Asking
    answers: tuple[Text, ...]
    then: tuple[Effect, ...]
    given: tuple[tuple[int, int], ...] = ()
    """The secret: each seat that has answered, with its answer."""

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
        return replace(ask("answer", (seat,), self.asking.text, *options, subject=self.asking), secret=True)

    def answer(self, draft: Draft, option: Option) -> None:
        draft.emit(events.Answered(draft.answering))
        draft.do_next(
            replace(self, given=(*self.given, (draft.answering, int(option.id.removeprefix("answer-")))))
        )


class Judge(Step):
    """An open question is answered away from the console, and the friend says how it went."""

    asking: Asking
    then: tuple[Effect, ...]

    def run(self, draft: Draft) -> Prompt:
        question = text("prompt.judge", friend=draft.label(self.asking.friend))
        return ask("judge", (self.asking.friend,), question, AGREE, DIFFER, subject=self.asking)

    def answer(self, draft: Draft, option: Option) -> None:
        _compare(draft, self.asking, (), option == AGREE, self.then)


def _compare(
    draft: Draft, asking: Asking, answers: tuple[Text, ...], agreed: bool, then: tuple[Effect, ...]
) -> None:
    draft.emit(events.Compared(asking, answers, agreed))
    if agreed:
        draft.do_next(*then)
