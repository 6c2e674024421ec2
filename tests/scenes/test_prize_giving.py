"""The ending of a race that is won on counters, and the pages that explain one."""

import re

import pytest

from game.arcade.input.buttons import Button
from game.engine.records import replace
from game.language.files import LANGUAGES
from game.rules.race.host import CallLastRound
from game.scenes.front.lobby import LobbyScreen
from game.scenes.host.moving import MovingOverlay
from game.scenes.play.scene import TableScene
from game.scenes.race.endings.prize_giving import PrizeGiving
from game.scenes.race.endings.score_table import ScoreTable
from tests.support.packs import keys_of, problems_of, write_game
from tests.support.screen import faults_of, labels_on, play_to_the_end, sprites_on, words_on
from tools.tour import CROWD

KINDS = ("ticket", "jackpot", "ghost", "pickpocket", "cannon", "fortune", "barker")
IDLE_LOOP = "format: 1\nmap: maps/giostra.tmx\nround_limit: 1\nsquares:\n" + "".join(
    f"  {kind}: {{color: blue}}\n" for kind in KINDS
)
"""Nothing happens on its squares, so the game ends with what a test has handed out."""
TWO = "counters: {stars: ⭐, coins: 🪙}\nmost_wins: [stars, coins]\n"
SIX = "counters: {a: 🍎, b: 🍌, c: 🥕, d: 🍩, e: 🥚, f: 🐟}\n"
SIX_IN_ORDER = SIX + "most_wins: [a, b, c, d, e, f]\n"
METER = "meter: {title: Steam, icon: 🔥, top: 3}\n"
NAMES = ("Anna", "Bo", "Carla", "Dan")


@pytest.fixture
def ended(console, tmp_path):
    """Plays a pack to its ending, in which each token has these counters."""

    def play(game, held, *arguments, names=NAMES, couples=False, head=IDLE_LOOP):
        players = f"players: {{max: 10, couples: {couples}}}\n"
        folder = write_game(tmp_path / "own", players + game, head=head)
        names = ",".join(names[: len(held)])
        driver = console("play", str(folder), "--players", names, "--seed", "1", "--mute", *arguments)
        match = driver.top(TableScene).table.match
        standing = match.state.standing
        for token, counts in zip(standing.tokens, held, strict=True):
            standing = standing.with_token(
                token.id, counters=tuple(zip(dict(token.counters), counts, strict=True))
            )
        match.state = replace(match.state, standing=standing)
        play_to_the_end(driver)
        return driver

    return play


def still_in(ceremony):
    return [one.token.id for one in ceremony.contenders if one.is_in]


def faults_on(driver):
    faults = []
    for larger in (True, False):
        driver.flow.console.change(larger_text=larger)
        faults += faults_of(driver.loop.display.canvas, labels_on(driver))
    return faults


@pytest.mark.exhaustive
def test_players_drop_out_and_the_next_counter_settles_a_tie(ended):
    driver = ended(TWO, [(1, 50), (3, 7), (0, 0), (3, 12)])
    ceremony = driver.top(PrizeGiving)
    assert still_in(ceremony) == [0, 1, 2, 3] and "wins" not in words_on(driver)
    driver.until(lambda: len(still_in(ceremony)) < 4)
    assert still_in(ceremony) == [0, 1, 3]
    driver.until(lambda: ceremony.is_drumming)
    assert still_in(ceremony) == [1, 3]
    assert "It’s a tie!" in words_on(driver) and words_on(driver).count("7 🪙") == 2
    driver.until(lambda: ceremony.is_decided)
    assert still_in(ceremony) == [3] and "Dan wins!" in words_on(driver) and "12 🪙" in words_on(driver)
    driver.until(lambda: driver.showing(ScoreTable))
    shown = words_on(driver)
    assert "Level on ⭐, and ahead on 🪙" in shown and "Square" not in shown
    assert "Dan\n3\n12\nBo\n3\n7\nAnna\n1\n50\nCarla\n0\n0" in shown
    driver.choose("again")
    driver.top(TableScene)


@pytest.mark.parametrize(
    ("game", "held", "words"),
    [
        (TWO, [(2, 5), (2, 5), (1, 9)], "Anna and Bo share the win!"),
        (TWO, [(0, 0)] * 4, "4 share the win!"),
        (TWO, [(999, 0), (998, 999)], "The most ⭐"),
        (TWO, [(4, 1)], "Well practised, Anna!"),
        (SIX, [(9, 0, 0, 0, 0, 0), (2, 2, 2, 2, 2, 0)], "Bo wins!\nIn a single round · The most in all"),
        (SIX_IN_ORDER, [(99,) * 6, (*(99,) * 5, 98)], "Anna wins!"),
    ],
)
def test_the_count_is_short_and_agrees_with_the_rules(ended, game, held, words):
    driver = ended(game, held)
    ceremony = driver.top(PrizeGiving)
    driver.until(lambda: driver.showing(ScoreTable), seconds=10.5)
    assert still_in(ceremony) == [one.token.id for one in ceremony.contenders if one.token.place == 1]
    assert words in words_on(driver)


@pytest.mark.parametrize(
    ("game", "held", "words"),
    [
        (TWO + "after_each_round: [if: {has: {coins: 5}, then: [win]}]", [(9, 0), (0, 5)], "Bo wins!"),
        (TWO + METER + "after_each_round: [meter: 3]", [(0, 0), (9, 9)], "Steam: the first to fill it"),
        ("", [(), (), ()], "3 share the win!"),
    ],
)
def test_nothing_is_counted_where_counting_did_not_decide(ended, game, held, words):
    driver = ended(game, held)
    driver.top(ScoreTable)
    assert words in words_on(driver) and "The most" not in words_on(driver)


def test_a_press_skips_the_count_but_not_the_one_that_ended_the_game(ended):
    driver = ended(TWO, [(1, 0), (2, 0)])
    driver.press(Button.CONFIRM)
    driver.top(PrizeGiving)
    driver.wait(1)
    driver.press(Button.CONFIRM, Button.CONFIRM)
    driver.top(ScoreTable)


def test_it_goes_by_itself_at_instant_speed_and_when_nobody_attends(ended):
    driver = ended(TWO, [(1, 0), (2, 0)], "--speed", "instant")
    driver.wait(0.1)
    driver.top(ScoreTable)
    driver = ended(TWO, [(1, 0), (2, 0)], "--exit-at-end")
    driver.until(lambda: not driver.loop.running, seconds=16)


def test_under_reduced_motion_the_drumroll_stands_still(ended):
    driver = ended(TWO, [(1, 0), (2, 0)])
    driver.flow.console.change(reduced_motion=True)
    driver.until(lambda: driver.top(PrizeGiving).is_drumming)
    driver.wait(0.1)
    before = driver.picture().get_buffer().raw
    driver.wait(0.5)
    assert driver.picture().get_buffer().raw == before


COUPLES = [f"{CROWD[n]}+{CROWD[n + 10]}" for n in range(10)]
TEAMS = ["+".join([CROWD[n]] * (3 + (n < 2))) for n in range(10)]
CROWDS = {
    "ten": (TWO, [(999 - n // 2, 999 - n) for n in range(10)], {"names": CROWD}),
    "six counters": (SIX + METER, [(999 - n // 2,) * 6 for n in range(10)], {"names": CROWD}),
    "couples": (TWO, [(n // 2, 3) for n in range(10)], {"names": COUPLES, "couples": True}),
    "teams": (TWO, [(n, 0) for n in range(10)], {"names": TEAMS}),
    "two teams": (TWO, [(3, 1), (3, 0)], {"names": ["+".join(CROWD[:16]), "+".join(CROWD[5:])]}),
    "all level": (TWO, [(0, 0)] * 10, {"names": CROWD}),
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("crowd", CROWDS)
def test_the_most_people_and_the_largest_numbers_fit(ended, crowd, code):
    game, held, seats = CROWDS[crowd]
    driver = ended(game, held, "--lang", code, "--speed", "fast", **seats)
    ceremony, faults = driver.top(PrizeGiving), faults_on(driver)
    for moment in (
        lambda: ceremony.is_drumming,
        lambda: ceremony.is_decided,
        lambda: driver.showing(ScoreTable),
    ):
        driver.until(moment)
        faults += faults_on(driver)
    assert faults == []


@pytest.mark.exhaustive
def test_the_pictures_of_the_rules_have_the_packs_own_figures(console, tmp_path):
    game = TWO + (
        "prize: {title: The shop, icon: ⭐, do: [buy: {price: {coins: 7}, then: [gain: stars]}]}\n"
        "after_each_round: [contest: {first: [gain: {coins: 9}], others: [gain: {coins: 3}]}]"
    )
    driver, shown = console("play", str(write_game(tmp_path / "own", game, head=IDLE_LOOP))), ""
    driver.choose("how")
    while not driver.showing(LobbyScreen):
        driver.wait(1.9)
        shown += words_on(driver)
        assert faults_on(driver) == []
        driver.press(Button.CONFIRM)
    assert all(words in shown for words in ("Coins", "7 🪙 ➡️ +1 ⭐", "+9 🪙", "+3 🪙"))


@pytest.mark.parametrize("head", [IDLE_LOOP, "format: 1\nmap: board.tmx\n"], ids=["loop", "line"])
def test_a_page_may_name_a_picture_of_what_the_pack_has_not(console, tmp_path, head):
    pictures = ("counters", "prize", "fork", "contest", "finish", "podium", "meter")
    pages = "how_to_play:\n" + "".join(
        f"  - {{picture: {one}, title: {one}, text: Words}}\n" for one in pictures
    )
    driver = console("play", str(write_game(tmp_path / "own", pages, head=head)))
    driver.choose("how")
    for picture in pictures:
        driver.wait(1.9)
        assert picture in words_on(driver) and len(sprites_on(driver)) > 20
        driver.press(Button.CONFIRM)


@pytest.mark.parametrize(
    "game",
    [
        "counters: {stars: {title: WORDS}}",
        "counters: {stars: ⭐}\nprize: {title: WORDS, do: [gain: stars]}",
        "counters: {stars: ⭐}\nprize: {title: Shop, help: WORDS, do: [gain: stars]}",
    ],
)
def test_check_tries_the_words_of_counters_and_prizes(tmp_path, game):
    assert problems_of(write_game(tmp_path / "short", game.replace("WORDS", "Brief"))) == ()
    assert keys_of(
        problems_of(write_game(tmp_path / "long", game.replace("WORDS", "far too long " * 12)))
    ) == ["no_fit"]


def test_the_lobby_counts_rounds_and_a_step_to_the_right_is_a_longer_game(console):
    driver = console("play", "giostra")
    usual = int(re.search(r"2 players · (\d+) rounds · about 30 minutes", words_on(driver))[1])
    driver.choose("options")
    driver.press(Button.RIGHT, Button.BACK)
    assert int(re.search(r"(\d+) rounds · about 45 minutes", words_on(driver))[1]) > usual


@pytest.mark.exhaustive
def test_the_host_steers_a_piece_by_the_compass_where_the_road_forks(console):
    driver = console("play", "giostra", "--players", "Anna,Bo", "--seed", "1", "--mute")
    table = driver.await_turn().table
    driver.press(Button.PAUSE)
    driver.choose("host")
    driver.go_to("last_round")
    assert "Whoever has the most 🏵️ then wins." in words_on(driver)
    driver.choose("move")
    driver.top(MovingOverlay)
    driver.press(Button.CONFIRM, Button.LEFT, Button.UP, Button.CONFIRM)
    assert table.view().standing.tokens[0].square in table.board.race.track.predecessors[0]
    table.act(CallLastRound())
    driver.until(lambda: "counting begins" in words_on(driver), seconds=10)
