"""What a guest sends for their piece comes out as a small, fresh picture, or not at all."""

import select
import socket
import struct
import subprocess
import sys
import zlib
from contextlib import suppress
from io import BytesIO

import psutil
import pytest
from PIL import Image

from game.phones import limits
from tests.support.photos import COLOURS, FROM_P3, HEIC, display_p3, drawing, exif, saved
from tools.virtual_phone import BINARY, UPGRADE, frame, open_socket, photo_answer, request, send_photo

JPEG = saved(drawing())
WHITE = (255, 255, 255)


class Desk:
    def __init__(self, party):
        self.party, self.port, self.photos = party, party.room.port, party.room.photo_desk

    def send(self, content, device=1):
        return send_photo(self.port, self.photos.path_for(device), content)

    def begin(self, data=b"", device=1):
        connection, head = open_socket(self.port, self.photos.path_for(device))
        assert " 101 " in head
        connection.sendall(data)
        return connection

    def status(self, path, **headers):
        origin = f"http://127.0.0.1:{self.port}"
        connection, head = request(self.port, path, {**UPGRADE, "Origin": origin, **headers})
        connection.close()
        return int(head.split()[1])

    def kept(self, content):
        assert self.send(content, 7) == "ok"
        device, square = self.photos.arrived.popleft()
        picture = Image.open(BytesIO(square))
        assert (device, picture.format, picture.size) == (7, "JPEG", (limits.PHOTO_SIDE,) * 2)
        assert [name for name, _ in picture.applist] == ["APP0"]
        assert b"Secret" not in square
        return picture

    def stuck_worker(self):
        """The phone's socket, and a worker that would never finish by itself."""
        connection = self.begin(frame(saved(Image.new("1", (5000, 5000)), "PNG"), BINARY))
        (worker,) = self.party.without_a_frame(workers)
        worker.suspend()
        return connection, worker


def workers():
    with suppress(psutil.Error):  # One has just ended.
        return [one for one in psutil.Process().children() if "game.phones.photo_worker" in one.cmdline()]


@pytest.fixture
def desk(party):
    """A test takes out what it expects to arrive, and nothing else may be left."""
    desk = Desk(party("play", "oca"))
    yield desk
    assert not desk.photos.arrived
    assert not workers()


def assert_quarters(picture, colours):
    found = [value for y in (20, 340) for x in (20, 340) for value in picture.getpixel((x, y))]
    assert found == pytest.approx([value for colour in colours for value in colour], abs=5)


def assert_upright_portrait(picture, colours):
    assert_quarters(picture, colours)
    # More is cut from below than from above, so the drawing's middle lies below the square's.
    assert picture.getpixel((20, 192)) == pytest.approx(colours[0], abs=12)
    assert picture.getpixel((20, 222)) == pytest.approx(colours[2], abs=12)


def test_a_jpeg_is_turned_upright_and_loses_all_but_its_pixels(desk):
    notes = {"exif": exif(6), "icc_profile": display_p3(), "comment": "Secret", "xmp": b"<x>Secret</x>"}
    content = saved(drawing(1200, 1800).rotate(90, expand=True), **notes) + b"Secret"
    assert_upright_portrait(desk.kept(content), FROM_P3)


def test_an_iphones_heic_is_turned_once(desk):
    assert_upright_portrait(desk.kept(HEIC.read_bytes()), FROM_P3)


def test_of_an_mpo_the_first_picture_is_kept(desk):
    more = {"save_all": True, "append_images": [Image.new("RGB", (64, 64))]}
    content = saved(drawing().rotate(-90, expand=True), "MPO", exif=exif(8), **more)
    assert Image.open(BytesIO(content)).format == "MPO"
    assert_upright_portrait(desk.kept(content), COLOURS)


def test_what_is_transparent_lies_on_white(desk):
    content = saved(drawing(), "PNG", transparency=COLOURS[0], icc_profile=b"damaged")
    assert_quarters(desk.kept(content), (WHITE, *COLOURS[1:]))


def test_a_photo_may_have_more_bytes_than_any_other_connection_up_to_its_own_limit(desk, monkeypatch):
    content = saved(drawing(), "WEBP").ljust(1_000_000, b"\0")
    monkeypatch.setattr(limits, "PHOTO_BYTES", len(content))
    assert_quarters(desk.kept(content), COLOURS)
    assert desk.send(content + b"\0", device=2) == "too_big"
    assert desk.send(content * 20, device=3) == "too_big"


@pytest.mark.exhaustive
def test_too_many_pixels_are_refused_from_the_header_alone(desk, monkeypatch):
    small = saved(drawing(), "PNG")
    header = b"IHDR" + struct.pack(">II", 8000, 8000) + small[24:29]
    assert desk.send(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]) == "too_big"
    monkeypatch.setattr(limits, "PHOTO_PIXELS", 1000)
    assert desk.send(HEIC.read_bytes()) == "too_big"


@pytest.mark.exhaustive
def test_what_is_no_whole_picture_of_a_known_kind(desk):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    for content in (bytes(range(256)), svg, saved(drawing(), "GIF"), JPEG[:-200], HEIC.read_bytes()[:-100]):
        assert desk.send(content) == "not_a_picture"
    assert photo_answer(desk.begin(), frame(b"hello")) == "not_a_picture"


def test_the_time_to_decode_and_the_time_to_send(desk, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_DECODE_A_PHOTO", 0)
    assert desk.send(JPEG) == "too_slow"
    monkeypatch.setattr(limits, "SECONDS_TO_SEND_A_PHOTO", 0.05)
    assert photo_answer(desk.begin(), frame(JPEG, BINARY)[:-1]) == "too_slow"


def test_only_a_known_path_from_our_own_page_opens(desk):
    first, second = desk.photos.path_for(1), desk.photos.path_for(2)
    assert first == desk.photos.path_for(1) != second
    assert desk.status(first + "x") == desk.status("/photo/") == 404
    assert desk.status(first, Origin="http://elsewhere.example") == desk.status(first, Origin=None) == 403
    assert desk.status(first, Host="elsewhere.example") == 421
    under_way = desk.begin()
    desk.photos.withdraw(keep=[2])
    assert (desk.status(first), desk.status(second)) == (404, 101)
    assert desk.photos.path_for(1) != first
    assert photo_answer(under_way, frame(JPEG, BINARY)) == "lost"


def test_phones_take_turns_and_one_that_hangs_up_makes_way(desk, monkeypatch):
    monkeypatch.setattr(limits, "PHOTOS_AT_ONCE", 1)
    first = desk.begin(frame(JPEG, BINARY)[:-1])
    second = desk.begin(frame(JPEG, BINARY), device=2)
    assert desk.send(JPEG) == "busy"
    monkeypatch.setattr(limits, "SECONDS_TO_SEND_A_PHOTO", 0.05)
    assert desk.send(JPEG, device=3) == "busy"
    assert not workers() and not select.select([second], [], [], 0)[0]
    first.close()
    assert photo_answer(second) == "ok"
    assert desk.photos.arrived.popleft()[0] == 2


def test_a_phone_may_not_send_too_often(desk, monkeypatch):
    monkeypatch.setattr(limits, "PHOTOS", limits.Rate(2, 0))
    answers = [photo_answer(desk.begin(device=device), frame(b"hello")) for device in (1, 1, 1, 2)]
    assert answers == ["not_a_picture", "not_a_picture", "busy", "not_a_picture"]


def test_a_photo_outlasts_the_time_to_join(desk, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 0.5)
    connection = desk.begin()
    with socket.create_connection(("127.0.0.1", desk.port), timeout=30) as idle, suppress(ConnectionError):
        assert idle.recv(1) == b""
    assert photo_answer(connection, frame(b"hello")) == "not_a_picture"


def test_hanging_up_ends_the_worker(desk):
    connection, worker = desk.stuck_worker()
    connection.close()
    desk.party.without_a_frame(lambda: not worker.is_running())


def test_turning_phones_off_ends_the_worker(desk):
    connection, worker = desk.stuck_worker()
    desk.party.driver.flow.console.phone_switch.turn_off()
    desk.party.without_a_frame(lambda: not worker.is_running())
    assert photo_answer(connection) == "lost"


def test_the_worker_starts_without_pygame_or_the_server():
    program = "import sys, game.phones.photo_worker; assert not {'pygame', 'aiohttp'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
