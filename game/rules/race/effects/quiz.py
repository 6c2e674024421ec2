"""A question with a right answer, for whoever's turn it is or for everybody."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.prompts import Option, Prompt
from game.engine.records import replace
from game.engine.sideshows import Sideshow
from game.engine.text import Text, text
from game.rules.guest_cards import GuestCard
from game.rules.race import guests, piles, rota
from game.rules.race.definition import Card
from game.rules.race.draft import Draft
from game.rules.race.effects.quiz_for_all import USUAL_SECONDS, AllAnswer, AllAsked
from game.rules.race.quiz_face import QuizFace, answering_too, choice_in, faces_of
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import DeckEffect, Effect, Step, ask, consequences

SHOW = Option("show", text("option.show_answer"))
RIGHT, WRONG = Option("right", text("option.right")), Option("wrong", text("option.wrong"))


class QuizAsked(TokenEvent, tag="quiz_asked"):
    news, logged = "news.asked", False

    quiz: QuizFace


class SolutionShown(TokenEvent, tag="solution_shown"):
    tells_a_secret = True

    quiz: QuizFace


class QuizMarked(TokenEvent, tag="quiz_marked"):
    tells_a_secret = True

    quiz: QuizFace
    picked: int | None
    right: bool

    def line(self, standing: RaceStanding) -> Text:
        too_late = self.picked is None and self.quiz.choices
        return self.say(
            "news.right" if self.right else "news.too_late" if too_late else "news.wrong", standing
        )

    def right_guesses(self) -> tuple[str | Text, ...]:
        quiz = self.quiz
        assert quiz.shown
        if quiz.choices:
            return quiz.right_options
        several = quiz.shown.key == "list.or"
        return tuple(one for _, one in quiz.shown.args if isinstance(one, Text)) if several else (quiz.shown,)


class Quiz(DeckEffect, tag="quiz"):
    """Asks a question that has a right answer."""

    ignores = ("questions", "do")

    right: Annotated[tuple[Effect, ...], Meta(description="What follows a right answer.")] = ()
    wrong: Annotated[tuple[Effect, ...], Meta(description="What follows a wrong one.")] = ()
    who: Annotated[
        Literal["player", "everybody"], Meta(description="Everybody answers at once, against the clock.")
    ] = "player"
    seconds: Annotated[
        int, Meta(ge=0, le=900, description="The time for a card that gives none. For everybody it is 20.")
    ] = 0

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.right, self.wrong

    @property
    def is_for_the_room(self) -> bool:
        return self.who == "everybody"

    @property
    def falls_on_many(self) -> bool:
        return self.is_for_the_room

    def describe(self) -> Text | None:
        return text("everybody.asked") if self.is_for_the_room else None

    def seconds_for(self, card: Card) -> int:
        return card.seconds or self.seconds or (USUAL_SECONDS if self.is_for_the_room else 0)

    def run(self, draft: Draft) -> None:
        if self.is_for_the_room and draft.standing.racing:
            self._ask_everybody(draft)
        elif draft.token.racing:
            self._ask_the_player(draft)

    def _ask_the_player(self, draft: Draft) -> None:
        token = draft.token
        guest = guests.deal(draft, "quiz", token.seats)
        rota.call_next(draft)
        player = draft.standing.name_of(token) if draft.race.couples else draft.label(rota.called(draft))
        face, solved = self._faces(draft, guest, player, token)
        draft.emit(QuizAsked(token.id, face))
        draft.do_next(AnswerQuiz(self, face, solved, guest))

    def _ask_everybody(self, draft: Draft) -> None:
        standing = draft.standing
        racing = sorted(seat for token in standing.racing for seat in token.seats)
        guest = guests.deal(draft, "quiz", racing, author_sits_out=True)
        face, solved = self._faces(draft, guest, standing.name_of(draft.token), *standing.racing)
        seats = guests.all_but_its_author(guest, standing, racing)
        draft.emit(AllAsked(face, seats))
        draft.do_next(AllAnswer(self, face, solved, seats, guest))

    def _faces(
        self, draft: Draft, guest: GuestCard | None, player: str | Text, *asked: Token
    ) -> list[QuizFace]:
        """Of the guest's card, or else of the deck's next."""
        if guest:
            card = guests.as_a_card(guest)
        else:
            level = draft.comfort(*asked).level
            card = draft.race.decks[self.deck].cards[piles.draw(draft, self.deck, level)]
        if_right, if_wrong = map(consequences, self.branches)
        return [
            replace(face, if_right=if_right, if_wrong=if_wrong, seconds=self.seconds_for(card))
            for face in faces_of(draft, self.deck, card, guest, player)
        ]


class AnswerQuiz(Step, tag="answer_quiz"):
    """With no choices, the answer is said aloud, then shown, and somebody else says whether it was right."""

    source: Quiz
    face: QuizFace
    solved: QuizFace
    """The secret: the same face, with its solution."""
    guest: GuestCard | None = None

    def run(self, draft: Draft) -> Prompt | None:
        face, token = self.face, draft.token
        if self.guest and not guests.may_stay(draft, self.guest, token.seats):
            draft.do_next(self.source)
            return None
        if face.shown:
            question = text("prompt.verdict", couple=draft.standing.name_of(token))
            return ask("verdict", _judges(draft), question, RIGHT, WRONG, subject=face)
        return ask(
            "quiz",
            token.seats,
            face.text,
            *(face.options or [SHOW]),
            subject=face,
            heading=text("phones.your_turn"),
            seconds=face.seconds,
        )

    def sideshow(self, draft: Draft) -> Sideshow:
        return answering_too(draft, self.face, self.guest, draft.token.seats)

    def answer(self, draft: Draft, option: Option) -> None:
        if option == SHOW:
            self._show(draft)
        elif self.face.choices:
            picked = choice_in(option.id)
            self._mark(draft, picked, picked in self.solved.right_choices)
        else:
            self._mark(draft, None, option == RIGHT)

    def close(self, draft: Draft, prompt: Prompt) -> None:
        """A spoken answer may well have come in time, so the room still judges it."""
        if self.face.choices:
            self._mark(draft, None, right=False)
        else:
            self._show(draft)

    def _show(self, draft: Draft) -> None:
        draft.emit(SolutionShown(draft.token.id, self.solved))
        draft.do_next(replace(self, face=self.solved))

    def _mark(self, draft: Draft, picked: int | None, right: bool) -> None:
        draft.emit(QuizMarked(draft.token.id, self.solved, picked, right))
        draft.do_next(*(self.source.right if right else self.source.wrong))


def _judges(draft: Draft) -> tuple[int, ...]:
    """A bot cannot hear, so it judges only itself, and somebody alone among bots is taken on trust."""
    own, people = draft.token.seats, draft.standing.people
    others = [seat for token in draft.standing.tokens for seat in token.seats if seat not in own]
    listeners = tuple(seat for seat in others if not people[seat].bot)
    return listeners if listeners and not people[own[0]].bot else own
