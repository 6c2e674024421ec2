"""A party that is too large for a race plays it in teams. One person can play it alone."""

import pytest

from game.arcade.input.buttons import Button
from game.scenes.front.lobby import LobbyScreen
from tests.support.packs import write_game
from tests.support.screen import words_on


def crowd(count):
    return ",".join(f"P{number}" for number in range(count))


def teams(lineup):
    return [[one.label for one in unit] for unit in lineup.seats]


def shows(party, words):
    return words in words_on(party.driver)


@pytest.mark.parametrize(
    ("singles", "sizes"), [(0, [2, 1, 1, 1, 1, 1]), (6, [3, 2, 2, 2, 2, 2]), (25, [6, 6, 5, 5, 5, 5])]
)
def test_teams_are_even_and_keep_those_who_came_together(gather, singles, sizes):
    lineup = gather("party", "--players", f"{crowd(singles)},A+B,C+D,E+F+G").set_up("oca")
    assert list(map(len, lineup.seats)) == sizes and not lineup.unseated
    for group in ("AB", "CD", "EFG") if singles else ():
        assert any(set(group) <= set(team) for team in teams(lineup))


@pytest.mark.parametrize(("people", "sizes"), [(3, [1, 1, 1]), (4, [2, 2]), (7, [3, 2, 2])])
def test_a_pack_can_ask_for_teams(gather, tmp_path, people, sizes):
    folder = write_game(tmp_path / "quiz", "players: {teams: yes}")
    lineup = gather("party", "--players", crowd(people), "--games", str(folder)).set_up("quiz")
    assert list(map(len, lineup.seats)) == sizes


@pytest.mark.exhaustive
def test_the_host_moves_somebody_and_each_of_a_team_gets_its_stars(gather):
    party = gather("party", "--phones", "--players", crowd(12), "--seed", "1")
    lineup = party.set_up("oca")
    assert shows(party, "6 teams")
    party.driver.choose("seat-1", *(f"person-{party.member(name).id}" for name in ("P7", "P0")))
    assert teams(lineup)[:2] == [["P0", "P6", "P7"], ["P1"]]
    phone = party.arrive("Late")
    party.until(lambda: phone.view["note"] == "You are in Team Frog, with P1.")
    party.start()
    party.until(lambda: phone.view.get("note") == "You are in Team Frog.")
    assert shows(party, "Team Fox")
    party.play_to_the_ending()
    ranked = [party.table.view().standing.labels(token.seats) for token in party.table.ranking()]
    party.leave_the_ending()
    assert [{party.stars[name] for name in team} for team in ranked] == [{5}, {3}, {2}, {1}, {1}, {1}]


def test_teams_follow_who_is_here_and_outlast_a_restart(gather):
    party = gather("party", "--phones", "--players", crowd(11), "--seed", "1")
    party.start("oca")
    party.arrive("Late")
    party.until(lambda: "Late" in party.playing)
    party.card_of("P0")
    party.driver.choose("leave")
    party.back_to_the_game()
    standing = party.table.view().standing
    assert [standing.labels(standing.tokens[n].seats) for n in (0, 5)] == [("P6",), ("P5", "Late")]
    assert gather("resume").table.view().standing == standing


def test_the_hosts_tools_work_on_teams(gather):
    party = gather("play", "oca", "--players", "Anna+Bo+Cy,Dan+Eva", "--seed", "1")
    for lines in (("leave", "seat-1", "done"), ("join", "done")):
        party.driver.await_turn()
        party.driver.press(Button.PAUSE)
        party.driver.choose("host", *lines)
    assert [token.seats for token in party.table.view().standing.tokens] == [(0, 2), (3, 4), (5,)]


@pytest.mark.exhaustive
def test_the_lobby_can_be_reduced_to_one_who_plays_to_the_finish(gather):
    party = gather("play", "oca", "--seed", "1")
    sheet = party.driver.top(LobbyScreen).sheet
    assert len(sheet.entries) == 2
    party.driver.choose("couple-1", "remove")
    assert shows(party, "Practice")
    party.driver.choose("start")
    while not party.driver.flow.games.session:
        party.driver.choose("next")
    party.play_to_the_ending(in_one_round=False)
    assert shows(party, "made it!")
