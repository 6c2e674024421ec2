"""When a guest's words may come up in a race: never for somebody who has set a limit."""

from collections.abc import Collection, Iterable

from game.engine import chance
from game.engine.records import replace
from game.engine.text import typed
from game.rules.guest_cards import CardKind, GuestCard
from game.rules.people import has_limits
from game.rules.race.definition import Card
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding

ICON = "✍️"


def are_open_to_it(draft: Draft, seats: Collection[int]) -> bool:
    state, people = draft.state, draft.standing.people
    return not any(has_limits(state.comforts[seat]) or people[seat].person in state.spared for seat in seats)


def may_stay(draft: Draft, card: GuestCard, seats: Collection[int]) -> bool:
    """The host may have taken it down since it was dealt, or one of these may have set a limit."""
    return any(one.id == card.id for one in draft.state.guest_cards) and are_open_to_it(draft, seats)


def all_but_its_author(
    card: GuestCard | None, standing: RaceStanding, seats: Iterable[int]
) -> tuple[int, ...]:
    return tuple(seat for seat in seats if not card or standing.people[seat].person != card.author)


def one_of(
    draft: Draft, kind: CardKind, seats: Collection[int], author_sits_out: bool = False
) -> GuestCard | None:
    """A card that has not been played, and that is fit for these seats. Nobody gets their own quiz."""
    state = draft.state
    fresh = [one for one in state.guest_cards if one.kind == kind and one.id not in state.guests_played]
    if kind == "quiz":
        asked = [draft.standing.people[seat] for seat in seats]
        if author_sits_out:
            fresh = [one for one in fresh if any(who.person != one.author and not who.bot for who in asked)]
        else:
            fresh = [one for one in fresh if all(who.person != one.author for who in asked)]
    if not (fresh and are_open_to_it(draft, seats)):
        return None
    return fresh[chance.below(len(fresh), state.seed, "guest", draft.throws, len(state.guests_played))]


def deal(
    draft: Draft, kind: CardKind, seats: Collection[int], author_sits_out: bool = False
) -> GuestCard | None:
    """In place of every second card or so, which brings them up soon and still mixes them in."""
    state = draft.state
    card = one_of(draft, kind, seats, author_sits_out) if state.guest_cards else None
    if card is None or chance.below(2, state.seed, "guest's turn", draft.throws, len(state.guests_played)):
        return None
    note_played(draft, card)
    return card


def note_played(draft: Draft, card: GuestCard) -> None:
    draft.state = replace(draft.state, guests_played=(*draft.state.guests_played, card.id))


def as_a_card(card: GuestCard) -> Card:
    answers = tuple(typed(answer).key for answer in card.answers)
    return Card(typed(card.words).key, icon=ICON, seconds=card.seconds, answer_keys=answers)
