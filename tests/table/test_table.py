from statistics import mean

import pytest

from game.language.catalog import Catalog
from game.language.files import LANGUAGES
from game.packs.loader import load_pack
from game.storage.settings import LastParty, SavedEntry
from game.table.names import LONGEST_LABEL, letters
from game.table.opening import open_table
from game.table.pieces import CHARACTERS
from game.table.race.length import likely_rounds
from game.table.seating import Entry, seat, sign_up
from game.table.sign_up_sheet import SignUpSheet


def guests(*couples):
    parties = seat(sign_up(load_pack("coppie"), couples, bots=1), Catalog("en"))
    return [guest for party in parties[:-1] for guest in party.people]


def test_two_players_with_one_name_are_told_apart():
    assert [guest.label for guest in guests("Anna+anna", "Anna 2+Anna")] == [
        "Anna",
        "anna 2",
        "Anna 2 2",
        "Anna 3",
    ]


def test_long_names_are_kept_whole_but_shown_short_and_distinct():
    long = "Maria Antonietta Giuseppa"
    first, second = guests(f"{long} Rossi+{long} Bianchi")
    assert first.name == f"{long} Rossi"
    assert first.label != second.label
    assert max(len(letters(first.label)), len(letters(second.label))) <= LONGEST_LABEL


def test_names_lose_only_what_cannot_be_shown():
    assert [guest.name for guest in guests(" Zoe\u0308\n\x02Ann\u202e +👩‍🚀 {x}")] == ["Zoë Ann", "👩‍🚀 {x}"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_nicknames_never_clash(code):
    entries = [Entry.of(piece, ("", ""), bot) for piece in CHARACTERS for bot in (False, True)]
    labels = [guest.label for party in seat(entries, Catalog(code)) for guest in party.people]
    assert not any(label[-1].isdigit() for label in labels)


def test_a_remembered_party_that_no_longer_fits_is_mended(coppie):
    couples = [
        SavedEntry(piece="dodo", names=["A"]),
        *[SavedEntry(piece="fox", names=["B", "C", "D"])] * 11,
    ]
    sheet = SignUpSheet.remembered(
        coppie, LastParty(entries=couples, options={"board": "gone", "swaps": "off"}), {}
    )
    assert len({entry.piece for entry in sheet.entries}) == 10
    assert [entry.names for entry in sheet.entries[:3]] == [("A", ""), ("B", "C", "D"), ("B", "C")]
    assert (sheet.options["board"], sheet.options["swaps"]) == ("auto", "off")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("board", "couples"),
    [("long", 2), ("long", 4), ("long", 8), ("short", 3), ("short", 8)],
)
def test_the_likely_length_matches_played_games(coppie, board, couples):
    entries, turns = sign_up(coppie, [], couples), []
    for seed in range(30):
        table = open_table(coppie, entries, {"board": board}, seed)
        while prompts := table.view().prompts:
            table.act(table.bot_answer(prompts[0]))
        turns.append(table.match.state.throws)
    assert likely_rounds(table.board, couples) * couples == pytest.approx(mean(turns), rel=0.15)
