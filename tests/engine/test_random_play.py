"""What every shipped game must pass, under random answers and random commands from the host."""

import json
import random
from functools import cache
from itertools import chain, pairwise

import pytest

from game.engine.match import Match
from game.engine.protocol import Action, Answer, Refused, State, Undo
from game.engine.records import from_json, replace, to_json
from game.language.catalog import Catalog
from game.language.files import LANGUAGES
from game.packs.loader import load_pack, shipped_games
from game.rules.partners.board import read_position, write_position
from game.rules.partners.state import PartnersState
from game.rules.people import LEVELS, Comfort
from game.rules.race import host
from game.rules.race.standing import SWAP_RULES
from game.table.opening import open_table
from game.table.options import choosing
from game.table.seating import Entry, free_piece, seat, sign_up
from tests.support import quick

SEEDS = quick(3, range(9), "a further seed")
MOST_ACTIONS = 20_000
load_once = cache(load_pack)
pytestmark = [pytest.mark.parametrize("game_id", shipped_games()), pytest.mark.parametrize("seed", SEEDS)]


def command(table, chance):
    standing = table.view().standing
    seats = [seat for token in standing.racing for seat in token.seats]
    some = tuple(chance.sample(seats, min(len(seats), chance.randint(1, 2))))
    late = Entry.of(free_piece(token.piece for token in standing.tokens), ("Late",) * chance.randint(1, 2))
    comfort = Comfort(chance.random() < 0.3, chance.random() < 0.5, chance.choice(LEVELS))
    return chance.choice(
        [
            Undo(),
            host.SetSwapRule(chance.choice(SWAP_RULES)),
            host.CallLastRound(chance.random() < 0.15),
            host.SetComfort(some[0], comfort),
            host.Join(*seat([late], Catalog("en"), (person.label for person in standing.people))),
            host.Leave(some),
        ]
    )


def any_answer(view, seat, chance):
    prompt = chance.choice([prompt for prompt in view.prompts if seat in prompt.seats])
    if prompt.input == "text" and chance.random() < 0.7:
        return Answer(prompt.id, seat, text=chance.choice(["Pizza", "{player}", "x" * prompt.most]))
    return Answer(prompt.id, seat, chance.choice(prompt.options).id)


@cache
def play(game_id, seed):
    """The table at the end, and every state on the way."""
    pack, chance = load_once(game_id), random.Random(seed)
    total = chance.choice(pack.entrants)
    people = ["A+B+C", *["A+B"] * 9][seed % 2 :] if pack.couples else ["A"] * 8
    people = people[: chance.randint(1, total)]
    chosen = {}
    for name, choices in pack.options.items():
        chosen = choosing(pack, chosen, name, chance.choice(choices))
    table = open_table(pack, sign_up(pack, people, total - len(people)), chosen, seed)
    states = [table.match.state]
    table.on_action = lambda *_: states.append(table.match.state)
    while (prompts := table.view().prompts) and len(states) < MOST_ACTIONS:
        if seed % 3 and chance.random() < 0.12:
            try:
                table.act(command(table, chance) if pack.couples else Undo())
            except Refused:
                assert table.match.state is states[-1]
        else:
            who = chance.choice(chance.choice(prompts).seats)
            table.act(any_answer(table.view(who), who, chance))
    return table, states


def own_prompt(match):
    """The first open prompt, as the seat that must answer it sees it."""
    first = match.state.prompts[0]
    return next(prompt for prompt in match.view(first.seats[0]).prompts if prompt.id == first.id)


def test_it_ends_with_an_outcome(game_id, seed):
    table, states = play(game_id, seed)
    placed = [person for placing in table.match.outcome.placings for person in placing.people]
    assert sorted(placed, key=lambda person: person.seat) == list(table.present)
    assert all(table.match.rules.outcome(state) is None for state in states[:-1])


def test_an_illegal_action_changes_nothing(game_id, seed):
    table, states = play(game_id, seed)
    for state in states[:-1:3]:
        match = Match(table.match.rules, state)
        prompt = own_prompt(match)
        seat, option = prompt.seats[0], prompt.options[0].id
        bystander = next(n for n in range(99) if n not in prompt.seats)
        for action in (
            Answer(min(one.id for one in state.prompts) - 1, seat, option),
            Answer(prompt.id, bystander, option),
            Answer(prompt.id, seat, "no such option"),
        ):
            with pytest.raises(Refused):
                match.act(action)
        assert match.state is state
        assert match.log == []
    with pytest.raises(Refused):
        table.act(table.match.log[-1])


def test_replay_is_exact(game_id, seed):
    table, states = play(game_id, seed)
    log = from_json(json.loads(json.dumps(to_json(tuple(table.match.log)))), tuple[Action, ...])
    replay = Match(table.match.rules, states[0])
    for action, expected in zip(log, states[1:], strict=True):
        replay.act(action)
        assert replay.state == expected


def test_state_survives_json(game_id, seed):
    for state in play(game_id, seed)[1][::5]:
        assert from_json(json.loads(json.dumps(to_json(state))), State) == state


def test_a_prompt_id_never_comes_back(game_id, seed):
    highest = 0
    for earlier, later in pairwise(play(game_id, seed)[1]):
        highest = max(highest, *(prompt.id for prompt in earlier.prompts))
        asked = [replace(prompt, replies=()) for prompt in earlier.prompts]
        assert all(replace(prompt, replies=()) in asked or prompt.id > highest for prompt in later.prompts)


def test_every_prompt_has_an_answer_and_can_be_said(game_id, seed):
    table, states = play(game_id, seed)
    catalog = table.pack.catalog(LANGUAGES[seed % len(LANGUAGES)])
    for state in states[:-1:2]:
        prompt = own_prompt(Match(table.match.rules, state))
        assert prompt.options
        for phrase in (prompt.text, *(option.text for option in prompt.options[:9])):
            assert "{" not in catalog.say(phrase)


def test_nobody_and_nothing_goes_missing(game_id, seed):
    table, states = play(game_id, seed)
    for state in states:
        if isinstance(state, PartnersState):
            check_partners(state, table.pack.deck)
        else:
            check_race(state.standing, table.pack.couples)


def check_race(standing, couples):
    seats = [seat for token in standing.tokens for seat in token.seats]
    assert len(seats) == len(set(seats))
    for token in standing.tokens:
        assert len(token.partners) in ((1, 2) if couples else (0,))
        assert len({standing.people[seat].bot for seat in token.seats}) == 1


def check_partners(state, deck):
    """Sixteen pieces in a possible position, and the whole deck."""
    standing = state.standing
    assert read_position(write_position(standing.position), state.variant.spare_partner) == standing.position
    on_their_way = filter(None, state.gifts) if standing.turn is None else ()
    cards = chain(state.stock, *state.hands, *state.discards, standing.played, on_their_way)
    assert sorted(cards) == sorted(deck.cards)
    assert standing.cards_held == tuple(map(len, state.hands))
