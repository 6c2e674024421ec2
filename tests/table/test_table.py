from statistics import mean

import pytest

from game.language.catalog import LANGUAGES, Catalog
from game.storage.settings import LastParty, SavedCouple
from game.table import options
from game.table.names import LONGEST_LABEL, letters
from game.table.seating import PIECES, Entry, seat, sign_up
from game.table.sign_up_sheet import SignUpSheet
from game.table.table import Table


def guests(*couples):
    parties = seat(sign_up(couples, 0, range(1, 11)), Catalog("en"))
    return [guest for party in parties for guest in party.guests]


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
    entries = [Entry(piece, bot=bot) for piece in PIECES for bot in (False, True)]
    labels = [guest.label for party in seat(entries, Catalog(code)) for guest in party.guests]
    assert not any(label[-1].isdigit() for label in labels)


def test_a_remembered_party_that_no_longer_fits_is_mended(coppie):
    couples = [
        SavedCouple(piece="dodo", names=["A"]),
        *[SavedCouple(piece="fox", names=["B", "C", "D"])] * 11,
    ]
    sheet = SignUpSheet.remembered(
        coppie, LastParty(couples=couples, options={"board": "gone", "swaps": "off"}), {}
    )
    assert len({entry.piece for entry in sheet.entries}) == 10
    assert [entry.names for entry in sheet.entries[:3]] == [("A", ""), ("B", "C", "D"), ("B", "C")]
    assert (sheet.options["board"], sheet.options["swaps"]) == ("auto", "off")


@pytest.mark.parametrize(
    ("board", "couples"), [("long", 2), ("long", 4), ("long", 8), ("short", 3), ("short", 8)]
)
def test_the_likely_length_matches_played_games(coppie, board, couples):
    parties, turns = seat(sign_up([], couples, coppie.couples), Catalog("en")), []
    for seed in range(30):
        table = Table(coppie, parties, {"board": board}, seed)
        while prompts := table.view().prompts:
            table.act(table.bot_answer(prompts[0]))
        turns.append(table.match.state.throws)
    assert options.likely_rounds(table.board, couples) * couples == pytest.approx(mean(turns), rel=0.15)
