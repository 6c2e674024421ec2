"""What guests do in the middle of a race's contest."""

import shutil

import pytest

from game.arcade.input.buttons import Button
from game.scenes.help.how_to_play import HowToPlay
from game.scenes.host.pad_gone import PadGone
from game.scenes.race.scene import RaceScene


def tickets(party):
    return [dict(token.counters)["tickets"] for token in party.table.view().standing.tokens]


def secrets(party):
    return party.until_play().go.contest.runners


def next_prompt(party):
    race = party.driver.top(RaceScene)
    party.driver.until(lambda: race.prompt)
    return race.prompt


@pytest.fixture
def party(fair):
    return fair().admit(keys=2, pads=1, phones=2).to_the_playbill("geese")


@pytest.mark.exhaustive
@pytest.mark.parametrize("button", [Button.PAUSE, Button.HELP])
def test_after_the_menu_or_the_help_it_is_played_again_with_other_secrets(party, button):
    first = secrets(party)
    party.press("Key 0")
    party.driver.press(button)
    assert party.driver.showing(HowToPlay) == (button is Button.HELP)
    party.phone_of("Phone 0").send("tap")
    party.pass_time(20)
    party.back_to_the_game()
    assert party.arena.phase == "ready" and secrets(party) != first
    assert party.presses("Key 0") == party.presses("Phone 0") == []
    assert party.play_the_heat() == party.decided()


@pytest.mark.parametrize("phase", ["revealing", "results"])
def test_a_loser_cannot_have_another_go_by_pausing_once_it_is_over(party, phase):
    arena = party.until_play()
    party.press("Key 0")
    party.skim(lambda: arena.phase == phase)
    party.menu("resume")
    assert party.arena.phase == phase and party.decided()["Key 0"] > 0


@pytest.mark.exhaustive
def test_a_pause_replays_only_the_heat_that_it_fell_in(fair):
    party = fair().admit(keys=6).to_the_playbill("geese")
    first = party.play_the_heat()
    party.until_play()
    party.menu("resume")
    assert first | party.play_the_heat() == party.decided()


@pytest.mark.exhaustive
def test_after_every_kill_it_has_other_secrets_and_it_pays_once(fair, home):
    party = fair("play", "giostra", "--players", "Key 0,Key 1", "--seed", "1").at_the_playbill()
    before, seeds, copy = tickets(party), [], home.with_name("as-it-was")
    for _ in range(3):
        seeds.append(party.until_play().go.contest.seed)
        assert not party.driver.flow.games.session.slot.make_sure()
        shutil.copytree(home, copy)
        fair("play", "oca")
        shutil.rmtree(home)
        copy.rename(home)
        party = fair("resume")
    assert len(set(seeds)) == 3 and tickets(party) == before
    assert party.play_the_heat() == party.decided()
    assert len(party.table.match.state.contests) == 1


@pytest.mark.exhaustive
def test_phones_are_buttons_again_when_a_party_is_resumed(fair):
    party = fair().admit(keys=1, phones=1).to_the_playbill("geese")
    party.until_play()
    token, party = party.phones[0].token, fair("resume")
    party.driver.until(lambda: party.arena)
    phone = party.bring_back(token)
    party.until(lambda: phone.view["screen"] == "button")
    assert party.play_the_heat() == party.decided()


@pytest.mark.exhaustive
def test_one_undo_takes_back_the_whole_contest(party):
    before, first = tickets(party), secrets(party)
    party.play_the_heat()
    party.decided()
    assert next_prompt(party).kind == "throw" and tickets(party) != before
    party.menu("undo", "yes")
    assert tickets(party) == before and party.table.match.state.contests == ()
    assert secrets(party) != first
    assert party.play_the_heat() == party.decided()


def test_undo_in_the_middle_of_it_goes_back_to_the_last_turn(party):
    party.until_play()
    party.menu("undo")
    party.driver.wait(1)
    assert not party.arena and party.table.view().prompts[0].kind != "contest"
    party.until(lambda: party.phone_of("Phone 0").view["screen"] == "race")


@pytest.mark.exhaustive
@pytest.mark.parametrize("is_under_way", [False, True])
@pytest.mark.parametrize("successor", ["another pad", "the keys"])
def test_whoever_loses_their_pad_gets_another_button(party, successor, is_under_way):
    if is_under_way:
        party.until_play()
    party.pads.pop().unplug()
    party.driver.wait(1)
    party.driver.top(PadGone)
    if successor == "another pad":
        party.plug_in()
        party.driver.wait(1)
    if party.driver.showing(PadGone):
        party.driver.press(Button.BACK)
    scores = party.play_the_heat()
    assert scores == party.decided() and scores["Pad 0"]


def test_a_quick_contest_does_not_go_on_without_a_pad_that_was_unplugged(fair):
    party = fair().admit(keys=1, pads=2).to_a_quick_contest("geese")
    party.until_play()
    party.pads.pop().unplug()
    party.driver.wait(0.1)
    assert party.arena.phase == "ready"
    assert party.play_the_heat()["Pad 1"]


def test_a_phone_that_drops_out_keeps_its_presses_and_can_go_on(party):
    party.until_play()
    party.press("Phone 0")
    phone = party.phone_of("Phone 0")
    phone.close()
    party.without_a_frame(lambda: len(party.room.here) == 1)
    party.driver.wait(1)
    assert party.bring_back(phone.token).view["screen"] == "button"
    party.press("Phone 0")
    assert len(party.presses("Phone 0")) == 2


def test_a_phone_that_slept_through_the_playbill_is_still_a_button(fair):
    party = fair().admit(keys=1, phones=1)
    phone = party.phones[0]
    phone.close()
    party.until(lambda: not party.room.here)
    party.to_the_playbill("geese").until_play()
    assert party.bring_back(phone.token).view["screen"] == "button"
    party.press("Phone 0")
    assert party.decided()["Phone 0"] > 0


def comes(party):
    party.arrive("Phone 2")


def leaves(party):
    party.change(party.phone_of("Phone 1"), gone=True)


def is_renamed(party):
    party.change(party.phone_of("Phone 1"), name="Phone 9")


def changes_character(party):
    party.change(party.phone_of("Phone 1"), piece=party.evening.roster.free_pieces()[-1])


CHANGES = [comes, leaves, is_renamed, changes_character]


@pytest.mark.exhaustive
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_during_the_playbill_is_in_time_for_the_contest(party, change):
    change(party)
    party.pass_time(1)
    heat, present = party.until_play(0).go.heat, party.table.present
    assert [(one.player.label, one.player.piece, one.player.bot) for one in heat] == [
        (one.label, one.piece, one.bot) for one in present
    ]
    assert party.play_the_heat() == party.decided()


@pytest.mark.exhaustive
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_during_play_does_not_stop_it_for_the_others(party, change):
    go = party.until_play().go
    change(party)
    party.pass_time(1)
    for _ in range(go.contest.geese):
        party.press("Phone 0")
    assert party.arena.go is go and party.decided()["Phone 0"] == 1000
    assert next_prompt(party).kind == "throw" and len(party.decisions) == 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("change", CHANGES[:3])
def test_a_change_and_then_a_pause_during_the_results_do_not_undo_them(party, change):
    scores = party.play_the_heat()
    change(party)
    party.pass_time(0.5)
    party.menu("resume")
    assert party.decided()["Key 0"] == scores["Key 0"] > 0


def test_the_host_can_pause_from_a_phone_that_is_a_button(party):
    host = party.phone_of("Phone 0")
    party.evening.change(host=party.member("Phone 0").id)
    first = secrets(party)
    party.until(lambda: host.view["screen"] == "button")
    for key in ("confirm", "left"):  # Neither is anybody's key.
        host.send("steer", key=key)
    party.pass_time(0.2)
    assert party.presses("Key 0") == party.presses("Key 1") == []
    assert host.view["host"]
    host.send("steer", key="pause")
    party.until(lambda: host.view["screen"] == "race")
    host.send("steer", key="back")
    party.until(lambda: host.view["screen"] == "button")
    assert secrets(party) != first


def test_somebody_who_sits_out_has_no_button(fair):
    party = fair().admit(keys=2, phones=1)
    phone = party.phones[0]
    party.change(phone, sits_out=True)
    go = party.to_the_playbill("geese").until_play().go
    phone.send("tap")
    party.pass_time(1)
    assert go.presses == [[], []] and phone.view["screen"] != "button" and not phone.view.get("ask")


def test_with_play_along_on_a_pads_buttons_are_for_the_contest(fair):
    party = fair().admit(pads=2, phones=1).to_the_playbill("geese", {"play-along": "on"})
    assert party.table.options["play-along"] == "on"
    assert party.play_the_heat() == party.decided()
    assert not any(phone.offer for phone in party.phones)


def test_the_host_can_skip_it(party):
    before = tickets(party)
    party.until_play()
    party.menu("host")
    party.driver.choose("skip")
    race = party.driver.await_turn()
    assert not party.arena and not party.decisions and tickets(party) == before
    assert race.prompt.kind == "throw" and party.table.view().standing.round == 2
    party.until(lambda: party.phone_of("Phone 0").view["screen"] == "race")


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_mashing_does_not_spill_into_the_next_throw(fair, speed):
    party = fair("play", "giostra", "--players", "Key 0", "--bots", "1", "--seed", "1", "--speed", speed)
    party.at_the_playbill().until_play()
    race = party.driver.top(RaceScene)
    while not (race.prompt and race.prompt.kind == "throw" and race.asking):
        party.driver.press(Button.CONFIRM)
        party.driver.wait(0.2)
    actions = len(party.table.match.log)
    for _ in range(10):
        party.driver.press(Button.CONFIRM)
        party.driver.wait(0.2)
    assert len(party.table.match.log) == actions and len(party.decisions) == 1
    party.driver.wait(1)
    party.driver.press(Button.CONFIRM)
    assert len(party.table.match.log) == actions + 1
