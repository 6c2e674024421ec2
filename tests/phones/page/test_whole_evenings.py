"""Evenings of three whole games and a finale, through real pages, sockets, pads and keys.

In each somebody comes late, somebody leaves, a phone sleeps across a change of game, and the console is
killed between games.
"""

from contextlib import closing

import pytest

from game.arcade.input.buttons import Button
from game.scenes.party.set_up import SetUp
from game.scenes.party.shelf import PartyShelf
from game.scenes.people.comfort import SIGN_LENGTH, BlindComfort
from tests.phones.page.browser import ON_ITS_SIDE, SMALL, USUAL
from tests.phones.page.night import Night
from tests.support import needs, several_loopbacks

pytestmark = [needs("chromium-headless-shell"), several_loopbacks]


@pytest.fixture
def night(home, tireless, ready_games):
    with closing(Night(home)) as one:
        yield one


def falls_asleep(page):
    page.lock()
    page.wifi_goes()


def wakes_when_called(night, name):
    """The game waits, and nobody's seat is given away."""
    night.play_on(lambda: night.is_asking(name))
    night.pass_time(30)
    assert night.is_asking(name) and night.member(name).phone
    night.pages[name].wake()
    night.pages[name].wait_for("body.asked:not(.idle)")


def leaves_at_the_tv(night, name):
    night.card_of(name)
    night.driver.choose("leave")
    night.back_to_the_game()


def limits_of(night, name):
    return [(one.stay_together, one.skip_kisses) for one in night.member(name).comforts]


def test_thirteen_with_phones(night, handset):
    night.open("party", "--seed", "1")
    driver, pages, sockets = night.driver, night.pages, night.sockets
    driver.choose("phones")
    # Only Bo's Wi-Fi can fail, since he is the one who sleeps.
    pages["Anna"] = anna = handset(night, "en-GB", SMALL, by_wifi=False).arrive("Anna")
    pages["Bo"] = bo = handset(night, "da-DK", USUAL).arrive("Bo")
    pages["Carla"] = carla = handset(night, "it-IT", ON_ITS_SIDE, by_wifi=False).arrive("")
    pages["Dan"] = dan = handset(night, "en-GB", USUAL, by_wifi=False).arrive("Dan")
    others = ["Eva", "Finn", "Gro", "Hugo", "Ida", "Jens", "Kira", "Leo", "Mia"]
    sockets |= {name: night.arrive(name) for name in others}

    carla.tap("[data-id=to-name]")
    carla.page.fill("[name=name]", "Carla")
    carla.tap("form button")
    carla.wait_for("header b:text-is('Carla')")
    carla.tap("[data-id=to-piece]")
    carla.tap("[data-id=bat-topper]")
    carla.wait_for("header img[src*=bat-topper]")
    anna.tap("[data-id=to-partner]")
    anna.tap("aside .choice :text-is('Bo')")
    bo.tap("[data-id=yes_came_with]")
    for pair in (("Eva", "Finn"), ("Gro", "Hugo"), ("Ida", "Jens")):
        for one, other in (pair, pair[::-1]):
            night.change(sockets[one], partner=night.member(other).id)
    anna.tap("header .comfort")
    for limit in ("stay_together", "skip_kisses"):
        anna.tap(f"[data-id={limit}-true]")
        anna.wait_for(f"[data-id={limit}-true][aria-checked=true]")
    anna.tap("aside .pinned button")
    night.card_of("Dan")
    driver.choose("host", "done")
    assert night.here == [*pages, *others]

    # Dan's phone takes the TV to the shelf, and votes turn it.
    driver.go_to("ready")
    dan.tap("header .remote")
    dan.tap(".pad .confirm")
    night.until(lambda: driver.showing(PartyShelf))
    dan.tap("aside .pinned button")
    for page in pages.values():
        page.tap(".ballot[data-id=oca]")
    anna.wait_for(".ballot.mine b:text-is('✓ 4')")
    driver.choose("play")
    assert driver.top(SetUp).lineup.pack.id == "oca"
    night.start()
    assert sorted(night.playing) == sorted(night.here) and len(night.table.view().standing.tokens) == 6
    night.play_some()
    pages["Nora"] = nora = handset(night, "it-IT", SMALL, by_wifi=False).arrive("Nora")
    night.until(lambda: "Nora" in night.playing)
    night.finish()
    assert night.answered == set(pages)

    # The first six sit Venner out.
    for name in ("Anna", "Bo", "Carla", "Dan", "Eva", "Finn"):
        night.card_of(name)
        driver.choose("sit_out", "done", "ready")
    falls_asleep(bo)
    mias_stars = night.earned["Mia"]
    night.start("venner")
    assert night.playing == [*others[2:], "Nora"]
    night.play_some()
    night.change(sockets["Mia"], gone=True)
    carla.tap("header .me")
    carla.tap("[data-id=leave]")
    carla.tap("[data-id=gone]")
    carla.wait_for("[data-id=come_back]")
    night.until(lambda: "Mia" not in night.playing)
    night.finish()
    assert night.answered == {"Nora"} and night.earned["Mia"] == mias_stars

    night.kill_and_resume()
    carla.tap("[data-id=come_back]")
    carla.wait_for("header .me")
    nora.wait_for(f"header small:has-text('⭐ {night.earned['Nora']}')")
    dan.wait_for("header .remote")
    lineup = night.set_up("coppie")
    anna.tap("[data-id=i_am_in]")
    for name in ("Eva", "Finn", "Gro", "Hugo", "Ida"):
        night.change(night.sockets[name], opted_in=True)
    anna.wait_for("[data-id=rather_watch]")
    night.pass_time(0.1)  # The set-up follows in its next frame, and none need have passed.
    assert len(lineup.seats) == 2, "neither the sleeper nor Jens has said yes"
    bo.wake()
    bo.tap("[data-id=i_am_in]")
    night.until(lambda: len(lineup.seats) == 3)
    night.start()
    assert sorted(night.playing) == ["Anna", "Bo", "Eva", "Finn", "Gro", "Hugo"]
    comforts = night.table.comforts(night.table.seat_of(night.member("Anna")))
    assert [(one.stay_together, one.skip_kisses) for one in comforts] == [(True, True)]
    night.play_on()
    couples = [{one.label for one in placing.people} for placing in night.table.match.outcome.placings]
    assert {"Anna", "Bo"} in couples and night.answered
    night.finish()
    assert sorted(night.here) == sorted([*pages, *others[:-1]])
    assert {one.phone for one in night.evening.roster.members} == night.room.here
    night.end()


def test_five_with_two_pads(night, handset):
    night.open("party", "--seed", "2", pads=2)
    driver = night.driver
    for driver.device in night.pads:
        driver.press(Button.CONFIRM)
    driver.choose("add", "add", "add")
    assert night.here == ["Fox", "Frog", "Octopus", "Whale", "Lemon"]
    for name, partner in (("Fox", "Octopus"), ("Frog", "Whale")):
        night.card_of(name)
        driver.choose("partner", f"person-{night.member(partner).id}", "done")

    night.start("oca")
    night.play_some()
    driver.press(Button.PAUSE)
    driver.choose("party", "phones")
    late = handset(night, "da-DK", SMALL)
    late.page.fill("[name=name]", "Åse")
    late.tap("form button")
    late.tap("[data-id=new]")
    late.wait_for("header .me")
    night.pages["Åse"] = late
    night.back_to_the_game()
    night.until(lambda: "Åse" in night.playing)
    night.finish()
    assert night.answered == {"Åse", *(pad.id for pad in night.pads)}

    falls_asleep(late)
    night.set_up("partners")
    driver.choose("seat-3", f"person-{night.member('Åse').id}")
    night.start()
    wakes_when_called(night, "Åse")
    night.play_some()
    leaves_at_the_tv(night, "Lemon")
    night.finish()
    assert "Åse" in night.answered

    night.set_up("coppie")
    driver.device = night.pads[0]
    driver.choose(*(f"invite-{night.member(name).id}" for name in ("Fox", "Frog")))
    driver.choose("comfort", f"person-{night.member('Fox').id}")
    blind = driver.top(BlindComfort)
    for (_, ways), wanted in zip(blind.questions, ("comfort.stay", "comfort.no_kisses", ""), strict=True):
        driver.wait(2)
        driver.press(Button.RIGHT if ways[-1] == wanted else Button.LEFT)
    driver.wait(2)
    driver.press(*[Button.UP] * SIGN_LENGTH)

    night.kill_and_resume()
    assert [night.member(name).device for name in ("Fox", "Frog")] == [pad.id for pad in night.pads]
    assert limits_of(night, "Fox") == [(True, True)]
    late.wait_for(f"body:not(.idle) header small:has-text('⭐ {night.earned['Åse']}')")
    night.start("coppie")
    assert sorted(night.playing) == ["Fox", "Frog", "Octopus", "Whale"]
    assert night.table.comforts(night.table.seat_of(night.member("Fox"))) == night.member("Fox").comforts
    night.finish()
    assert night.answered == {pad.id for pad in night.pads}
    assert night.here == ["Fox", "Frog", "Octopus", "Whale", "Åse"]
    night.end()


def test_two_with_a_keyboard(night, handset):
    night.open("party", "--seed", "3")
    for name in ("Anna", "Bo"):
        night.driver.choose("add")
        night.driver.type(name)
        night.driver.press(Button.CONFIRM)

    night.start("venner")
    night.play_some()
    night.driver.press(Button.PAUSE)
    night.driver.choose("party", "phones")
    late = handset(night, "it-IT", USUAL)
    late.page.fill("[name=name]", "Anna")
    late.tap("form button")
    late.tap("[data-id=new]")
    night.pages["Anna 2"] = late
    late.tap("header .me")
    late.tap("[data-id=partner]")
    late.tap("aside .choice :text-is('Bo')")
    late.tap("header .comfort")
    late.tap("[data-id=skip_kisses-true]")
    late.wait_for("[data-id=skip_kisses-true][aria-checked=true]")
    night.back_to_the_game()
    night.play_some()
    assert night.playing == ["Anna", "Bo"], "in Venner a latecomer waits"
    night.finish()

    falls_asleep(late)
    night.kill_and_resume()
    night.start("oca")
    assert night.playing == ["Anna 2", "Anna", "Bo"]
    wakes_when_called(night, "Anna 2")
    night.play_some()
    leaves_at_the_tv(night, "Anna")
    assert night.playing == ["Anna 2", "Bo"]
    night.finish()

    night.set_up("partners")
    night.start()
    assert sorted(night.playing) == ["Anna 2", "Bo"]
    night.finish()
    assert night.answered == {"Anna 2"} and night.here == ["Bo", "Anna 2"]
    assert [limits_of(night, name) for name in night.here] == [[], [(False, True)]]
    night.end()
