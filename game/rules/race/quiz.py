"""A question with a right answer, for whoever's turn it is."""

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.records import replace
from game.engine.text import Text, text
from game.rules.race import events, piles
from game.rules.race.events import QuizFace
from game.rules.race.steps import Draft, Effect, Step, ask, consequences, couple_name

PLACEHOLDERS = ("player",)
SHOW = Option("show", text("option.show_answer"))
RIGHT, WRONG = Option("right", text("option.right")), Option("wrong", text("option.wrong"))


class Quiz(Effect):
    uses_deck = True

    deck: str
    right: tuple[Effect, ...]
    wrong: tuple[Effect, ...]

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.right, self.wrong

    def run(self, draft: Draft) -> None:
        token = draft.token
        if not token.racing:
            return
        card = draft.race.decks[self.deck].cards[piles.draw(draft, self.deck, draft.comfort(token).level)]
        player, draws = couple_name(draft.standing, token), piles.pile_of(draft, self.deck).draws
        answer, *wrong = (text(key, player=player) for key in card.answer_keys)
        order = sorted(
            range(len(card.answer_keys)),
            key=lambda n: chance.derive(draft.state.seed, "quiz", self.deck, draws, n),
        )
        face = QuizFace(
            deck=self.deck,
            icon=card.icon,
            picture=card.picture,
            text=text(card.text_key, player=player),
            choices=tuple((answer, *wrong)[n] for n in order) if wrong else (),
            if_right=consequences(self.right),
            if_wrong=consequences(self.wrong),
        )
        draft.emit(events.QuizAsked(token.id, face))
        draft.do_next(AnswerQuiz(self, face, answer, order.index(0)))


class AnswerQuiz(Step):
    """With no choices, the answer is said aloud, then shown, and the table says whether it was right."""

    source: Quiz
    face: QuizFace
    solution: Text
    correct: int
    """The secret: which of the choices is the solution."""

    def run(self, draft: Draft) -> Prompt:
        face, token = self.face, draft.token
        if face.shown:
            question = text("prompt.verdict", couple=couple_name(draft.standing, token))
            return ask("verdict", token.seats, question, RIGHT, WRONG, subject=face)
        options = [Option(f"answer-{n}", choice) for n, choice in enumerate(face.choices)]
        return ask("quiz", token.seats, face.text, *(options or [SHOW]), subject=face)

    def answer(self, draft: Draft, option: Option) -> None:
        token, face = draft.token.id, replace(self.face, shown=self.solution)
        if option == SHOW:
            draft.emit(events.SolutionShown(token, face))
            draft.do_next(replace(self, face=face))
            return
        picked = int(option.id.removeprefix("answer-")) if face.choices else None
        right = option == RIGHT or picked == self.correct
        draft.emit(events.QuizMarked(token, face, picked, right))
        draft.do_next(*(self.source.right if right else self.source.wrong))
