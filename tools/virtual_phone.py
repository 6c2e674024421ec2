"""A phone without a browser: a bare WebSocket on loopback, which can also stall, flood or talk nonsense."""

import json
import select
import socket
import struct
from contextlib import suppress
from typing import Any

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGFiZWxsb25lIHRlc3RzIQ==",
}


def request(
    port: int, path: str, headers: dict[str, str | None], method: str = "GET"
) -> tuple[socket.socket, str]:
    """The socket, and the head of the response. A header that is None is left out."""
    connection = socket.create_connection(("127.0.0.1", port), timeout=10)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    sent = {"Host": f"127.0.0.1:{port}", **headers}
    lines = (f"{name}: {value}\r\n" for name, value in sent.items() if value is not None)
    head = b""
    with suppress(ConnectionError):
        connection.sendall(f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
        while not head.endswith(b"\r\n\r\n") and (byte := connection.recv(1)):
            head += byte
    return connection, head.decode()


def frame(payload: bytes, kind: int = TEXT) -> bytes:
    """Masked with zeros, which leave it as it is."""
    size = len(payload)
    if size < 126:
        length = bytes([128 + size])
    else:
        length = struct.pack(">BH", 254, size) if size < 2**16 else struct.pack(">BQ", 255, size)
    return bytes([128 + kind]) + length + bytes(4) + payload


def open_socket(port: int, path: str) -> tuple[socket.socket, str]:
    """As the console's own page would."""
    return request(port, path, {**UPGRADE, "Origin": f"http://127.0.0.1:{port}"})


def photo_answer(connection: socket.socket, data: bytes = b"") -> str:
    """Sends `data` until it is answered, which may be before its end. "lost" if no answer comes."""
    unsent, heard = memoryview(data), b""
    connection.setblocking(False)
    with connection, suppress(ConnectionError):
        while len(heard) < 2 or len(heard) < 2 + heard[1]:
            readable, writable, _ = select.select([connection], [connection] if unsent else [], [], 90)
            if writable and not readable:
                unsent = unsent[connection.send(unsent) :]
            elif readable and (more := connection.recv(256)):
                heard += more
            else:
                break
    return heard[2 : 2 + heard[1]].decode() if heard[1:] and heard[0] & 15 == TEXT else "lost"


def send_photo(port: int, path: str, content: bytes) -> str:
    """The console's answer, or "lost". The game's thread need not run meanwhile."""
    connection, head = open_socket(port, path)
    if " 101 " not in head:
        connection.close()
        return "lost"
    return photo_answer(connection, frame(content, BINARY))


class VirtualPhone:
    def __init__(self, port: int) -> None:
        self.socket, head = open_socket(port, "/play")
        self.socket.setblocking(False)
        self.closed = " 101 " not in head
        self.heard: list[dict[str, Any]] = []
        self.view: dict[str, Any] = {}
        self.token = ""
        self._unread = b""

    def send(self, type: str, **fields: Any) -> None:
        self.send_bytes(frame(json.dumps({"type": type, **fields}).encode()))

    def send_bytes(self, data: bytes) -> None:
        try:
            self.socket.sendall(data)
        except BlockingIOError:
            pass
        except OSError:
            self.closed = True

    def listen(self) -> None:
        """Takes in whatever has come."""
        try:
            while data := self.socket.recv(65536):
                self._unread += data
            self.closed = True
        except BlockingIOError:
            pass
        except OSError:
            self.closed = True
        while len(unread := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            end = start + (int.from_bytes(unread[2:start]) if start > 2 else unread[1])
            if len(unread) < end:
                return
            self._unread = unread[end:]
            self._take(unread[0] & 15, unread[start:end])

    def _take(self, kind: int, payload: bytes) -> None:
        if kind == PING:
            self.send_bytes(frame(payload, PONG))
        elif kind == CLOSE:
            self.closed = True
        elif kind == TEXT:
            self.heard.append(message := json.loads(payload))
            self.view = message if message["type"] == "view" else self.view
            self.token = message.get("token", self.token)

    def answer_with(self, option: str = "", **given: str | int) -> dict[str, Any]:
        view = self.view
        return {
            "type": "choose",
            "game": view["game"],
            "prompt": view["ask"]["prompt"],
            "seat": view["seat"],
            **(given or {"option": option}),
        }

    def plain_move(self) -> dict[str, Any] | None:
        """The message that takes the game on most plainly, if this phone can."""
        view, ask = self.view, self.view.get("ask")
        if view.get("paused"):
            return None
        if ask and ask.get("input") == "text":
            return self.answer_with(text=f"Secret of {view['name']}")
        if ask and (options := ask.get("options", ask.get("moves", view.get("hand")))):
            return self.answer_with(options[ask["prompt"] % len(options)]["id"])
        if view.get("reading") is not None:
            return {"type": "proceed", "game": view["game"], "reading": view["reading"]}
        return None

    @property
    def offer(self) -> dict[str, Any] | None:
        """The guess or the cheer that it is asked for."""
        offered: dict[str, Any] | None = (self.view.get("along") or {}).get("ask")
        return offered

    def guess_with(self, guess: str) -> dict[str, Any]:
        assert self.offer
        return {"type": "guess", "game": self.view["game"], "puzzle": self.offer["puzzle"], "guess": guess}

    def plain_guess(self) -> dict[str, Any] | None:
        if not (self.offer and self.offer["kind"] == "guess"):
            return None
        options = self.offer["options"] or [{"id": "No idea"}]
        return self.guess_with(options[sum(self.view["name"].encode()) % len(options)]["id"])

    def close(self) -> None:
        self.socket.close()
        self.closed = True
