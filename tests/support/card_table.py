"""A game of Partners, set up at will."""

from game.engine.protocol import Answer
from game.engine.records import replace
from game.rules.partners.board import read_position
from game.table.opening import open_table
from game.table.seating import sign_up


def four_people(pack, seed=1, **options):
    return open_table(pack, sign_up(pack, "ABCD"), options, seed)


def options_of(table, seat):
    return next(prompt for prompt in table.view(seat).prompts if seat in prompt.seats).options


def answer(table, seat, option=None):
    prompt = next(prompt for prompt in table.view().prompts if seat in prompt.seats)
    table.act(Answer(prompt.id, seat, option or options_of(table, seat)[0].id))


def exchange(table):
    for seat in range(4):
        answer(table, seat)


def rig(table, position, *hands):
    """Past the exchange, with seat 0 to play from this position. The hands are written as `heart 7 9`."""
    state = table.match.state
    dealt = tuple(tuple(sorted(hand.split())) for hand in hands)
    standing = replace(
        state.standing,
        position=read_position(position.replace("E", "H,H,H,H")),
        turn=0,
        cards_held=tuple(map(len, dealt)),
    )
    prompt = replace(
        state.prompts[0], kind="play", seats=(0,), text=replace(state.prompts[0].text, key="prompt.play")
    )
    table.match.state = replace(state, standing=standing, hands=dealt, prompts=(prompt,))
    return table


def with_other_secrets(state, but):
    """The same game as far as one seat, or the room, can know: all the other hidden cards are moved about."""
    others = [seat for seat in range(4) if seat != but]
    hidden = [*state.stock, *(card for seat in others for card in state.hands[seat])][::-1]
    hands = tuple(
        tuple(sorted(hidden.pop(len(hidden) // 2) for _ in hand)) if seat in others else hand
        for seat, hand in enumerate(state.hands)
    )
    known = () if but is None else (but,) if state.standing.turn is None else (but, (but + 2) % 4)
    gifts = tuple(gift if seat in known or gift is None else "swap" for seat, gift in enumerate(state.gifts))
    discards = tuple(pile if seat == but else ("2",) * len(pile) for seat, pile in enumerate(state.discards))
    return replace(state, hands=hands, stock=tuple(hidden), gifts=gifts, discards=discards)
