"""Plain races with teams, and with one player alone."""

import pytest

from game.api import GameError, load_game
from game.engine.protocol import Answer, Undo
from game.engine.records import from_json, to_json
from game.packs.loader import load_pack
from game.rules.race.state import RaceState
from game.table.opening import open_table
from game.table.party import Person
from game.table.rematch import sheet_for_a_rematch
from game.table.seating import Entry, sign_up
from game.table.tallies import Counted
from tests.support.packs import board, write_game

TEAMS = ["Anna+Bo+Cy", ("Dan", "Eva")]
CARDS = 'decks: {cards: {cards: [{text: "{player} greets {other}"}]}}'
SPOKEN = 'decks: {cards: {cards: [{text: "{player}?", answer: "Yes"}]}}'


def everywhere(folder, effects, more=""):
    """A race in which every square does this."""
    squares = board(range(60), dict.fromkeys(range(1, 59), "any"))
    game = f"finish: reach\nsquares: {{any: {{do: [{effects}]}}}}\n{more}"
    return write_game(folder, game, {"board.tmx": squares})


def play(match):
    """To the end, and returns the prompts that the game waited for."""
    asked = []
    while match.prompts:
        asked.append(prompt := match.prompts[0])
        match.answer(prompt, prompt.options[0], prompt.seats[-1])
    return asked


def begun(pack, players, bots=0):
    return open_table(pack, sign_up(pack, players.split(","), bots), {}, 1)


def answer(table):
    table.act(table.bot_answer(table.view().prompts[0]))


def teams_at(table):
    standing = table.view().standing
    return ["+".join(standing.labels(token.seats)) for token in standing.tokens]


def arrive(table, name, piece):
    assert table.arrive(Entry(piece, (table.party.add(Person(name)),)), "en")


def test_only_a_plain_race_takes_teams(oca, venner, coppie, partners):
    assert [pack.takes_teams for pack in (oca, venner, coppie, partners)] == [True, False, False, False]


@pytest.mark.parametrize(("language", "name"), [("en", "Team Fox"), ("it", "Team Volpe"), ("da", "Hold Ræv")])
def test_a_team_is_named_after_its_piece_and_any_member_answers(language, name):
    match = load_game("oca").start([*TEAMS, "Finn"], seed=1, language=language, options={"quick": "on"})
    first, *others = play(match)
    assert first.text.startswith(name) and first.seats == (0, 1, 2)
    assert any(prompt.text.startswith("Finn") for prompt in others)
    team = next(one for one in match.result["ranking"] if one["token"] == 0)
    assert (team["holder"], team["partners"], team["came_with"]) == ("Anna", ["Bo", "Cy"], [])


@pytest.mark.parametrize(
    ("game", "players", "bots", "reason"),
    [
        ("oca", ["Anna+", "Bo"], 0, "lacks a name"),
        ("oca", ["+".join("A" * 32), "Bo"], 0, "room for 32"),
        ("oca", [], 1, "not 1"),
        ("venner", ["Anna"], 0, "not 1"),
        ("venner", TEAMS, 0, "not one name"),
    ],
)
def test_what_cannot_start(game, players, bots, reason):
    with pytest.raises(GameError, match=reason):
        load_game(game).start(players, bots=bots)


def test_cards_go_round_the_team_and_name_somebody_from_another(tmp_path):
    asked = play(load_game(everywhere(tmp_path, "draw: cards", CARDS)).start(TEAMS, seed=1))
    cards = [one.text.split(" greets ") for one in asked if one.kind == "card" and 0 in one.seats]
    assert [player for player, _ in cards[:7]] == ["Anna", "Bo", "Cy", "Anna", "Bo", "Cy", "Anna"]
    assert {other for _, other in cards} == {"Dan", "Eva"}


def test_team_mates_neither_guess_nor_judge(tmp_path):
    match = load_game(everywhere(tmp_path, "quiz: cards", SPOKEN)).start(
        TEAMS, seed=1, options={"play-along": "on"}
    )
    match.answer(match.prompts[0], "throw")
    assert [(one.kind, one.seats) for one in match.prompts] == [
        ("quiz", (0, 1, 2)),
        ("guess", (3,)),
        ("guess", (4,)),
    ]
    match.answer(match.prompts[0], "show")
    assert (match.prompts[0].kind, match.prompts[0].seats) == ("verdict", (3, 4))


def test_a_card_for_somebody_who_leaves_goes_to_the_next(tmp_path):
    pack = load_pack(everywhere(tmp_path, "draw: cards", CARDS))
    table = begun(pack, "Anna+Bo+Cy,Dan")
    answer(table)
    table.depart([0])
    assert pack.catalog("en").say(table.view().prompts[0].text) == "Bo greets Dan"


def test_a_throw_counts_for_the_whole_team_until_it_is_undone(oca):
    table = begun(oca, "Anna+Bo,Cy")
    table.act(Answer(table.view().prompts[0].id, 1, "throw"))
    assert [table.tallies.of(one.person, Counted.DICE) for one in table.people] == [2, 2, 0]
    assert from_json(to_json(table.match.state), RaceState) == table.match.state
    table.act(Undo())
    assert not any(table.tallies.of(one.person, Counted.DICE) for one in table.people)


def test_a_latecomer_takes_a_bots_seat_then_a_free_piece_then_joins_the_smallest_team(oca):
    table = begun(oca, "A+B,C+D,E+F,G+H", bots=1)
    for name, piece in zip("XYZ", ("bat", "moka", "bear"), strict=True):
        arrive(table, name, piece)
    assert teams_at(table) == ["A+B", "C+D", "E+F", "G+H", "X+Z", "Y"]


def test_a_bot_stands_in_only_for_the_last_of_a_team(oca):
    table = begun(oca, "Anna+Bo+Cy,Dan")
    table.depart([0])
    assert teams_at(table) == ["Bo+Cy", "Dan"] and table.view().prompts[0].seats == (1, 2)
    table.depart([1, 2])
    assert [(one.label, one.stand_in) for one in table.present] == [("Bo", True), ("Dan", False)]
    table.arrive(Entry("owl", (table.person(2),)), "en")
    assert teams_at(table) == ["Cy", "Dan"]


def test_whoever_lent_a_team_its_piece_comes_back_to_it_and_a_rematch_keeps_the_teams(oca):
    table = begun(oca, "Anna+Bo+Cy,Dan")
    table.depart([0])
    table.arrive(Entry("fox", (table.person(0),)), "en")
    sheet, is_complete = sheet_for_a_rematch(table)
    assert is_complete
    assert [(one.piece, one.names) for one in sheet.entries] == [
        ("fox", ("Bo", "Cy", "Anna")),
        ("frog", ("Dan",)),
    ]


@pytest.mark.parametrize(
    ("effects", "decks", "kinds"),
    [
        ("draw: cards", CARDS, {"card"}),
        ("quiz: cards", SPOKEN, {"quiz", "verdict"}),
        ("trade: choice", "", set()),
        ("vote, move: 1", "", set()),
        ("hold", "", set()),
    ],
)
def test_one_player_practises_until_they_finish(tmp_path, effects, decks, kinds):
    match = load_game(everywhere(tmp_path, effects, decks)).start(["Anna"], seed=1)
    asked = play(match)
    assert {one.kind for one in asked} == {"throw", *kinds}
    assert {one.text for one in asked if one.kind == "card"} <= {"Anna greets an imaginary friend"}
    assert [(one["place"], one["square"]) for one in match.result["ranking"]] == [(1, 59)]
