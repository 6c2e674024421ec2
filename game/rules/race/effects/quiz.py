"""A question with a right answer, for whoever's turn it is."""

from typing import Annotated

from msgspec import Meta

from game.engine import chance
from game.engine.prompts import Option, Prompt, ShownCard, Subject
from game.engine.records import replace
from game.engine.sideshows import Puzzle, Sideshow, mark_of
from game.engine.text import Text, joined, text
from game.rules.guest_cards import GuestCard
from game.rules.race import guests, piles, rota
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import DeckEffect, Effect, Step, ask, consequences

LETTERS = "ABCDEF"
SHOW = Option("show", text("option.show_answer"))
RIGHT, WRONG = Option("right", text("option.right")), Option("wrong", text("option.wrong"))


class QuizFace(Subject, tag="quiz"):
    deck: str
    icon: str
    picture: str
    text: Text
    choices: tuple[Text, ...]
    if_right: tuple[Text, ...]
    if_wrong: tuple[Text, ...]
    shown: Text | None = None
    """The right answer, once the room may know it."""
    right_choices: tuple[int, ...] = ()
    explanation: Text | None = None
    """These two are filled in together with `shown`."""
    seconds: int = 0

    def shown_card(self) -> ShownCard:
        notes = tuple(filter(None, (self.shown, self.explanation)))
        return ShownCard(self.deck, self.icon, self.text, notes, self.picture)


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
            return tuple(f"answer-{n}" for n in quiz.right_choices)
        several = quiz.shown.key == "list.or"
        return tuple(one for _, one in quiz.shown.args if isinstance(one, Text)) if several else (quiz.shown,)


class Quiz(DeckEffect, tag="quiz"):
    """Asks a question that has a right answer."""

    ignores = ("questions", "do")

    right: Annotated[tuple[Effect, ...], Meta(description="What follows a right answer.")] = ()
    wrong: Annotated[tuple[Effect, ...], Meta(description="What follows a wrong one.")] = ()

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.right, self.wrong

    def run(self, draft: Draft) -> None:
        token = draft.token
        if not token.racing:
            return
        if guest := guests.deal(draft, "quiz", token.seats):
            card = guests.as_a_card(guest)
        else:
            card = draft.race.decks[self.deck].cards[piles.draw(draft, self.deck, draft.comfort(token).level)]
        rota.call_next(draft)
        player = draft.standing.name_of(token) if draft.race.couples else draft.label(rota.called(draft))
        seed = draft.state.seed
        # A guest's card is no draw, and would otherwise be shuffled just as the one before it.
        shuffle = f"guest {guest.id}" if guest else piles.pile_of(draft, self.deck).draws
        answers = [text(key, player=player) for key in card.answer_keys]
        order = sorted(range(len(answers)), key=lambda n: chance.derive(seed, "quiz", self.deck, shuffle, n))
        spoken = len(answers) == card.right_answers
        face = QuizFace(
            deck=self.deck,
            icon=card.icon,
            picture=card.picture,
            text=text(card.text_key, player=player),
            choices=() if spoken else tuple(answers[n] for n in order),
            if_right=consequences(self.right),
            if_wrong=consequences(self.wrong),
            seconds=card.seconds,
        )
        solved = replace(
            face,
            shown=joined(*answers[: card.right_answers], by="list.or"),
            right_choices=() if spoken else tuple(at for at, n in enumerate(order) if n < card.right_answers),
            explanation=text(card.explanation_key, player=player) if card.explanation_key else None,
        )
        draft.emit(QuizAsked(token.id, face))
        draft.do_next(AnswerQuiz(self, face, solved, guest))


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
        options = [Option(f"answer-{n}", choice) for n, choice in enumerate(face.choices)]
        return ask(
            "quiz",
            token.seats,
            face.text,
            *(options or [SHOW]),
            subject=face,
            heading=text("phones.your_turn"),
            seconds=face.seconds,
        )

    def sideshow(self, draft: Draft) -> Sideshow:
        face, guest = self.face, self.guest
        puzzle = Puzzle(
            mark_of(face.text.key, face.picture, *sorted(choice.key for choice in face.choices)),
            piles.pile_of(draft, face.deck).draws,
            text("along.answer_too"),
            tuple(Option(f"answer-{n}", one, icon=LETTERS[n]) for n, one in enumerate(face.choices)),
            ShownCard(face.deck, face.icon, face.text, picture=face.picture),
            insiders=(guest.author,) if guest else (),
        )
        return Sideshow(draft.token.seats, puzzle, bool(guest), guest.id if guest else 0)

    def answer(self, draft: Draft, option: Option) -> None:
        if option == SHOW:
            self._show(draft)
        elif self.face.choices:
            picked = int(option.id.removeprefix("answer-"))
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
