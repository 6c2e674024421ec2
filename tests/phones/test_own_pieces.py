"""`pieces:` on the TV and the phones, alone and at a party."""

from io import BytesIO
from urllib.request import ProxyHandler, build_opener

import pygame
import pytest
from PIL import Image

from game.arcade.input.buttons import Button
from game.scenes.kit.characters import Character
from game.storage.files import packs_folder
from tests.support.packs import keys_of, problems_of, write_game
from tests.support.photos import HEIC, saved
from tests.support.screen import words_on

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def game_with_pieces(folder):
    write_game(folder, "pieces: [anna.jpg, IMG_0412.png, Åse.heic]")
    Image.new("RGB", (300, 400), RED).save(folder / "anna.jpg")
    cut_out = Image.new("RGBA", (300, 300))
    cut_out.paste((*BLUE, 255), (10, 10, 60, 110))
    cut_out.save(folder / "IMG_0412.png")
    (folder / "Åse.heic").write_bytes(HEIC.read_bytes())
    return folder


def looks(driver, piece):
    return driver.loop.display.canvas.picture(Character(piece, 200)).flattened()


def wears(driver, piece, colour):
    picture = looks(driver, piece)
    return tuple(picture.get_at((picture.width * 0.46, picture.height * 0.4))) == pytest.approx(
        (*colour, 255), abs=6
    )


def test_pictures_take_the_characters_places_and_names_until_the_game_is_left(console, tmp_path):
    driver = console("play", str(game_with_pieces(tmp_path / "game")), "--mute")
    driver.wait(1)
    assert wears(driver, "fox", RED) and wears(driver, "frog", BLUE)
    photo, cut_out = (looks(driver, piece).get_bounding_rect(128) for piece in ("fox", "frog"))
    assert photo.width == pytest.approx(photo.height, abs=2)
    assert cut_out.size == pytest.approx((photo.height / 2, photo.height), abs=4)
    said = str(words_on(driver))
    assert "Anna" in said and "Player 2" in said and "Fox" not in said
    driver.press(Button.BACK)
    assert not wears(driver, "fox", RED)


def test_a_phone_is_sent_the_piece_as_the_tv_shows_it(party, tmp_path):
    one = party("play", str(game_with_pieces(tmp_path / "game")))
    phone = one.seat("Bo")
    address = f"http://127.0.0.1:{one.room.port}{phone.view['skins']['fox']}"
    with build_opener(ProxyHandler({})).open(address) as reply:
        picture = Image.open(BytesIO(reply.read()))
    assert picture.getpixel((0, 0))[3] == 0
    assert picture.getpixel((180, 180)) == pytest.approx((*RED, 255), abs=6)


def test_at_a_party_a_picture_goes_to_its_namesake_and_a_guests_own_photo_goes_first(party):
    game_with_pieces(packs_folder() / "ours")
    one = party("party", "--seed", "1", "--speed", "instant")
    bo, anna = (one.arrive(name).view["piece"] for name in ("Bo", "Anna Rossi"))
    one.set_up("ours")
    assert wears(one.driver, anna, RED) and wears(one.driver, bo, BLUE)
    one.start()
    book = one.evening.guest_book
    book.change(takes_photos=True)
    book.send_photo(one.member("Bo"), saved(Image.new("RGB", (64, 64), GREEN)))
    book.approve(book.record.photos[0].id)
    one.pass_time(0.5)
    assert wears(one.driver, anna, RED) and wears(one.driver, bo, GREEN)


def test_a_piece_that_is_spoilt_falls_back_to_its_character(console, tmp_path):
    folder = game_with_pieces(tmp_path / "game")
    (folder / "anna.jpg").write_bytes((folder / "anna.jpg").read_bytes()[:700])
    assert keys_of(problems_of(folder)) == ["map.damaged_picture"]
    bare = pygame.image.tobytes(looks(console("--mute"), "fox"), "RGBA")
    assert pygame.image.tobytes(looks(console("play", str(folder), "--mute"), "fox"), "RGBA") == bare
