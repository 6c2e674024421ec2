"""Phones show the pieces in hats as the TV does."""

from contextlib import closing
from http.client import HTTPConnection
from xml.etree import ElementTree

from game.table.pieces import PIECE_COLORS, PIECES, seat_colors
from tests.support.hats import remember


def test_every_piece_is_served_with_its_picture_and_its_colour(party):
    with closing(HTTPConnection("127.0.0.1", party("play", "oca").room.port)) as connection:

        def fetch(path):
            connection.close()
            connection.request("GET", path)
            return connection.getresponse().read().decode()

        pictures = {piece: fetch(f"/art/{piece}.svg") for piece in PIECES}
        palette, setup = fetch("/palette.css"), fetch("/setup.js")
    assert len(set(pictures.values())) == 36
    for piece, picture in pictures.items():
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
        assert f"--{piece}:{PIECE_COLORS[piece]};" in palette
        assert f"/art/{piece}.svg" in setup


def test_a_phone_takes_a_hatted_seat_and_gets_the_colours_of_the_tv(console, party):
    pieces = ["fox-crown", "fox", "fox-pirate", "owl"]
    remember(console(), "partners", *pieces)
    one = party("play", "partners")
    anna = one.seat("Anna", "fox-crown-0")
    one.driver.choose("start", "next")
    one.play_until(lambda: anna.view["screen"] == "partners")
    assert anna.view["piece"] == "fox-crown"
    assert [seat["tint"] for seat in anna.view["seats"]] == seat_colors(pieces)
