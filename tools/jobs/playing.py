"""The jobs of a host."""

import json
import re
import socket
from contextlib import closing, suppress
from typing import Any

import psutil

from game import data
from game.engine.records import replace
from game.storage import evening_record
from game.storage.files import PARTY_FILE, latest_save, saved_parties
from game.table import thinking
from tools.jobs.installation import Installation, Running, is_alive
from tools.virtual_phone import VirtualPhone, request, send_photo

_IPHONES_PHOTO = data.ROOT / "tests" / "support" / "pictures" / "portrait.heic"


def doctor(tabellone: Installation) -> None:
    report = tabellone.run("doctor")
    assert str(tabellone.home) in report, report


def play(tabellone: Installation) -> None:
    for game, language in (("coppie", "it"), ("venner", "da")):
        result = json.loads(tabellone.play("play", game, "--bots", "3", "--seed", "1", "--lang", language))
        assert result["game"] == game and result["actions"] > 10, result
    assert "oca" in tabellone.run("play", "no such game", status=2)


def strong_bots(tabellone: Installation) -> None:
    """The game would go on without its worker, and start another for each move. So one has to last."""
    with tabellone.opened(
        "play", "partners", "--bots", "4", "--option", "bots=strong", "--seed", "1"
    ) as game:
        game.until(lambda: _saves_made(tabellone) > 12)
        (worker,) = (one for one in game.children() if thinking.__name__ in one.cmdline())
        so_far = _saves_made(tabellone)
        game.until(lambda: _saves_made(tabellone) > so_far + 8)
        assert is_alive(worker), game.children()


def resume(tabellone: Installation) -> None:
    oca = ("play", "oca", "--bots", "3", "--seed", "5")
    # Not at the instant speed, at which it could be over before the kill.
    with tabellone.opened(*oca, speed="fast") as game:
        game.until(lambda: _saves_made(tabellone) > 2)
    assert tabellone.play("resume") == tabellone.play(*oca)


def party(tabellone: Installation) -> None:
    """Giostra has the contests."""
    result = json.loads(tabellone.play("party", "--bots", "2", "--games", "giostra,oca", "--seed", "1"))
    assert [one["game"] for one in result["games"]] == ["giostra", "oca"], result


def phone(tabellone: Installation) -> None:
    """A guest joins, comes back after a restart, and sends a photo."""
    port = _free_port()
    with tabellone.opened("party", *_phones_at(port)) as game:
        code = game.until(lambda: re.search(rf":{port}/#(\w+)", game.said))[1]
        for path in ("/", "/app.js", "/body.ttf", "/art/fox.svg"):
            assert _serves(port, path), path
        with closing(_let_in(game, port, "join", code=code, name="Bjørn")) as guest:
            game.until(
                lambda: (saved := _party(tabellone)) and saved.members and saved.room and saved.room.guests
            )
    # In the place of the host's switch, since there are no keys to press.
    record = _party(tabellone)
    with_photos = replace(record, sent=replace(record.sent, takes_photos=True))
    (saved_parties(tabellone.home)[0] / PARTY_FILE).write_bytes(evening_record.encode(with_photos))
    with tabellone.opened("resume") as game:
        game.until(lambda: _serves(port, "/"))
        with closing(_let_in(game, port, "return", token=guest.token)) as back:
            upload = game.until(lambda: _view_of(back).get("photo"))["upload"]
            answers = [send_photo(port, upload, one) for one in (b"No picture", _IPHONES_PHOTO.read_bytes())]
            assert answers == ["not_a_picture", "ok"], answers
            game.until(lambda: _party(tabellone).sent.photos)


def kiosk(tabellone: Installation) -> None:
    """The game is killed, and comes back. Its port shows that it is up."""
    port, log = _free_port(), tabellone.home / "logs" / "tabellone.log"
    with tabellone.opened("kiosk", *_phones_at(port)) as supervisor:

        def started() -> list[str]:
            return re.findall(r"as process (\d+)", log.read_text(encoding="utf-8"))

        supervisor.until(lambda: _serves(port, "/"))
        psutil.Process(int(started()[0])).kill()
        supervisor.until(lambda: started()[1:] and _serves(port, "/"))
        assert len(started()) == 2, log.read_text(encoding="utf-8")


def _saves_made(tabellone: Installation) -> int:
    latest = latest_save(tabellone.home)
    return int(latest.stem) if latest else 0


def _party(tabellone: Installation) -> Any:
    for folder in saved_parties(tabellone.home):
        with suppress(PermissionError):  # Windows is replacing it.
            return evening_record.decode((folder / PARTY_FILE).read_bytes())
    return None


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _phones_at(port: int) -> tuple[str, ...]:
    return "--phones", "--host", "127.0.0.1", "--port", str(port)


def _serves(port: int, path: str) -> bool:
    with suppress(OSError):
        connection, head = request(port, path, {})
        connection.close()
        return " 200 " in head
    return False


def _let_in(game: Running, port: int, greeting: str, **fields: str) -> VirtualPhone:
    """As the page does, it tries again if a console that is still starting has kept it waiting too long."""

    def attempt() -> VirtualPhone | None:
        guest = VirtualPhone(port)
        guest.send(greeting, **fields)
        game.until(lambda: _view_of(guest) or guest.closed)
        if guest.view:
            return guest
        guest.close()
        assert not guest.heard, guest.heard
        return None

    return game.until(attempt)


def _view_of(guest: VirtualPhone) -> dict[str, Any]:
    guest.listen()
    return guest.view


JOBS = (doctor, play, strong_bots, resume, party, phone, kiosk)
