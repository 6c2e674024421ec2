"""A quiz card as the room sees it: first as a question, and then with its solution."""

from game.engine import chance
from game.engine.chance import mark_of
from game.engine.prompts import Option, ShownCard, Subject
from game.engine.records import replace
from game.engine.sideshows import Puzzle, Sideshow
from game.engine.text import Text, joined, text
from game.rules.guest_cards import GuestCard
from game.rules.race import piles
from game.rules.race.definition import Card
from game.rules.race.draft import Draft

LETTERS = "ABCDEF"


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

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(Option(f"answer-{n}", choice) for n, choice in enumerate(self.choices))

    @property
    def right_options(self) -> tuple[str, ...]:
        return tuple(self.options[n].id for n in self.right_choices)


def choice_in(option_id: str) -> int:
    return int(option_id.removeprefix("answer-"))


def faces_of(
    draft: Draft, deck: str, card: Card, guest: GuestCard | None, player: str | Text
) -> tuple[QuizFace, QuizFace]:
    """As it is asked, and solved. Neither says yet what is at stake."""
    # A guest's card is no draw, and would otherwise be shuffled just as the one before it.
    shuffle = f"guest {guest.id}" if guest else piles.pile_of(draft, deck).draws
    answers, seed = [text(key, player=player) for key in card.answer_keys], draft.state.seed
    order = sorted(range(len(answers)), key=lambda n: chance.derive(seed, "quiz", deck, shuffle, n))
    spoken = len(answers) == card.right_answers
    face = QuizFace(
        deck=deck,
        icon=card.icon,
        picture=card.picture,
        text=text(card.text_key, player=player),
        choices=() if spoken else tuple(answers[n] for n in order),
        if_right=(),
        if_wrong=(),
    )
    return face, replace(
        face,
        shown=joined(*answers[: card.right_answers], by="list.or"),
        right_choices=() if spoken else tuple(at for at, n in enumerate(order) if n < card.right_answers),
        explanation=text(card.explanation_key, player=player) if card.explanation_key else None,
    )


def answering_too(draft: Draft, face: QuizFace, guest: GuestCard | None, asked: tuple[int, ...]) -> Sideshow:
    """For all but the seats that are asked."""
    puzzle = Puzzle(
        mark_of(face.text.key, face.picture, *sorted(choice.key for choice in face.choices)),
        piles.pile_of(draft, face.deck).draws,
        text("along.answer_too"),
        tuple(replace(option, icon=letter) for option, letter in zip(face.options, LETTERS, strict=False)),
        ShownCard(face.deck, face.icon, face.text, picture=face.picture),
        insiders=(guest.author,) if guest else (),
    )
    return Sideshow(asked, puzzle, bool(guest), guest.id if guest else 0)
