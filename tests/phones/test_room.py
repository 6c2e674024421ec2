"""Phones that come and go, the host's switches, and the kiosk."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from game.arcade.input.buttons import Button
from game.cli import main
from game.phones import addresses
from game.scenes.host.pad_gone import PadGone
from game.scenes.kit.screens import Message
from game.scenes.phones.overlay import PhonesOverlay
from game.scenes.play.scene import TableScene
from tests.phones.test_playing import begun
from tests.support import several_loopbacks
from tests.support.screen import words_on


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


@pytest.mark.exhaustive
def test_until_they_are_turned_on_none_of_it_is_imported():
    program = """
import sys
from tools.driver import drive
with drive("play", "partners", "--mute") as driver:
    driver.picture()
    unwanted = ("game.phones", "aiohttp", "segno", "ifaddr", "numpy")  # pygame's lazy numpy costs 10 MiB.
    print([name for name in sys.modules if name.startswith(unwanted)])
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines()[-1] == "[]"


def test_the_switch_in_the_lobby_opens_the_port_and_closes_it(party):
    one = party("play", "oca", phones=False)
    assert one.room is None
    one.driver.choose("phones")
    port, anna = one.room.port, one.seat("Anna")
    one.driver.choose("phones", "off", "yes")
    assert not is_listening("127.0.0.1", port)
    assert one.until(lambda: anna.closed) and anna.heard[-1] == {"type": "goodbye", "why": "over"}
    assert "Anna" not in words_on(one.driver)


def test_a_phone_that_returns_has_its_seat_back_and_the_tv_says_who_is_away(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    prompt = one.asked(anna)["prompt"]
    anna.close()
    one.until(lambda: not one.room.guests[0].here)
    assert "📱 Away: Anna" in words_on(one.driver)
    one.driver.press(Button.CONFIRM)
    one.driver.top(PadGone)
    assert one.asked(one.bring_back(anna.token))["prompt"] == prompt
    assert "Away" not in words_on(one.driver)


def test_the_keyboard_takes_the_seat_of_a_phone_that_is_away(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    one.asked(anna)
    anna.close()
    one.until(lambda: not one.room.guests[0].here)
    assert "Press OK to play the seat here" in words_on(one.driver)
    for _ in range(3):
        one.driver.wait(0.5)
        one.driver.press(Button.CONFIRM)
    assert [action.seat for action in one.table.match.log] == [0]
    assert one.bring_back(anna.token).view["screen"] == "seats"


def test_a_second_tab_takes_over_from_the_first(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    again = one.bring_back(anna.token)
    assert one.until(lambda: anna.closed) and anna.heard[-1]["why"] == "elsewhere"
    assert one.asked(again)["kind"] == "throw"


def test_after_a_restart_resume_opens_the_same_room_and_the_token_is_nowhere_on_disk(party, home):
    one, (anna, bo, *_) = begun(party, "partners", "Anna,Bo,C,D")
    one.asked(bo)
    port, code, hand = one.room.port, one.room.code, bo.view["hand"]
    one = party("resume", phones=False)
    assert (one.room.port, one.room.code) == (port, code)
    back = one.bring_back(bo.token)
    assert one.asked(back)["kind"] == "give" and back.view["hand"] == hand
    assert one.refusal(back, **bo.plain_move()) == "stale"
    assert len(anna.token) >= 43
    assert not any(anna.token.encode() in file.read_bytes() for file in home.rglob("*") if file.is_file())


@pytest.mark.parametrize(
    ("content", "kept"), [("{damaged", "phones.json.damaged-1"), ('{"format": 99}', "phones.json")]
)
def test_a_guest_book_that_cannot_be_read_is_kept(party, home, content, kept):
    home.mkdir()
    (home / "phones.json").write_text(content)
    assert party("play", "oca").seat("Anna").view["piece"] == "fox"
    party(phones=False)
    assert (home / kept).read_text() == content


def test_a_save_and_a_guest_book_of_format_1_bring_their_phones_back(party, home):
    shutil.copytree(Path(__file__).parents[1] / "storage" / "saves-format-1" / "phones", home)
    one = party(phones=True)
    assert one.refusal(one.connect(), type="return", token="token") == "stranger"
    one.driver.choose("continue")
    one.driver.wait(0.1)
    assert (one.room.code, one.room.locked) == ("BCDF", True)
    phone = one.bring_back("token")
    assert phone.view["name"] == "Åse" and one.asked(phone)["kind"] == "swap"
    assert one.table.comforts(3)[0].skip_kisses
    assert one.refusal(one.connect(), type="join", code="BCDF", name="Eva") == "locked"
    phone.send(**phone.answer_with("swap"))
    one.until(lambda: not phone.view["ask"])
    assert one.table.view().prompts[0].kind == "swap"
    one.driver.press(Button.PAUSE)
    one.driver.choose("log")
    assert "Taken back: The latest choice." in words_on(one.driver)


def test_a_token_is_good_for_one_party(party):
    _, (anna, *_) = begun(party, "partners", "Anna,Bo,C,D")
    one = party("play", "partners", "--players", "Anna,Bo,C,D")
    assert one.refusal(one.connect(), type="return", token=anna.token) == "stranger"


def test_continuing_from_the_title_brings_back_the_code_the_lock_and_the_port(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    one.driver.press(Button.PAUSE)
    one.driver.choose("phones", "lock")
    before = (one.room.code, one.room.port, True)
    one = party()
    one.driver.choose("continue")
    one.driver.wait(0.1)
    assert (one.room.code, one.room.port, one.room.locked) == before
    assert one.bring_back(anna.token).view["seat"] == 0


def test_each_game_of_one_party_brings_back_its_own_guests(party):
    one, _ = begun(party, "oca", "Anna,Bo", on_phones=1)
    one.driver.press(Button.PAUSE)
    one.driver.choose("abandon", "keep", "play")
    eva = one.seat("Eva", "new")
    one.driver.choose("start", "next")
    one.driver.wait(0.1)
    one = party(phones=False)
    one.driver.choose("continue", "game-1")
    one.driver.press(Button.PAUSE)
    one.driver.choose("abandon", "keep")
    one.driver.press(Button.BACK)
    one.driver.choose("continue", "game-1")
    one.driver.wait(0.1)
    assert one.bring_back(eva.token).view["seat"] == 2


def test_two_consoles_each_keep_their_guests(party):
    first, (anna, _) = begun(party, "oca", "Anna,Bo")
    first_code = first.room.code
    second, (carla, _) = begun(party, "venner", "Carla,Dan")
    second_code = second.room.code
    for row, code, own, other in (("game-1", first_code, anna, carla), ("game-1", second_code, carla, anna)):
        one = party(phones=False)
        one.driver.choose("continue", row)
        assert one.room.code == code and one.bring_back(own.token).view["seat"] == 0
        assert one.refusal(one.connect(), type="return", token=other.token) == "stranger"
        one.play_until(lambda one=one: one.table.match.log)


def test_the_host_removes_a_guest_and_locks_the_room(party):
    one, (anna, bo) = begun(party, "oca", "Anna,Bo")
    one.driver.await_turn()
    one.driver.press(Button.PAUSE)
    one.driver.choose("phones", "lock", "guests", f"guest-{one.room.guests[0].device}", "no")
    assert len(one.room.guests) == 2
    one.driver.choose(f"guest-{one.room.guests[0].device}", "yes")
    assert one.until(lambda: anna.closed) and anna.heard[-1]["why"] == "removed"
    assert list(one.table.devices) == [1]
    assert one.farewell_to(anna.token) == "removed"
    assert one.refusal(one.connect(), type="join", code=one.room.code, name="Anna") == "locked"
    assert one.bring_back(bo.token).view["seat"] == 1


@pytest.mark.exhaustive
def test_a_kiosk_forgets_its_guests_between_games(party, home):
    one = party("kiosk")
    one.driver.wait(1)
    one.driver.press(Button.RIGHT, Button.CONFIRM)
    one.driver.choose("players-1")
    assert "off" not in [item.id for item in one.driver.top(PhonesOverlay).menu.items]
    code, anna = one.room.code, one.seat("Annabelle")
    for _ in range(3):  # Longer than the kiosk's patience in all, with no key pressed.
        one.asked(anna)
        one.driver.wait(100)
        one.reply(anna, lambda: anna.send(**anna.plain_move()), "view")
    one.driver.top(TableScene)
    one.driver.flow.games.exits().restart()
    assert one.until(lambda: anna.closed) and one.room.code != code
    assert one.farewell_to(anna.token) == "over"
    assert one.table.devices == {} and "Annabelle" not in [person.name for person in one.table.people]
    party(phones=False)
    assert not any(b"Annabelle" in file.read_bytes() for file in home.rglob("*") if file.is_file())


@several_loopbacks
def test_the_host_chooses_among_the_addresses(party, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: ["127.0.0.2", "127.0.0.1"])
    one = party("play", "oca", "--host", "")
    port, qr = one.room.port, one.room.qr
    assert (is_listening("127.0.0.2", port), is_listening("127.0.0.1", port)) == (True, False)
    one.driver.choose("phones", "address")
    assert (is_listening("127.0.0.2", port), is_listening("127.0.0.1", port)) == (False, True)
    assert f"127.0.0.1:{port}" in words_on(one.driver) and one.room.qr != qr
    assert one.seat("Anna").view["piece"] == "fox"
    one.driver.choose("address", "no")
    assert one.room.address == f"127.0.0.1:{port}"
    assert party("play", "oca", "--host", "").room.address.startswith("127.0.0.1:")


@several_loopbacks
def test_it_moves_to_a_network_that_comes_up_late(party, monkeypatch):
    known = []
    monkeypatch.setattr(addresses, "local_addresses", lambda: known)
    one = party("play", "oca", "--host", "")
    known.append("127.0.0.3")
    one.driver.wait(6)
    assert f"127.0.0.3:{one.room.port}" in words_on(one.driver)


@several_loopbacks
@pytest.mark.parametrize("other_is_a_vpn", [True, False])
def test_when_the_wifi_drops_it_waits_for_its_address_to_return(party, monkeypatch, home, other_is_a_vpn):
    known = ["127.0.0.1", "127.0.0.3"]
    monkeypatch.setattr(addresses, "local_addresses", lambda: known)
    monkeypatch.setattr(addresses, "unlikely_addresses", lambda: {"127.0.0.3"} if other_is_a_vpn else set())
    one = party("play", "oca", "--host", "")
    address, anna = one.room.address, one.seat("Anna")
    anna.close()
    one.until(lambda: not one.room.here)
    del known[0]
    one.driver.wait(12)
    assert one.room.address == address == f"127.0.0.1:{one.room.port}"
    assert one.bring_back(anna.token).view["piece"] == "fox"
    known.insert(0, "127.0.0.1")
    assert party("play", "oca", "--host", "").room.address.startswith("127.0.0.1:")


@several_loopbacks
def test_with_no_guests_it_leaves_a_vpn_for_the_wifi_and_never_the_other_way(party, monkeypatch):
    known = ["127.0.0.3"]
    monkeypatch.setattr(addresses, "local_addresses", lambda: known)
    monkeypatch.setattr(addresses, "unlikely_addresses", lambda: {"127.0.0.3"})
    one = party("play", "oca", "--host", "")
    for now in (["127.0.0.2", "127.0.0.3"], ["127.0.0.3"]):
        known[:] = now
        one.driver.wait(6)
        assert one.room.address.startswith("127.0.0.2:")


def test_when_nobody_gets_through_the_lobby_and_the_doctor_name_the_causes(party, capsys):
    one = party("play", "oca")
    assert "firewall" not in words_on(one.driver)
    one.driver.wait(26)
    on_screen = words_on(one.driver)
    one.join("Anna")
    one.driver.wait(0.1)
    assert "firewall" not in words_on(one.driver)
    main(["doctor"])
    for told in (on_screen, capsys.readouterr().out):
        assert all(cause in told for cause in ("another network", "guest Wi-Fi", "firewall"))


def test_a_busy_port_is_a_clear_message(party, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert main(["play", "oca", "--phones", "--host", "127.0.0.1", "--port", port]) == 2
        assert f"Port {port} is in use by another program" in capsys.readouterr().err
        one = party("play", "oca", "--port", port, phones=False)
        one.driver.choose("phones")
        one.driver.top(Message)
        assert f"Port {port} is in use" in words_on(one.driver) and one.room is None
