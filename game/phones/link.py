"""One phone's WebSocket. The game's thread may call `send` and `hang_up`, and the rest is the server's."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from game.phones import limits
from game.phones.gate import Connection
from game.phones.messages import Cheer, Clock, Message, Ping, Refusal, Tap, Why, decode
from game.phones.throttle import Bucket
from game.rules.contests.contest import LONGEST_DELAY

MessageQueue = deque[tuple["Link", Message | None]]
"""None says that the link has closed."""


def _encode(type: str, **fields: Any) -> str:
    return msgspec.json.encode({"type": type, **fields}).decode()


def _believed(tap: Tap) -> Tap:
    """A phone may say that it pressed a little before we heard of it, and never after."""
    now = time.monotonic() * 1000
    return Tap(now if tap.at is None else min(now, max(now - LONGEST_DELAY * 1000, tap.at)))


class Link:
    def __init__(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        self._socket, self.connection = socket, connection
        self._loop, self._stirred = asyncio.get_running_loop(), asyncio.Event()
        self._outbox: dict[str, str] = {}
        """Only the latest of each type, so that nothing piles up for a phone that has stalled."""

    def send(self, type: str, **fields: Any) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._post, type, _encode(type, **fields))

    def refuse(self, why: Why) -> None:
        self.send("refused", why=why)

    def hang_up(self, why: str) -> None:
        self.send("goodbye", why=why)

    def _post(self, type: str, message: str) -> None:
        self._outbox[type] = message
        self._stirred.set()

    async def run(self, inbox: MessageQueue) -> None:
        sending = asyncio.create_task(self._send_all())
        try:
            await self._receive_all(inbox)
        finally:
            sending.cancel()
            inbox.append((self, None))

    async def _receive_all(self, inbox: MessageQueue) -> None:
        allowance, patience = Bucket(limits.MESSAGES), Bucket(limits.REFUSED_AS_TOO_FAST)
        cheers, taps = Bucket(limits.CHEERS), Bucket(limits.TAPS)
        async for frame in self._socket:
            now = self._loop.time()
            if frame.type is WSMsgType.ERROR:
                return
            try:
                message: Message | Refusal = decode(frame.data)
            except Refusal as refusal:
                message = refusal
            if isinstance(message, Cheer):
                # Nobody is refused or cut off for cheering: what is too much is only left out.
                if len(inbox) < limits.WAITING_FOR_A_CHEER and cheers.take(now):
                    inbox.append((self, message))
            elif isinstance(message, Tap):
                if len(inbox) < limits.WAITING_MESSAGES and taps.take(now):
                    inbox.append((self, _believed(message)))
            elif not allowance.take(now) or len(inbox) >= limits.WAITING_MESSAGES:
                if not patience.take(now):
                    self.connection.cut()
                    return
                self._post("refused", _encode("refused", why="too_fast"))
            elif isinstance(message, Refusal):
                self.refuse(message.why)
            elif isinstance(message, Clock):
                self._post("clock", _encode("clock", sent=message.sent, now=time.monotonic() * 1000))
            elif isinstance(message, Ping):
                self.send("pong")
            else:
                inbox.append((self, message))

    async def _send_all(self) -> None:
        try:
            while await self._stirred.wait():
                self._stirred.clear()
                while self._outbox:
                    type = next(iter(self._outbox))
                    async with asyncio.timeout(limits.SECONDS_STALLED):
                        await self._socket.send_str(self._outbox.pop(type))
                        if type == "goodbye":
                            await self._socket.close()
        except OSError:  # A timeout is one too.
            self.connection.cut()
