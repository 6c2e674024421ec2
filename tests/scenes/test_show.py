"""How a game looks, moves and sounds."""

import math
from itertools import chain, combinations, pairwise

import pygame
import pytest

from game.arcade.audio import Audio
from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import KEYBOARD, Button
from game.arcade.loop import STEP
from game.engine.protocol import Event
from game.engine.records import kinds_of, tag_of
from game.rules.people import Comfort
from game.rules.race.finish import Ranked
from game.rules.race.host import SetComfort
from game.rules.race.lending import TurnLent, TurnReturned
from game.rules.race.letters import LettersSealed
from game.rules.race.movement import Landed, Moved
from game.rules.race.turns import Thrown, TurnBegan
from game.scenes.kit.characters import POSES, Character
from game.scenes.play.scene import TableScene
from game.table.guesses import GuessesShown
from game.table.pieces import CHARACTERS, PIECES, character_of
from tests.support import edit
from tests.support.packs import write_game
from tests.support.screen import play_to_the_end, play_until
from tools.benchmark.response import responses
from tools.colour_vision import VISIONS, lab
from tools.driver import keyboard

_FIRST_SIX = ", ".join(f"{n}: first" for n in range(1, 7))
_RACES_WITH_EVERY_EFFECT = (
    f"""
finish: stay
meeting: retreat
meter: {{title: Stars, top: 30}}
decks: {{quiz: {{cards: [{{text: Why, answer: Because}}]}}, open: [Why not]}}
players: {{max: 4}}
special_throws: [{", ".join(f"{{throw: [{n}], at: 0, title: Off}}" for n in range(1, 7))}]
squares: {{first: {{do: [meter: 1, quiz: quiz, agree: open, jump: 19, hold: 2]}}}}
at: {{{_FIRST_SIX}}}
""",
    """
chain: yes
meeting: bump
squares: {first: {do: [jump: 9]}, last: {do: [jump: 20]}}
at: {1: first, 2: first, 3: first, 4: first, 5: first, 6: last, 9: {do: [jump: 8]}, 8: {do: [jump: 9]},
  10: last, 11: last, 12: last, 13: last, 14: last, 15: last}
""",
    f"""
round_limit: 2
counters: {{coins: 🪙, gems: 💎}}
most_wins: coins
decks: {{quiz: {{cards: [{{text: Why, answer: Because, wrong: [So]}}]}}}}
prize: {{title: Stall, icon: 💎, at: [1, 2], do: [move_prize]}}
after_last_round: [contest: {{first: [gain: coins]}}, for: {{who: everybody, then: [gain: coins]}}]
squares:
  first:
    passing: [gain: coins]
    do:
      - take: {{what: gems}}
      - for: {{who: others, then: [move: +1]}}
      - buy: {{price: gems, then: [gain: coins]}}
      - quiz: {{deck: quiz, who: everybody}}
at: {{{_FIRST_SIX}}}
""",
)
COUPLES = ("--players", "Anna+Bo,Carla+Dan,Eva+Finn", "--seed", "1", "--mute")


def small(driver):
    """Only so that thousands of frames are quick to draw."""
    driver.flow.console.change(windowed=True)
    pygame.display.set_mode((480, 270))
    for _ in range(14):
        driver.picture()
    return driver


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGBX")


def brightness(driver, area=None):
    picture = driver.picture()
    return sum(pygame.transform.average_color(picture, area or picture.get_rect())[:3]) / 3


@pytest.mark.exhaustive
def test_every_event_has_a_sound_and_changes_the_screen(console, monkeypatch, own_game):
    """The scenery's own time stands still, so that only the show can change a pixel."""
    sounds, heard, seen = [], set(), set()
    monkeypatch.setattr(Audio, "play", lambda _, name, **__: sounds.append(name))

    def watch(driver, meddle=lambda: None):
        scene = small(driver).top(TableScene)
        monkeypatch.setattr(scene.timeline, "step", lambda _: None)
        script_for = scene.director.script_for

        def filmed(event):
            kind, count = type(event), len(sounds)
            before = kind not in seen and pixels(driver)
            for wait in chain(script_for(event), [0]):
                seen.update([kind] * (callable(wait) and pixels(driver) != before))
                yield wait
                heard.update([kind] * (len(sounds) > count))
                seen.update([kind] * (kind in seen or pixels(driver) != before))

        monkeypatch.setattr(scene.director, "script_for", filmed)
        meddle()
        play_to_the_end(driver)

    def settle(driver):
        driver.await_turn()
        driver.press(Button.PAUSE)
        driver.choose("host", "rename", "seat-0")
        driver.type("Zed")
        driver.choose("done")
        driver.press(Button.BACK)
        driver.choose("move")
        driver.press(Button.CONFIRM, Button.RIGHT, Button.CONFIRM)
        driver.await_turn()
        driver.press(Button.PAUSE)
        driver.choose("host", "skip")

    def hand_over():
        while driver.await_turn().prompt.kind == "give":
            driver.play_a_press()
        settle(driver)
        driver.press(Button.PAUSE)
        driver.choose("host", "bots", "seat-0")
        driver.press(*[Button.BACK] * 3)

    def meddle():
        driver.await_turn()
        for way in (["swaps"] * 3, ["last_round"] * 2):
            driver.press(Button.PAUSE)
            driver.choose("host", *way, "done", "resume")
        driver.press(Button.PAUSE)
        driver.choose("host", "join", "done")
        settle(driver)
        play_until(driver, lambda race: "pass" in [item.id for item in race.menu.items])
        driver.choose("pass")

    def let_a_vote_lapse():
        race = play_until(driver, lambda race: race.prompt and race.prompt.kind == "vote")
        race.table.claim([0], KEYBOARD.id)  # With two devices there is a clock.
        driver.until(lambda: not race.prompt)
        race.table.claim([0], None)

    def turn_a_guest_away():
        table = driver.await_turn().table
        for seat in (0, 2):
            table.act(SetComfort(seat, Comfort(stay_together=True)))
        driver.press(Button.PAUSE)
        driver.choose("host", "last_round", "join", "size", "done")
        for _ in range(2):
            driver.await_turn()
            driver.press(Button.RIGHT)

    def change_the_players(*ways):
        for way in ways:
            driver.await_turn()
            driver.press(Button.PAUSE)
            driver.choose("host", *way)

    edit(
        own_game / "game.yaml",
        "{draw: {deck: baci, giver: holder}}",
        "{trade: ahead}, {trade: ahead}, {trade: ahead}, {skip: 1}, throw_again",
    )
    driver = console("play", str(own_game), *COUPLES, "--speed", "fast", "--option", "board=short")
    watch(driver, meddle)
    watch(
        console(
            "play", "coppie", "--players", "A+B", "--bots", "1", "--seed", "1", "--speed", "fast", "--mute"
        )
    )
    driver = console("play", "venner", "--players", "A,B,C", "--seed", "1", "--speed", "fast", "--mute")

    def start_and_leave():
        driver.await_turn()
        driver.choose("dice")
        change_the_players(("leave", "seat-0", "done"))

    watch(driver, start_and_leave)
    driver = console(
        "play", "oca", "--players", "A", "--bots", "1", "--seed", "1", "--speed", "fast", "--mute"
    )
    watch(driver, lambda: change_the_players(("join", "done"), ("last_round", "done", "resume")))
    driver = console(
        "play", "partners", "--players", "A", "--bots", "3", "--seed", "1", "--speed", "fast", "--mute"
    )
    watch(driver, hand_over)
    for number, rules in enumerate(_RACES_WITH_EVERY_EFFECT):
        folder = str(write_game(own_game.parent / str(number), rules))
        watch(console("play", folder, "--players", "A,B,C", "--seed", "1", "--speed", "fast", "--mute"))
    driver = console("play", "coppie", "--players", "A+B,C+D", "--seed", "1", "--speed", "fast", "--mute")
    watch(driver, turn_a_guest_away)
    folder = str(
        write_game(own_game.parent / "votes", f"squares: {{first: {{do: [vote]}}}}\nat: {{{_FIRST_SIX}}}")
    )
    driver = console("play", folder, "--players", "A,B", "--seed", "1", "--speed", "fast", "--mute")
    watch(driver, let_a_vote_lapse)
    heard |= {TurnLent, TurnReturned}  # They only move the mark in the roster.
    public = {kind for kind in kinds_of(Event) if tag_of(kind) and kind.__module__.startswith("game.")}
    public -= {GuessesShown, LettersSealed}  # They need phones, and `tests/along/test_shown.py` watches them.
    public.remove(Ranked)  # The prize-giving tells it, and the board must not give it away.
    assert (public - heard, public - seen) == (set(), set())


@pytest.mark.exhaustive
def test_a_plain_turn_takes_under_four_seconds_from_press_to_the_next_press(console):
    driver = console("play", "coppie", *COUPLES, "--option", "swaps=off")
    lengths = {}
    while race := driver.await_turn():
        started, told = race.timeline.time, len(race.table.events)
        driver.play_a_press()
        happened = race.table.events[told:]
        if [type(event) for event in happened] == [
            Thrown,
            Moved,
            Landed,
            TurnBegan,
        ]:
            driver.await_turn()
            lengths[happened[0].pips] = race.timeline.time - started
    assert (6,) in lengths
    assert max(lengths.values()) < 4


def test_a_spotlight_follows_the_moving_piece_and_the_board_is_lit_again_for_a_decision(console):
    driver = console("play", "venner", "--players", "A,B", "--seed", "1", "--mute")
    race = play_until(driver, lambda race: race.mode == "throwing")
    far, start = (1500, 200, 200, 200), race.show.pieces.where(race.show.standing.turn)
    near = (start.x - 10, start.y + 8, 20, 16)
    before = [brightness(driver, area) for area in (far, near)]
    driver.press(Button.CONFIRM)
    driver.wait(1)
    assert brightness(driver, far) < before[0] * 0.75
    assert brightness(driver, near) > before[1] * 0.95
    play_until(driver, lambda race: race.mode == "throwing")
    driver.wait(0.1)
    assert brightness(driver, far) == pytest.approx(before[0], rel=0.15)


@pytest.mark.exhaustive
@pytest.mark.parametrize("speed", ["normal", "fast", "instant"])
@pytest.mark.parametrize("game", ["coppie", "venner"])
def test_even_when_hurried_the_screen_flashes_no_more_than_three_times_a_second(console, game, speed):
    driver = small(console("play", game, "--bots", "4", "--seed", "1", "--speed", speed, "--mute"))
    keyboard(Button.HURRY, True)
    turns, extreme, rising = [], brightness(driver), True
    for frame in range(420):
        driver.frame()
        if not driver.showing(TableScene):
            break
        level = brightness(driver)
        if (level > extreme) == rising:
            extreme = level
        elif abs(level - extreme) > 255 * 0.1:
            turns.append(frame * STEP)
            extreme, rising = level, not rising
    # A flash is a change and its opposite, so a fourth would be the eighth turn.
    assert all(last - first >= 1 for first, last in zip(turns, turns[7:], strict=False))


@pytest.mark.exhaustive
def test_every_press_shows_in_the_next_frame(console):
    assert {shown for shown, _ in responses(console("--resolution", "720p", "--mute"), pause=0)} == {True}


def test_a_slow_machine_drops_frames_and_not_game_time(console):
    def moment(fps):
        driver = console("play", "coppie", "--bots", "3", "--seed", "1", "--mute")
        for _ in range(fps * 20):
            driver.loop.update(1 / fps)
        race = driver.top(TableScene)
        return (
            race.show.standing.tokens,
            race.show.standing.turn,
            race.show.news,
            round(race.show.tempo.time, 3),
        )

    assert moment(5) == moment(60)


@pytest.mark.exhaustive
def test_with_reduced_motion_a_screen_that_waits_stands_still(console):
    def moving(driver):
        frames = [driver.wait(0.23) or pixels(driver) for _ in range(10)]
        return sum(one != other for one, other in pairwise(frames))

    for arguments in ((), ("play", "coppie", *COUPLES), ("play", "partners", "--players", "A,B,C,D")):
        driver = console(*arguments, "--resolution", "720p")
        driver.wait(3)
        driver.flow.console.change(reduced_motion=False)
        assert moving(driver) == 9
        driver.flow.console.change(reduced_motion=True)
        while driver.loop.draw(still=True):  # The scenery takes a few frames to come to rest.
            driver.frame()
        assert moving(driver) == 0


def test_the_music_ducks_under_a_big_moment_and_comes_back(console):
    driver = console("play", "coppie", *COUPLES[:-1])
    race = play_until(driver, lambda race: race.prompt and race.prompt.kind == "swap")
    driver.wait(5)
    usual = pygame.mixer.music.get_volume()
    driver.choose("swap")
    driver.wait(0.4)
    assert pygame.mixer.music.get_volume() < usual / 3
    driver.until(lambda: race.asking)
    driver.wait(2)
    assert pygame.mixer.music.get_volume() == usual


@pytest.fixture
def thumbnails(console):
    console()
    canvas = Canvas(pygame.Surface((1920, 1080)))
    return lambda piece, pose="idle", size=24: canvas.picture(Character(piece, size, pose)).flattened()


def test_a_dozen_characters_differ_in_outline_and_each_has_four_poses(thumbnails):
    outlines = [pygame.mask.from_surface(thumbnails(piece, size=100)) for piece in CHARACTERS]
    for one, other in combinations(outlines, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.86
    looks = {pygame.image.tobytes(thumbnails(piece, pose), "RGBA") for piece in CHARACTERS for pose in POSES}
    assert len(looks) == 48


@pytest.mark.exhaustive
@pytest.mark.parametrize("vision", VISIONS)
def test_pieces_stay_distinct_without_one_kind_of_cone(thumbnails, vision):
    def seen(piece):
        picture = thumbnails(piece)
        dots = (picture.get_at((x, y)) for y in range(24) for x in range(24))
        return [lab(dot, vision) if dot.a > 128 else None for dot in dots]

    looks = {piece: seen(piece) for piece in PIECES}
    for one, other in combinations(PIECES, 2):
        dots = list(zip(looks[one], looks[other], strict=True))
        if one not in CHARACTERS and character_of(one) == character_of(other):
            dots = dots[: 24 * 8]  # Below their hats, the two are the same character.
        apart = [math.dist(a, b) if a and b else 50 for a, b in dots if a or b]
        assert sum(apart) / len(apart) > 25, (one, other)


@pytest.mark.parametrize("vision", [None, *VISIONS])
def test_squares_stay_distinct_by_colour_and_never_by_colour_alone(coppie, venner, oca, vision):
    for pack in (coppie, venner, oca):
        looks = {look for board in pack.boards.values() for look in board.looks}
        assert len({(look.icon, look.picture, look.caption) for look in looks}) == len(looks)
        for one, other in combinations({look.color for look in looks}, 2):
            assert math.dist(lab(one, vision), lab(other, vision)) > 20, (one, other)
