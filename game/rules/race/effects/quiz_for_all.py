"""A quiz question that everybody answers at once, against the clock."""

from collections import Counter

from game.engine import chance
from game.engine.prompts import Prompt, Reply
from game.engine.protocol import Event
from game.engine.records import Record, replace
from game.engine.sideshows import Sideshow
from game.engine.text import Text, joined, text
from game.rules.guest_cards import GuestCard
from game.rules.race import guests, piles
from game.rules.race.draft import Draft
from game.rules.race.effects.counting import share_out
from game.rules.race.quiz_face import QuizFace, answering_too, choice_in
from game.rules.race.standing import RaceStanding
from game.rules.race.step import Effect, Step, ask

USUAL_SECONDS = 20
_MOST_NAMED = 3


class AllAsked(Event, tag="all_asked"):
    logged = False

    quiz: QuizFace
    seats: tuple[int, ...]

    def line(self, standing: RaceStanding) -> Text:
        return text("everybody.asked")


class Mark(Record):
    token: int
    picked: int | None
    """A team's is what most of it chose. None is no answer in time."""
    right: bool


class AllMarked(Event, tag="all_marked"):
    tells_a_secret = True

    quiz: QuizFace
    marks: tuple[Mark, ...]
    knew: tuple[int, ...]
    """The seats that chose rightly, whatever their teams did."""

    def line(self, standing: RaceStanding) -> Text:
        names = [standing.name_of(one.token) for one in self.marks if one.right]
        if not names:
            return text("everybody.none_right")
        if len(names) == len(self.marks) > 1:
            return text("everybody.all_right")
        if len(names) > _MOST_NAMED:
            return text("everybody.many_right", number=len(names), asked=len(self.marks))
        return text("everybody.right", names=joined(*names))

    def right_guesses(self) -> tuple[str, ...]:
        return self.quiz.right_options


class AllAnswer(Step, tag="all_answer"):
    source: Effect
    """The quiz. Its branches are what follows a right answer, and a wrong one."""
    face: QuizFace
    solved: QuizFace
    """The secret: the same face, with its solution."""
    seats: tuple[int, ...]
    """Those that it was put to. A latecomer waits for the next question."""
    guest: GuestCard | None = None

    def still_asked(self, standing: RaceStanding) -> tuple[int, ...]:
        racing = {seat for token in standing.racing for seat in token.seats}
        return guests.all_but_its_author(self.guest, standing, [one for one in self.seats if one in racing])

    def run(self, draft: Draft) -> Prompt | None:
        face, seats = self.face, self.still_asked(draft.standing)
        if self.guest and not guests.may_stay(draft, self.guest, seats):
            draft.do_next(self.source)
            return None
        details = {"subject": face, "heading": text("everybody.title"), "seconds": face.seconds}
        prompt = ask("quiz_for_all", seats, face.text, *face.options, each=True, by_sides=True, **details)
        before = next((one for one in draft.still_open if one.subject == face), prompt)
        if before.seats != seats:  # Somebody has left. The others need not answer again.
            prompt = replace(prompt, replies=tuple(one for one in before.replies if one.seat in seats))
        if prompt.unanswered:
            return prompt
        self.close(draft, prompt)
        return None

    def sideshow(self, draft: Draft) -> Sideshow:
        return answering_too(draft, self.face, self.guest, self.still_asked(draft.standing))

    def close(self, draft: Draft, prompt: Prompt) -> None:
        marks = tuple(
            self._mark(draft, token.id, [one for one in prompt.replies if one.seat in token.seats])
            for token in draft.standing.racing
            if set(token.seats) & set(prompt.seats)
        )
        knew = sorted(one.seat for one in prompt.replies if one.option in self.solved.right_options)
        draft.emit(AllMarked(self.solved, marks, tuple(knew)))
        if_right, if_wrong = self.source.branches
        share_out(draft, {one.token: if_right if one.right else if_wrong for one in marks})

    def _mark(self, draft: Draft, token: int, replies: list[Reply]) -> Mark:
        if not (backing := Counter(choice_in(one.option) for one in replies)):
            return Mark(token, None, right=False)
        # By lot, among the choices in their own order, so that nothing depends on who was quickest.
        tied = sorted(choice for choice, count in backing.items() if count == max(backing.values()))
        draws = piles.pile_of(draft, self.face.deck).draws
        picked = tied[chance.below(len(tied), draft.state.seed, "team's answer", token, draws, draft.throws)]
        return Mark(token, picked, picked in self.solved.right_choices)
