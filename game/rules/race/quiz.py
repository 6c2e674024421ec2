"""A question with a right answer, for whoever's turn it is."""

from game.engine import chance
from game.engine.protocol import Option, Prompt
from game.engine.records import replace
from game.engine.text import joined, text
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
        answers = [text(key, player=player) for key in card.answer_keys]
        order = sorted(
            range(len(answers)), key=lambda n: chance.derive(draft.state.seed, "quiz", self.deck, draws, n)
        )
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
        draft.emit(events.QuizAsked(token.id, face))
        draft.do_next(AnswerQuiz(self, face, solved))


class AnswerQuiz(Step):
    """With no choices, the answer is said aloud, then shown, and somebody else says whether it was right."""

    source: Quiz
    face: QuizFace
    solved: QuizFace
    """The secret: the same face, with its solution."""

    def run(self, draft: Draft) -> Prompt:
        face, token = self.face, draft.token
        if face.shown:
            question = text("prompt.verdict", couple=couple_name(draft.standing, token))
            return ask("verdict", _judges(draft), question, RIGHT, WRONG, subject=face)
        options = [Option(f"answer-{n}", choice) for n, choice in enumerate(face.choices)]
        prompt = ask("quiz", token.seats, face.text, *(options or [SHOW]), subject=face)
        return replace(prompt, seconds=face.seconds)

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
        draft.emit(events.SolutionShown(draft.token.id, self.solved))
        draft.do_next(replace(self, face=self.solved))

    def _mark(self, draft: Draft, picked: int | None, right: bool) -> None:
        draft.emit(events.QuizMarked(draft.token.id, self.solved, picked, right))
        draft.do_next(*(self.source.right if right else self.source.wrong))


def _judges(draft: Draft) -> tuple[int, ...]:
    """A bot cannot hear, so it judges only itself, and somebody alone among bots is taken on trust."""
    own, people = draft.token.seats, draft.standing.people
    others = [seat for token in draft.standing.tokens for seat in token.seats if seat not in own]
    listeners = tuple(seat for seat in others if not people[seat].bot)
    return listeners if listeners and not people[own[0]].bot else own
