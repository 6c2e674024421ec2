"""Whatever a phone should not send is refused, and changes nothing."""

import json
import socket

import pytest

from game.arcade.input.buttons import Button
from game.phones import limits
from tests.phones.test_playing import begun
from tools.virtual_phone import BINARY, UPGRADE, frame, request


@pytest.fixture
def game(party):
    """Anna is to throw. Nothing that the test does may change the game."""
    one, (anna, bo) = begun(party, "oca", "Anna,Bo,Carla", "--seed", "1", on_phones=2)
    one.asked(anna)
    before = (one.table.match.state, dict(one.table.devices))
    yield one, anna, bo
    one.driver.wait(0.1)
    assert (one.table.match.state, one.table.devices) == before


def test_for_another_seat(game):
    one, anna, bo = game
    assert one.refusal(bo, **anna.plain_move()) == "not_yours"
    assert one.refusal(bo, **anna.plain_move() | {"seat": 1}) == "not_yours"
    assert one.refusal(one.join("Dan"), **anna.plain_move()) == "not_yours"
    assert one.refusal(one.connect(), **anna.plain_move()) == "stranger"


def test_a_second_seat_or_a_second_name(game):
    one, anna, _ = game
    assert one.refusal(anna, type="sit", place="2") == "taken"
    assert one.refusal(anna, type="join", code=one.room.code, name="Eva") == "stale"


def test_a_seat_in_a_locked_game(game):
    one, *_ = game
    dan = one.join("Dan")
    one.room.lock(True)
    assert one.refusal(dan, type="sit", place="2") == "locked"


@pytest.mark.parametrize(
    "change", [{"prompt": 0}, {"prompt": 2}, {"game": 1}, {"option": "win"}, {"option": "count"}]
)
def test_stale_or_not_on_offer(game, change):
    one, anna, _ = game
    assert one.refusal(anna, **anna.plain_move() | change) == "stale"
    assert one.refusal(anna, type="proceed", game=anna.view["game"], reading=0) == "stale"


def test_while_the_game_is_paused(game):
    one, anna, _ = game
    move = anna.plain_move()
    one.driver.press(Button.PAUSE)
    assert one.refusal(anna, **move) == "paused"


def test_repeated(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo")
    one.asked(anna)
    twice = frame(json.dumps(anna.plain_move()).encode()) * 2
    assert one.reply(anna, lambda: anna.send_bytes(twice), "refused")["why"] == "stale"
    assert len(one.table.match.log) == 1


@pytest.mark.parametrize("option", ["clock", "count", "heart 0:H+0", "no such card"])
def test_a_card_that_is_not_in_the_hand(party, option):
    one, (anna,) = begun(party, "partners", "Anna", "--bots", "3")
    one.asked(anna)
    assert one.refusal(anna, **anna.answer_with(option)) == "stale"


def test_the_screens_own_options_do_not_answer_a_blind_question(party, tireless):
    one, (anna, _) = begun(party, "venner", "Anna,Bo", "--seed", "1", "--speed", "instant")
    one.play_until(lambda: (anna.view["ask"] or {}).get("kind") == "answer")
    assert one.refusal(anna, **anna.answer_with("count")) == "stale"


def test_malformed(game):
    one, anna, _ = game
    move = anna.plain_move()
    texts = ["", "{", "null", "[]", "[" * 900, '{"type": "undo"}', '{"type": "sit", "place": "\\ud800"}']
    texts += [
        json.dumps(move | change) for change in ({"seat": "0"}, {"seat": 0.5}, {"option": None}, {"more": 1})
    ]
    for sent in (*(frame(text.encode()) for text in texts), frame(json.dumps(move).encode(), BINARY)):
        assert one.reply(anna, lambda sent=sent: anna.send_bytes(sent), "refused")["why"] == "malformed"


@pytest.mark.parametrize(("name", "why"), [(" \u202e\0 ", "name"), ("x" * 41, "malformed")])
def test_a_name_that_is_empty_or_too_long(game, name, why):
    one, *_ = game
    assert one.refusal(one.connect(), type="join", code=one.room.code, name=name) == why
    assert len(one.room.guests) == 2


def test_too_large(game):
    one, anna, _ = game
    anna.send_bytes(frame(json.dumps(anna.plain_move()).encode() + b" " * limits.MESSAGE_BYTES))
    assert one.until(lambda: anna.closed)


def test_too_frequent(game):
    one, anna, bo = game
    ping, move = frame(b'{"type": "ping"}'), frame(json.dumps(anna.plain_move()).encode())
    assert one.reply(anna, lambda: anna.send_bytes(ping * 25 + move), "refused")["why"] == "too_fast"
    anna.send_bytes(ping * 50)
    assert one.until(lambda: anna.closed)
    assert one.reply(bo, lambda: bo.send("ping"), "pong")


def test_a_flood_of_the_protocols_own_frames(game):
    one, anna, _ = game
    assert one.until(lambda: anna.send_bytes(frame(b"", 10) * 1000) or anna.closed)


def test_wrong_codes_are_slowed_and_a_guest_can_still_return(game):
    one, anna, _ = game
    guesser, right = one.connect(), one.room.code.lower()

    def guess(code):
        return one.refusal(guesser, type="join", code=code, name="Eva")

    assert [guess("AAAA") for _ in range(4)] == ["code", "code", "code", "wait"]
    assert guess(right) == "wait"
    assert one.bring_back(anna.token).view["seat"] == 0
    one.driver.wait(1.1)
    assert guess("ÆØÅ") == "code"
    one.driver.wait(1.1)
    assert guess(right) == "wait"
    one.driver.wait(1)
    assert one.reply(guesser, lambda: guesser.send("join", code=right, name="Eva"), "welcome")


def test_a_full_room_makes_way_only_for_those_who_are_gone(game):
    one, *_ = game
    others = [one.join(f"UnseatedPerson {n}") for n in range(limits.GUESTS - 2)]
    assert one.refusal(one.connect(), type="join", code=one.room.code, name="Eva") == "full"
    others[5].close()
    one.until(lambda: len(one.room.guests) < limits.GUESTS)
    assert one.join("Eva").token


def status(port, path="/", method="GET", **headers):
    connection, head = request(port, path, headers, method)
    connection.close()
    return int(head.split()[1]) if head else None


def test_the_host_and_origin_headers(game):
    port = game[0].room.port
    own = f"http://127.0.0.1:{port}"
    assert [
        status(port, "/play", **UPGRADE, Origin=own),
        status(port),
        status(port, Host=f"localhost:{port}"),
    ] == [101, 200, 200]
    for origin in (None, "null", "http://other.invalid", f"{own}.other.invalid", "http://127.0.0.1:1"):
        assert status(port, "/play", **UPGRADE, Origin=origin) == 403
    assert status(port, Origin="http://other.invalid") == 403
    for host in (f"other.invalid:{port}", "127.0.0.1", f"127.0.0.1:{port}.other.invalid"):
        assert (
            status(port, Host=host)
            == status(port, "/play", **UPGRADE, Host=host, Origin=f"http://{host}")
            == 421
        )


def test_it_serves_its_own_files_alone_under_a_strict_policy(game, capfd):
    port = game[0].room.port
    assert {status(port, path) for path in ("/../site.py", "/%2e%2e/site.py", "/phones.json", "/art/")} == {
        404
    }
    assert (status(port, method="POST"), status(port, "/ bad"), status(port, Cookie="x" * 9000)) == (
        405,
        400,
        400,
    )
    connection, head = request(port, "/", {})
    connection.close()
    assert "Content-Security-Policy: default-src 'none'; script-src 'self';" in head and "unsafe" not in head
    assert capfd.readouterr().err == ""


def test_too_many_connections(game):
    one, anna, _ = game
    idle = [
        socket.create_connection(("127.0.0.1", one.room.port))
        for _ in range(limits.CONNECTIONS_FROM_ONE_ADDRESS)
    ]
    assert status(one.room.port) is None
    assert one.reply(anna, lambda: anna.send("ping"), "pong")
    for connection in idle:
        connection.close()
    assert one.until(lambda: status(one.room.port) == 200)


@pytest.mark.exhaustive
def test_a_connection_that_never_joins_and_a_phone_that_has_stalled_are_let_go(party, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 1)
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 1)
    one = party("play", "oca")
    one.seat("Anna"), one.seat("Bo")
    stalled, silent = one.phones.pop(), one.connect()
    one.until(lambda: silent.closed and not one.room.guests[1].here)
    assert one.room.guests[0].here
    stalled.close()
