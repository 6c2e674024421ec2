"""A party on disk: Continue, limits, damage, and the command line's result."""

import json
import subprocess
import sys

import pytest

from game import data
from game.arcade.input.buttons import Button
from game.engine.protocol import Refused
from game.scenes.front.title import TitleScreen
from game.scenes.host.cannot_keep import CannotKeep
from game.scenes.kit.screens import Message
from game.scenes.party.finale import FinaleScreen
from game.scenes.party.shelf import PartyShelf
from game.scenes.play.scene import TableScene
from game.storage import evening_file
from tests.support.packs import write_game

NO_KISSES = {"stay_together": False, "skip_kisses": True, "level": "daring"}


def party_file(home):
    (file,) = home.glob("parties/*/party.json")
    return file


def test_continue_returns_between_games_with_stars_and_phones(gather):
    party = gather("party", "--phones", "--players", "Anna", "--seed", "1")
    phone = party.arrive("Bo")
    party.play()
    stars = party.stars
    party = gather()
    party.driver.choose("continue")
    party.driver.top(PartyShelf)
    assert party.stars == stars
    assert party.bring_back(phone.token).view["me"]["stars"] == stars["Bo"] > 0


def test_a_party_and_its_game_are_one_entry_and_the_latest_comes_first(gather):
    gather("party", "--players", "Anna,Bo").start("oca")
    gather("play", "oca", "--players", "Carla,Dan")
    assert gather("resume").playing == ["Carla", "Dan"]
    party = gather()
    party.driver.choose("saved")
    assert [item.id for item in party.driver.menu.items if item.id.startswith("game-")] == [
        "game-0",
        "game-1",
    ]
    party.driver.choose("game-1")
    party.play_until(lambda: party.table.match.log)
    party = gather("resume")
    assert party.playing == party.here == ["Anna", "Bo"]


@pytest.mark.exhaustive
def test_limits_last_as_long_as_their_party_and_go_with_it(gather, home):
    party = gather("party", "--phones", "--players", "Anna+Bo,Carla+Dan", "--games", "oca,coppie")
    phone = party.seat("Anna", str(party.member("Anna").id))
    party.reply(phone, lambda: phone.send("limit", **NO_KISSES), "view")
    party.change(phone, opted_in=True)
    party.play()

    party, token = gather("resume"), phone.token
    phone = party.bring_back(token)
    party.set_up("coppie")
    party.driver.choose(*(f"invite-{party.member(name).id}" for name in ("Anna", "Carla")))
    party.start()
    assert [one.skip_kisses for one in party.table.comforts(party.table.seat_of(party.member("Anna")))] == [
        True
    ]
    party.play_to_the_ending()
    party.leave_the_ending()

    party.driver.top(FinaleScreen)
    party.until(lambda: phone.view["screen"] == "keepsake")
    phone.close()
    while not party.driver.showing(TitleScreen):
        party.driver.wait(1)
        party.driver.press(Button.CONFIRM)
    assert party.bring_back(token).view["picture"], "a phone that slept through the finale gets it too"
    assert not [file for file in home.rglob("*.json") if "skip_kisses" in file.read_text()]


def test_a_party_that_is_thrown_away_leaves_no_name_behind(gather, home):
    gather("party", "--players", "Anna,Bo").start("oca")
    party = gather()
    party.driver.choose("saved", "discard-0", "yes")
    gather()
    assert not [file for file in home.rglob("*.json") if "Anna" in file.read_text()]


@pytest.mark.parametrize(
    "spoil", [lambda old: old[:-40], lambda old: old.replace(b"Anna", b"Anne"), lambda _: b"[]"]
)
def test_a_damaged_party_is_set_aside_and_its_game_can_still_be_continued(gather, home, spoil):
    gather("party", "--players", "Anna,Bo").start("oca")
    party = gather()
    file = party_file(home)
    file.write_bytes(damaged := spoil(file.read_bytes()))
    with pytest.raises(Refused) as refusal:
        gather("resume")
    assert refusal.value.reason.key == "party.damaged"
    assert [one.read_bytes() for one in file.parent.glob("party.json*")] == [damaged]
    party = gather("resume")
    assert party.playing == ["Anna", "Bo"]


def test_a_newer_versions_party_is_left_as_it_is(gather, home):
    gather("party", "--players", "Anna,Bo")
    gather()
    party_file(home).write_text('{"format": 2}')
    with pytest.raises(Refused) as refusal:
        gather("resume")
    assert refusal.value.reason.key == "refused.save_newer"
    assert party_file(home).read_text() == '{"format": 2}'


def test_a_damaged_list_of_guests_is_set_aside_with_a_message(gather, home):
    home.mkdir()
    (home / "people.json").write_text("{")
    gather("party").driver.top(Message)
    assert (home / "people.json.damaged-1").read_text() == "{"


def test_a_party_whose_file_is_spoilt_while_it_goes_on_writes_it_again(gather, home):
    party = gather("party", "--players", "Anna,Bo")
    party.evening.file.make_sure()
    whole = party_file(home).read_bytes()
    party_file(home).write_text("{")
    party.until(lambda: party_file(home).read_bytes() == whole)
    assert gather("resume").here == ["Anna", "Bo"]


@pytest.mark.parametrize("error", [PermissionError, MemoryError])
def test_a_party_that_cannot_be_saved_says_so_and_catches_up(gather, monkeypatch, error):
    def refuse(path, content):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(evening_file, "write_atomically", refuse)
        party = gather("party", "--players", "Anna,Bo")
        party.driver.press(Button.PAUSE)
        party.driver.choose("leave", "keep")
        party.driver.top(CannotKeep)
        assert party.evening.file.trouble
    party.until(lambda: not party.evening.file.trouble)
    assert gather("resume").here == ["Anna", "Bo"]


@pytest.mark.exhaustive("plays an evening at every speed")
def test_a_party_of_bots_gives_the_same_line_at_any_speed_and_across_a_restart(gather):
    command = ("party", "--bots", "5", "--games", "oca,venner", "--seed", "7", "--exit-at-end")
    program = (sys.executable, "-m", "game", *command, "--speed", "instant", "--resolution", "720p")
    line = json.loads(
        subprocess.run(program, cwd=data.ROOT, capture_output=True, check=True).stdout.splitlines()[-1]
    )
    assert [game["game"] for game in line["games"]] == ["oca", "venner"]
    assert len(line["stars"]) == 5 and sum(line["stars"].values()) in (12 + 5, 12 + 20)

    for speed in ("relaxed", "normal", "fast"):
        party = gather(*command, speed=speed)
        party.driver.until(lambda party=party: len(party.table.match.log) > 10)
        party = gather("resume", "--exit-at-end", speed=speed)
        party.driver.until(
            lambda party=party: party.evening.number == 1 and party.driver.showing(TableScene), 3600
        )
        party = gather("resume", "--exit-at-end", speed=speed)
        party.driver.until(lambda party=party: not party.driver.loop.running, 3600)
        assert party.driver.flow.games.summary == line, speed


@pytest.mark.exhaustive
def test_a_limit_that_is_lifted_during_an_ending_stays_lifted_after_a_restart(gather):
    party = gather("party", "--phones", "--players", "Anna+Bo,Carla+Dan")
    phone = party.seat("Anna", str(party.member("Anna").id))
    party.reply(phone, lambda: phone.send("limit", **NO_KISSES), "view")
    party.change(phone, opted_in=True)
    party.set_up("coppie")
    party.driver.choose(*(one.id for one in party.driver.menu.items if one.id.startswith("invite-")))
    party.start()
    party.play_to_the_ending()
    phone.send("limit", **NO_KISSES | {"skip_kisses": False})
    party.until(lambda: not party.member("Anna").comforts[0].skip_kisses)
    party.pass_time(1)
    assert [one.skip_kisses for one in gather("resume").member("Anna").comforts] == [False]


def test_a_limit_holds_at_once_in_a_game_with_daring_cards_that_is_not_for_couples(gather, home):
    cards = "[{text: Wave.}, {text: Wink., level: daring}]"
    squares = f"at: {{1: a}}\nsquares: {{a: {{do: [draw: cards]}}}}\ndecks: {{cards: {cards}}}"
    write_game(home / "packs" / "dares", squares)
    party = gather("party", "--phones", "--players", "Anna+Bo,Carla+Dan")
    phone = party.seat("Anna", str(party.member("Anna").id))
    party.start("dares")
    party.reply(phone, lambda: phone.send("limit", **NO_KISSES | {"level": "friendly"}), "view")
    party.pass_time(1)

    def levels_in_the_game(party):
        return [one.level for one in party.table.comforts(party.table.seat_of(party.member("Anna")))]

    assert levels_in_the_game(party) == ["friendly"]
    assert levels_in_the_game(gather("resume")) == ["friendly"]
