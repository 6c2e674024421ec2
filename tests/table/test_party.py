"""People outlast a game."""

import pytest

from game.engine.protocol import Undo
from game.rules.people import Comfort
from game.rules.race.host import Leave
from game.table.opening import open_table
from game.table.party import FIRST_PHONE, Party, Person
from game.table.rematch import sheet_for_a_rematch
from game.table.seating import PIECES, Entry, sign_up
from game.table.sign_up_sheet import SignUpSheet

NO_KISSES = Comfort(skip_kisses=True, key="own")


def test_people_take_their_devices_and_limits_into_any_game_with_no_copying(coppie, oca, partners):
    party = Party()
    anna, bo, other_anna, dan = people = [
        Person("Anna", FIRST_PHONE),
        Person("Bo", 3),
        Person("Anna"),
        Person(),
    ]
    couples = [Entry("fox", (anna, bo)), Entry("frog", (other_anna, dan))]
    first = open_table(coppie, couples, {}, 1, party=party)
    first.set_comfort(2, NO_KISSES)
    first.claim([3], 7)
    for pack in (oca, partners):
        singles = [Entry(piece, (one,)) for piece, one in zip(PIECES, reversed(people), strict=False)]
        table = open_table(pack, singles, {}, 1, party=party)
        assert [one.person for one in table.people] == [one.person for one in reversed(first.people)]
        assert table.devices == {0: 7, 2: 3, 3: FIRST_PHONE}
    again = open_table(coppie, couples[::-1], {}, 1, party=party)
    assert [again.comforts(seat) for seat in range(4)] == [(NO_KISSES,), (), (), ()]
    assert len(party.people) == 4


def test_an_outcome_names_the_people_of_the_party(coppie, venner, oca, partners):
    for pack in (coppie, venner, oca, partners):
        table = open_table(pack, sign_up(pack, (), 4), {"bots": "random"} if pack is partners else {}, 1)
        while prompts := table.view().prompts:
            table.act(table.bot_answer(prompts[0]))
        placed = [one.person for placing in table.match.outcome.placings for one in placing.people]
        assert sorted(placed) == sorted(person.id for person in table.party.people)


def test_a_phone_is_never_taken_for_another_of_the_same_name():
    party = Party()
    first = party.find_or_add(Person("Anna", FIRST_PHONE, (NO_KISSES,)))
    second = party.find_or_add(Person("Anna", FIRST_PHONE + 1))
    assert (second is not first, second.comforts) == (True, ())
    assert party.find_or_add(Person("anna", FIRST_PHONE + 1)) is second


def test_somebody_who_takes_over_a_seat_is_another_person_and_undo_brings_the_first_back(coppie):
    table = open_table(coppie, sign_up(coppie, ["Anna+Bo", "Cy+Di"]), {}, 1)
    anna = table.person(0)
    table.set_comfort(0, NO_KISSES)
    table.rename(0, "Zoe", FIRST_PHONE)
    assert (table.person(0) is not anna, table.person(0).comforts) == (True, (NO_KISSES,))
    table.act(Undo())
    assert (table.person(0), anna.device, anna.comforts) == (anna, None, (NO_KISSES,))


def test_a_game_that_is_continued_has_the_same_people_and_the_limits_that_they_have_set_since(console):
    driver = console("play", "coppie", "--players", "Anna+Bo,Cy+Di", "--mute")
    games = driver.flow.games
    first, folder = games.session.table, games.slot.folder
    games.start(SignUpSheet(first.pack, sign_up(first.pack, ["Di+Anna", "Eva+Finn"])))
    assert games.session.table.person(1) is first.person(0)
    games.session.table.set_comfort(1, NO_KISSES)
    games = console("--mute").flow.games
    games.resume(*games.saves.open(folder))
    table = games.session.table
    assert (table.people, table.comforts(0), table.person(0).id) == (
        first.people,
        (NO_KISSES,),
        first.person(0).id,
    )


def test_of_two_annas_the_one_with_a_limit_still_has_it_in_the_next_game(coppie):
    party = Party()
    first = open_table(coppie, sign_up(coppie, ["Anna+Bo", "Anna+Di"]), {}, 1, party=party)
    first.set_comfort(2, NO_KISSES)
    again = open_table(coppie, sign_up(coppie, ["Anna+Bo", "Anna+Di"]), {}, 1, party=party)
    assert again.comforts(2) == (NO_KISSES,)


def test_two_annas_keep_their_own_phones_when_a_game_is_continued(console):
    games = console("play", "coppie", "--players", "Anna+Bo,Anna+Di", "--mute").flow.games
    table, folder = games.session.table, games.slot.folder
    table.set_comfort(2, NO_KISSES)
    table.claim([2], FIRST_PHONE)
    games = console("--mute").flow.games
    games.resume(*games.saves.open(folder))
    table = games.session.table
    assert (table.devices, table.comforts(0)) == ({2: FIRST_PHONE}, ())


@pytest.mark.parametrize("devices", [{0: 3, 1: 4}, {0: FIRST_PHONE}, {1: FIRST_PHONE}])
def test_no_hand_changes_device_when_names_are_swapped_or_that_is_undone(partners, devices):
    table = open_table(partners, sign_up(partners, ["Anna", "Bo"], 2), {}, 1)
    for seat, device in devices.items():
        table.claim([seat], device)
    for seat, name in ((0, "X"), (1, "Anna"), (0, "Bo")):
        table.rename(seat, name, table.person(seat).device)
        assert table.devices == devices
    while table.match.earlier:
        table.act(Undo())
        assert table.devices == devices


def test_a_late_arrival_is_not_handed_to_the_phone_of_a_namesake_who_left(coppie):
    table = open_table(coppie, sign_up(coppie, ["Anna+Bo", "Cy+Di", "Eva+Finn"]), {}, 1)
    table.claim([0], FIRST_PHONE)
    table.act(Leave((0, 1)))
    table.join(Entry.of("owl", ["Anna", "Gry"]), "en")
    assert not table.on_a_phone(6)


def test_a_limit_outlasts_the_undoing_of_a_new_name(coppie):
    table = open_table(coppie, sign_up(coppie, ["Ana+Bo", "Cy+Di"]), {}, 1)
    table.rename(0, "Anna", None)
    table.set_comfort(0, NO_KISSES)
    table.act(Undo())
    again = open_table(coppie, sheet_for_a_rematch(table)[0].entries, {}, 1, party=table.party)
    assert again.comforts(0) == (NO_KISSES,)


def test_a_nickname_keeps_its_limits_when_another_piece_is_tried_or_used_in_another_game(coppie, oca):
    party = Party()

    def lobby(pack, piece):
        sheet = SignUpSheet(pack)
        sheet.take_people_from(party)
        sheet.put(0, Entry(piece, sheet.entries[0].people))
        return sheet

    def play(sheet):
        return open_table(sheet.pack, sheet.entries, {}, 1, party=party)

    play(lobby(coppie, "fox")).set_comfort(0, NO_KISSES)
    lobby(coppie, "owl")
    play(lobby(oca, "bat"))
    assert play(lobby(coppie, "fox")).comforts(0) == (NO_KISSES,)


def test_at_a_kiosk_those_who_play_again_lose_their_phones_but_not_their_limits(console, home):
    home.mkdir()
    (home / "kiosk.yaml").write_text("games: [coppie]")
    driver = console("kiosk", "--mute")
    driver.choose("play", "players-2")
    table = driver.flow.games.session.table
    table.set_comfort(0, NO_KISSES)
    table.rename(0, "Anna", FIRST_PHONE)
    driver.flow.games.exits().restart()
    again = driver.flow.games.session.table
    assert (again.people[0].name, again.devices, again.comforts(0)) == ("Salt", {}, (NO_KISSES,))


def test_a_new_couple_inherits_nothing_from_one_that_has_given_up_its_piece(coppie):
    sheet = SignUpSheet.for_people(coppie, 2)
    sheet.take_people_from(Party())
    sheet.put(0, Entry("owl", sheet.entries[0].people))
    sheet.set_comfort(sheet.entries[0].people[0], NO_KISSES)
    sheet.add(bot=False)
    assert (sheet.entries[-1].piece, sheet.entries[-1].people[0].comforts) == ("fox", ())
