"""Past twelve people, the characters come again in hats."""

import math
from itertools import combinations

import pytest

from game.language.catalog import Catalog
from game.language.files import LANGUAGES, console_strings
from game.table.names import LONGEST_LABEL
from game.table.pieces import CHARACTERS, PIECE_COLORS, PIECES, character_of, seat_colors
from game.table.seating import Entry, free_piece, seat
from tools.colour_vision import VISIONS, lab


def labels(entries, code="en"):
    return [person.label for entrant in seat(entries, Catalog(code)) for person in entrant.people]


def test_no_character_is_given_out_again_until_all_have_been():
    taken = []
    for _ in range(36):
        taken.append(free_piece(taken))
    assert taken[:12] == list(CHARACTERS)
    assert list(map(character_of, taken)) == list(CHARACTERS) * 3
    assert len(set(taken)) == 36


@pytest.mark.parametrize("code", LANGUAGES)
def test_whoever_types_nothing_has_a_short_name_of_their_own(code):
    names = [console_strings(code)[f"piece.{piece}"] for piece in PIECES]
    assert labels([Entry.of(piece, [""]) for piece in PIECES], code) == names
    assert max(map(len, names)) <= LONGEST_LABEL


def test_couples_and_bots_in_hats_borrow_their_characters_nicknames():
    entries = [
        Entry.of("fox", ["", ""]),
        Entry.of("fox-crown", ["", ""]),
        Entry.of("frog-pirate", [""], bot=True),
    ]
    assert labels(entries) == ["Salt", "Pepper", "Salt 2", "Pepper 2", "Zig"]


@pytest.mark.parametrize("vision", [None, *VISIONS])
def test_twins_differ_in_colour(vision):
    for one, other in combinations(PIECES, 2):
        if character_of(one) == character_of(other):
            apart = math.dist(lab(PIECE_COLORS[one], vision), lab(PIECE_COLORS[other], vision))
            assert apart > 30, (one, other)


def test_at_a_table_a_hat_gives_way_to_a_character_of_its_colour():
    assert PIECE_COLORS["fox-crown"] == PIECE_COLORS["owl"]
    pieces = ["fox-crown", "owl", "fox", "fox-pirate"]
    first, *others = seat_colors(pieces)
    assert others == [PIECE_COLORS[piece] for piece in pieces[1:]]
    assert min(math.dist(lab(first), lab(other)) for other in others) > 40


def test_no_seat_with_a_hat_has_a_colour_like_another(thorough):
    seen = {color: lab(color) for color in PIECE_COLORS.values()}
    for pieces in list(combinations(PIECES, 4))[:: 1 if thorough else 29]:
        for (_, one), (piece, other) in combinations(zip(pieces, seat_colors(pieces), strict=True), 2):
            assert piece in CHARACTERS or math.dist(seen[one], seen[other]) > 30, pieces
