"""What every shipped game must pass, under random answers and random commands from the host."""

import json
import random
from functools import cache
from itertools import pairwise

import pytest

from game.engine.match import Match
from game.engine.protocol import Answer, Refused, Undo, legal_answers
from game.engine.records import from_json, to_json
from game.language.catalog import LANGUAGES, Catalog
from game.packs.loader import load_pack, shipped_games
from game.rules.people import LEVELS, Comfort
from game.rules.race import host
from game.rules.race.state import SWAP_RULES
from game.table import options
from game.table.seating import Entry, free_piece, seat, sign_up
from game.table.table import Table

MOST_ACTIONS = 3000
load_once = cache(load_pack)
pytestmark = [pytest.mark.parametrize("game_id", shipped_games()), pytest.mark.parametrize("seed", range(12))]


def command(table, chance):
    standing = table.view().standing
    seats = [seat for token in standing.racing for seat in token.seats]
    some = tuple(chance.sample(seats, min(len(seats), chance.randint(1, 2))))
    late = Entry(free_piece(token.piece for token in standing.tokens), ("Late",) * chance.randint(1, 2))
    comfort = Comfort(chance.random() < 0.3, chance.random() < 0.5, chance.choice(LEVELS))
    return chance.choice(
        [
            Undo(),
            host.SetSwapRule(chance.choice(SWAP_RULES)),
            host.CallLastRound(chance.random() < 0.15),
            host.SetComfort(some, comfort),
            host.Join(*seat([late], Catalog("en"), (person.label for person in standing.people))),
            host.Leave(some),
        ]
    )


@cache
def play(game_id, seed):
    """The table at the end, and every state on the way."""
    pack, chance = load_once(game_id), random.Random(seed)
    total = chance.choice(pack.couples)
    people = ["A+B+C", *["A+B"] * 9][seed % 2 :][: chance.randint(1, total)]
    chosen = {name: chance.choice(choices) for name, choices in options.offered(pack).items()}
    table = Table(pack, seat(sign_up(people, total - len(people), pack.couples), Catalog("en")), chosen, seed)
    states = [table.match.state]
    while (prompts := table.view().prompts) and len(states) < MOST_ACTIONS:
        answers = legal_answers(prompts, chance.choice(chance.choice(prompts).seats))
        if seed % 3 and chance.random() < 0.12:
            try:
                table.act(command(table, chance))
            except Refused:
                assert table.match.state is states[-1]
                continue
        else:
            table.act(chance.choice(answers))
        states.append(table.match.state)
    return table, states


def test_it_ends_with_an_outcome(game_id, seed):
    table, states = play(game_id, seed)
    assert table.match.outcome is not None
    assert all(table.match.rules.outcome(state) is None for state in states[:-1])


def test_an_illegal_action_changes_nothing(game_id, seed):
    table, states = play(game_id, seed)
    for state in states[:-1:3]:
        match, prompt = Match(table.match.rules, state), state.prompts[0]
        seat, option = prompt.seats[0], prompt.options[0].id
        bystander = next(n for n in range(99) if n not in prompt.seats)
        for action in (
            Answer(prompt.id - 1, seat, option),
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
    log = from_json(json.loads(json.dumps(to_json(tuple(table.match.log)))))
    replay = Match(table.match.rules, states[0])
    for action, expected in zip(log, states[1:], strict=True):
        replay.act(action)
        assert replay.state == expected


def test_state_survives_json(game_id, seed):
    for state in play(game_id, seed)[1][::2]:
        assert from_json(json.loads(json.dumps(to_json(state)))) == state


def test_a_prompt_id_never_comes_back(game_id, seed):
    asked = [state.prompts[0] for state in play(game_id, seed)[1][:-1]]
    for earlier, later in pairwise(asked):
        assert later == earlier or later.id > earlier.id


def test_everybody_has_one_token_and_company(game_id, seed):
    for state in play(game_id, seed)[1]:
        standing = state.standing
        seats = [seat for token in standing.tokens for seat in token.seats]
        assert len(seats) == len(set(seats))
        for token in standing.tokens:
            assert len(token.partners) in (1, 2)
            assert len({standing.people[seat].bot for seat in token.seats}) == 1


def test_every_prompt_can_be_said(game_id, seed):
    table, states = play(game_id, seed)
    catalog = Catalog(LANGUAGES[seed % len(LANGUAGES)], table.pack.strings)
    for prompt in (prompt for state in states for prompt in state.prompts):
        for phrase in (prompt.text, *(option.text for option in prompt.options)):
            assert "{" not in catalog.say(phrase)
