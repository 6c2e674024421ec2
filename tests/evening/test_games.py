"""From game to game: seats, stars, and people who come and go."""

import pytest

from game.arcade.input.buttons import Button
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.play.ending import LastScreen
from game.scenes.play.scene import TableScene
from tests.support.packs import write_game
from tests.support.screen import words_on
from tools.virtual_pad import VirtualPad

THIRTEEN = ",".join(f"P{number}" for number in range(13))


def seats(lineup):
    return ["+".join(one.label for one in unit) or "bot" for unit in lineup.seats]


def press_when_it_waits(party, until):
    """Presses OK only when the console has stood still for longer than any screen lasts by itself."""
    presses = 0
    while not until():
        scene = party.driver.loop.stage.top
        for _ in range(15 * 60):
            if until() or party.driver.loop.stage.top is not scene:
                break
            party.driver.frame()
        else:
            party.driver.press(Button.CONFIRM)
            presses += 1
    return presses


@pytest.mark.exhaustive
def test_with_eight_phones_the_first_die_takes_five_presses_and_the_next_game_three(gather):
    party = gather(speed="normal")
    assert press_when_it_waits(party, lambda: party.room) == 2
    phones = [party.join("") for _ in range(8)]
    assert press_when_it_waits(party, lambda: party.driver.showing(TableScene)) == 3
    first, devices = party.table, [one.device for one in party.evening.roster.present]
    party.until(lambda: any(phone.view.get("ask") for phone in phones))

    party.driver.flow.console.change(speed="instant")
    party.play_until()
    party.driver.until(lambda: party.driver.showing(LastScreen))  # After Giostra's prize-giving.
    party.driver.flow.console.change(speed="normal")
    assert press_when_it_waits(party, lambda: party.driver.showing(TableScene)) == 3
    assert party.table.pack.id != first.pack.id
    assert [one.device for one in party.evening.roster.present] == devices
    party.until(lambda: any(phone.view.get("ask") for phone in phones))


def test_those_with_no_room_go_first_next_time_and_everybody_there_gets_a_star(gather, home):
    write_game(home / "packs" / "six", "starter: chosen")  # That keeps it from taking teams.
    party = gather("party", "--players", THIRTEEN, "--seed", "1")
    assert party.set_up("oca").options["quick"] == "on"
    party.driver.press(Button.BACK)
    lineup = party.set_up("six")
    assert [one.label for one in lineup.no_room] == [f"P{number}" for number in range(6, 13)]
    party.start()
    party.play_to_the_ending()
    party.leave_the_ending()
    assert sorted(party.stars.values(), reverse=True) == [5, 3, 2, *[1] * 10]
    assert seats(party.set_up("six")) == ["P6", "P7", "P8", "P9", "P10", "P11"]
    party.start()
    party.play_to_the_ending()
    party.leave_the_ending()
    assert seats(party.set_up("six")) == ["P12", "P0", "P1", "P2", "P3", "P4"]


def test_somebody_who_sits_out_is_not_mentioned_and_is_back_for_the_game_after(gather):
    party = gather("party", "--phones", "--players", "Anna,Bo")
    party.change(party.arrive("Shy"), sits_out=True)
    lineup = party.set_up("oca")
    assert seats(lineup) == ["Anna", "Bo"] and not lineup.unseated
    party.start()
    party.play_to_the_ending()
    party.leave_the_ending()
    assert party.stars["Shy"] == 1
    assert seats(party.set_up("oca")) == ["Anna", "Bo", "Shy"]


def test_partners_seats_couples_as_teams_and_the_host_can_change_that(gather):
    party = gather("party", "--players", "Anna,Bo+Carla")
    lineup = party.set_up("partners")
    assert seats(lineup) == ["Bo", "Anna", "Carla", "bot"]
    party.driver.choose("seat-0", f"person-{party.member('Anna').id}")
    party.start()
    assert party.playing == ["Anna", "Bo", "Carla"]


def test_coppie_seats_only_couples_who_came_together_and_have_both_opted_in(gather):
    party = gather("party", "--phones", "--players", "Anna+Bo,Carla+Dan,Eva+Finn,Single,Other")
    eva = party.seat("Eva", str(party.member("Eva").id))
    lineup = party.set_up("coppie")
    assert seats(lineup) == []
    party.driver.choose("start")
    party.driver.top(SetUp)
    for name in ("Anna", "Carla", "Eva"):
        party.driver.choose(f"invite-{party.member(name).id}")
    assert seats(lineup) == ["Anna+Bo", "Carla+Dan"], "the TV cannot say yes for somebody with a phone"
    party.start()
    assert len({one.piece for one in party.table.people}) == 4, "each keeps their own character"

    party.change(eva, opted_in=True)
    party.until(lambda: party.playing == ["Anna", "Bo", "Carla", "Dan", "Eva", "Finn"])


def test_votes_turn_the_shelf_and_count_once_for_each_person(gather):
    party = gather("party", "--phones", "--players", "Anna")
    phones = [party.arrive("Bo"), party.arrive("Carla")]
    party.driver.choose("ready")
    shelf = party.driver.top(PartyShelf)
    party.until(lambda: phones[0].view["games"])
    assert "coppie" not in [game["id"] for game in phones[0].view["games"]]
    for phone in (*phones, *phones):
        party.change(phone, vote="partners")
    party.until(lambda: shelf.packs[shelf.index].id == "partners")
    party.driver.press(Button.PEEK, Button.PEEK)
    assert [one.vote for one in party.evening.roster.present] == ["partners"] * 3


@pytest.mark.parametrize(("game", "seated"), [("oca", True), ("partners", True), ("venner", False)])
def test_a_latecomer_gets_a_seat_where_the_game_allows_and_undo_does_not_take_it(gather, game, seated):
    party = gather("party", "--phones", "--players", "Anna,Bo,Carla", "--seed", "1")
    party.start(game)
    party.play_until(lambda: len(party.table.match.log) > 3)
    party.arrive("Late")
    party.pass_time(1)
    assert ("Late" in party.playing) is seated
    before = party.table.match.state
    party.driver.flow.games.session.undo()
    party.driver.flow.games.exits().rewound()
    party.pass_time(1)
    assert ("Late" in party.playing) is seated and party.table.match.state != before


@pytest.mark.parametrize("game", ["oca", "partners", "venner"])
def test_only_leave_gives_a_seat_away_and_it_holds_through_undo_and_restart(gather, game):
    party = gather("party", "--phones", "--players", "Anna,Bo", "--seed", "1")
    sleeper, leaver = party.arrive("Sleeper"), party.arrive("Leaver")
    party.start(game)
    party.play_until(lambda: len(party.table.match.log) > 3)
    sleeper.close()
    party.change(leaver, gone=True)
    party.pass_time(1)
    assert sorted(party.playing) == ["Anna", "Bo", "Sleeper"]
    assert leaver.view["screen"] == "party" and "hand" not in leaver.view
    party.driver.flow.games.session.undo()
    party = gather("resume")
    party.pass_time(1)
    assert sorted(party.playing) == ["Anna", "Bo", "Sleeper"]
    assert party.bring_back(sleeper.token).view["name"] == "Sleeper"


def test_a_pad_stands_in_for_a_phone_only_until_it_wakes(gather):
    party = gather("party", "--phones")
    anna, _ = party.join("Anna"), party.join("Bo")
    party.start("oca")
    anna.close()
    party.until(lambda: len(party.room.here) == 1)
    party.card_of("Anna")
    party.driver.choose("device")
    party.back_to_the_game()
    assert not party.member("Anna").phone
    assert party.bring_back(anna.token).view["screen"] == "race"


def test_a_new_name_during_a_game_is_the_same_person(gather):
    party = gather("party", "--phones", "--players", "Bo", "--seed", "1")
    phone = party.arrive("Ana")
    party.start("oca")
    party.change(phone, name="Anna")
    party.play_to_the_ending()
    assert party.playing == ["Bo", "Anna"] and party.stars["Anna"] > 1


def test_an_undo_from_the_ending_takes_its_stars_back(gather):
    party = gather("party", "--players", "Anna,Bo", "--seed", "1")
    party.start("oca")
    party.play_to_the_ending()
    earned = party.stars
    party.driver.press(Button.PAUSE)
    party.driver.choose("undo")
    assert party.stars == {"Anna": 0, "Bo": 0}
    party.play_until()
    party.leave_the_ending()
    assert party.stars == earned and max(earned.values()) == 5


def test_a_game_that_is_thrown_away_pays_nothing_and_stays_on_the_list(gather):
    party = gather("party", "--players", "Anna,Bo", "--games", "partners,oca")
    party.start("partners")
    party.driver.press(Button.PAUSE)
    party.driver.choose("abandon", "yes")
    shelf = party.driver.top(PartyShelf)
    assert shelf.packs[shelf.index].id == "partners" and party.stars == {"Anna": 0, "Bo": 0}


@pytest.mark.exhaustive
def test_somebody_on_a_borrowed_pad_is_not_told_to_peek_at_the_lenders_hand(gather):
    party = gather("party", "--seed", "1")
    driver = party.driver
    with VirtualPad(mapped=True) as first, VirtualPad(mapped=True) as second:
        driver.wait(0.5)
        for driver.device in (first, second):
            driver.press(Button.CONFIRM)
        driver.choose("add")
        party.start("partners")
        offered = {}
        while (scene := driver.await_turn()).prompt.kind == "give":
            name = party.table.people[scene.prompt.seats[0]].label
            offered.setdefault(name, "Hold to peek" in words_on(driver))
            driver.device = first if name == "Fox" else second
            driver.press(Button.CONFIRM)
    assert offered == {"Fox": True, "Frog": True, "Octopus": False}
