"""Gathering a party: by keyboard, pad, phone and the command line."""

import pytest

from game.arcade.input.buttons import Button
from game.engine.protocol import Refused
from game.scenes.front.shelf import ShelfScreen
from game.scenes.front.title import TitleScreen
from game.scenes.host.pad_gone import PadGone
from game.scenes.kit.screens import Message
from game.scenes.party.gathering import Gathering
from game.scenes.party.shelf import PartyShelf
from game.scenes.phones.seat_question import SeatQuestion
from tools.virtual_pad import VirtualPad


def test_a_party_is_the_first_thing_on_the_title_and_one_game_is_one_press_too(gather):
    party = gather()
    party.driver.press(Button.CONFIRM)
    party.driver.top(Gathering)
    assert party.room is None, "nothing listens until the host says so"
    party.driver.press(Button.BACK)
    party.driver.top(TitleScreen)
    assert "continue" not in [item.id for item in party.driver.menu.items]
    party.driver.press(Button.PEEK)
    assert type(party.driver.loop.stage.top) is ShelfScreen


def test_the_keyboard_adds_people_with_a_name_or_without(gather):
    party = gather("party")
    for name in ("Anna", "", "anna"):
        party.driver.choose("add")
        party.driver.type(name)
        party.driver.press(Button.CONFIRM)
    assert party.here == ["Anna", "Frog", "anna 2"]


def test_a_party_of_nobody_does_not_go_on(gather):
    party = gather("party")
    party.driver.choose("ready")
    party.driver.top(Gathering)
    assert party.driver.menu.focus.id == "add"


def test_a_pads_first_press_brings_a_person_or_asks_whose_it_is(gather):
    party = gather("party")
    driver = party.driver
    with VirtualPad(mapped=True) as first, VirtualPad(mapped=True) as second:
        driver.wait(0.5)
        driver.device = first
        driver.press(Button.CONFIRM)
        assert [one.device for one in party.evening.roster.present] == [first.id]
        driver.choose("add")
        assert party.here == ["Fox", "Frog"]
        driver.device = second
        driver.press(Button.CONFIRM)
        driver.choose(f"person-{party.member('Frog').id}")
        assert [one.device for one in party.evening.roster.present] == [first.id, second.id]


def test_a_pad_is_known_again_after_sleep_and_after_a_restart(gather):
    party = gather("party")
    with VirtualPad(mapped=True) as party.driver.device:
        party.driver.wait(0.5)
        party.driver.press(Button.CONFIRM)
    party.driver.wait(0.1)
    with VirtualPad(mapped=True) as pad:
        party.driver.wait(0.1)
        assert party.member("Fox").device == pad.id
    party = gather("resume")
    with VirtualPad(mapped=True) as pad:
        party.driver.wait(0.1)
        assert party.member("Fox").device == pad.id


@pytest.mark.parametrize(("game", "is_guessed"), [("oca", True), ("partners", False)])
def test_two_pads_of_one_model_are_told_apart_by_order_unless_that_could_show_a_hand(
    gather, game, is_guessed
):
    party = gather("party")
    with VirtualPad(mapped=True) as first, VirtualPad(mapped=True) as second:
        party.driver.wait(0.5)
        for party.driver.device in (first, second):
            party.driver.press(Button.CONFIRM)
        party.start(game)
    party = gather("resume")
    with VirtualPad(mapped=True) as first, VirtualPad(mapped=True) as second:
        party.driver.wait(0.1)
        devices = [one.device for one in party.evening.roster.present]
        assert [devices[0] == first.id, devices[1] == second.id] == [is_guessed] * 2
        assert party.driver.showing(PadGone) is not is_guessed


def test_thirty_two_people_all_look_different_and_the_next_is_told_why_not(gather):
    party = gather("party", "--players", ",".join(["Anna"] * 32))
    people = party.evening.roster.present
    assert len({one.piece for one in people}) == len({one.label for one in people}) == 32
    party.driver.choose("add")
    party.driver.top(Message)


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        (("--players", "Anna", "--bots", "32"), "party.full"),
        (("--bots", "-1"), "refused.bots"),
        (("--players", "Anna+"), "refused.no_name"),
        (("--players", "A+B+C+D"), "refused.crowd"),
        (("--bots", "4", "--games", "oca,coppie"), "party.bots_are_single"),
    ],
)
def test_what_cannot_be_a_party_is_refused_and_leaves_nothing(gather, home, arguments, key):
    with pytest.raises(Refused) as refusal:
        gather("party", *arguments)
    assert refusal.value.reason.key == key
    assert not list(home.rglob("*.json"))


def test_a_phone_needs_no_name_and_can_change_its_own(gather):
    party = gather("party", "--phones")
    phone, other = party.join(""), party.join("Bo")
    assert party.here == ["Fox", "Bo"]
    assert party.change(phone, piece="owl")["name"] == "Owl"
    assert party.change(other, piece="owl")["why"] == "piece_taken"
    assert party.change(phone, name=" Bo ")["name"] == "Bo 2"


def test_a_phone_says_which_of_the_typed_names_it_is(gather):
    party = gather("party", "--phones", "--players", "Anna,Bo")
    phone = party.join("Annie")
    assert [place["text"] for place in phone.view["places"]] == ["I’m not on this list", "Anna", "Bo"]
    phone.send("sit", place=phone.view["places"][1]["id"])
    party.until(lambda: phone.view["screen"] == "party")
    assert party.here == ["Anna", "Bo"] and party.member("Anna").phone


def test_a_phone_finds_its_namesake_first_and_the_rest_in_order(gather):
    places = gather("party", "--phones", "--players", "Dan,Carla,bo").join("carla").view["places"]
    assert [place["text"] for place in places] == ["Carla", "I’m not on this list", "bo", "Dan"]


def test_only_the_tv_gives_a_sleepers_place_to_another_phone(gather):
    party = gather("party", "--phones")
    anna = party.join("Anna")
    device = party.member("Anna").phone
    anna.close()
    party.until(lambda: not party.room.here)
    assert party.join("Bo").view["screen"] == "party", "a stranger is not offered a sleeper's place"
    other = party.join("Anna")
    other.send("sit", place=str(party.member("Anna").id))
    party.until(lambda: party.driver.showing(SeatQuestion))
    assert party.member("Anna").phone == device
    party.driver.wait(1)
    party.driver.choose("allow")
    party.until(lambda: other.view["screen"] == "party")
    assert party.here == ["Anna", "Bo"] and party.member("Anna").phone != device


def test_a_couple_takes_both_phones_and_nobody_else_can_part_it(gather):
    party = gather("party", "--phones")
    anna, bo, carla = map(party.join, ("Anna", "Bo", "Carla"))
    party.change(anna, partner=party.member("Bo").id)
    assert not party.member("Bo").couple
    party.until(lambda: bo.view["offers"])
    party.change(bo, **bo.view["offers"][0]["change"])
    assert party.change(carla, partner=party.member("Bo").id)["type"] == "refused"
    assert party.evening.roster.partners(party.member("Anna")) == [party.member("Bo")]


def test_a_claim_to_be_somebodys_partner_ends_with_a_no_or_with_a_yes_to_another(gather):
    party = gather("party", "--phones")
    anna, bo, carla = map(party.join, ("Anna", "Bo", "Carla"))
    assert "Bo has to confirm" in party.change(anna, partner=party.member("Bo").id)["note"]
    party.until(lambda: bo.view["offers"])
    assert party.change(bo, **bo.view["offers"][1]["change"])["offers"] == []
    party.until(lambda: "Bo" not in anna.view["note"])
    for phone in (anna, carla):
        party.change(phone, partner=party.member("Bo").id)
    assert party.change(bo, partner=party.member("Carla").id)["offers"] == []
    assert party.evening.roster.partners(party.member("Bo")) == [party.member("Carla")]


def test_only_the_hosts_phone_works_the_menus_and_it_answers_for_nobody(gather):
    party = gather("party", "--phones")
    anna, bo = party.join("Anna"), party.join("Bo")
    assert party.refusal(anna, type="steer", key="confirm") == "not_yours"
    party.card_of("Anna")
    party.driver.choose("host", "done")
    party.driver.choose("add")
    party.driver.press(Button.CONFIRM)
    party.driver.go_to("ready")
    assert party.refusal(bo, type="steer", key="confirm") == "not_yours"
    anna.send("steer", key="confirm")
    party.until(lambda: party.driver.showing(PartyShelf))

    party.start("oca")
    party.play_until(
        lambda: (
            party.driver.loop.stage.top.guard.ready
            and not party.driver.loop.stage.top.waits_for_phones
            and party.driver.loop.stage.top.asking
        )
    )
    actions = len(party.table.match.log)
    anna.send("steer", key="confirm")
    anna.send("steer", key="pause")
    party.until(lambda: party.driver.loop.stage.top.overlay)
    assert len(party.table.match.log) == actions


def end_the_party(party):
    party.play()
    party.driver.choose("finale", "yes")
    while not party.driver.showing(TitleScreen):
        party.driver.wait(1)
        party.driver.press(Button.CONFIRM)


def test_earlier_guests_are_one_press_away_and_can_be_forgotten(gather, home):
    end_the_party(gather("party", "--players", "Anna+Bo,Carla"))
    party = gather("party")
    carla = party.evening.earlier_guests[2]
    party.driver.choose(f"person-{carla.id}")
    assert party.here == ["Carla"] and party.member("Carla").piece == "octopus"
    party.driver.choose("earlier", "last")
    assert party.evening.roster.partners(party.member("Anna")) == [party.member("Bo")]

    party.card_of("Carla")
    party.driver.choose("forget", "yes")
    gather()
    assert not [file for file in home.rglob("*.json") if "Carla" in file.read_text()]
    assert "Anna" in (home / "people.json").read_text()
