"""The WebSockets on which photos come, on the server's thread. Each brings one file and is told one word."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TypeVar

from aiohttp import WSMsgType, web

from game.phones import limits
from game.phones.gate import Connection
from game.phones.photo_decoding import WhyNot, decoded
from game.phones.photo_desk import PhotoDesk
from game.phones.throttle import Bucket

T = TypeVar("T")
_FRAMING_BYTES = 100_000
"""A browser may cut its message into frames, and each has a header."""
_SECONDS_TO_CLOSE = 1


class PhotoUploads:
    def __init__(self, desk: PhotoDesk) -> None:
        self._desk = desk
        self._allowances = defaultdict[int, Bucket](lambda: Bucket(limits.PHOTOS))
        self._line: dict[int, asyncio.Event] = {}
        """The devices that are sending or waiting to, in order, each with whether its turn has come."""

    async def run(self, request: web.BaseRequest, connection: Connection, device: int) -> web.StreamResponse:
        # The gate bounds the size. At a bound of its own, aiohttp would close before we could say why.
        socket = web.WebSocketResponse(
            max_msg_size=0, compress=False, autoping=False, timeout=_SECONDS_TO_CLOSE
        )
        await socket.prepare(request)
        connection.hold(limits.seconds_for_a_photo())
        outcome = await self._take(socket, connection, device)
        with suppress(ConnectionError):
            if isinstance(outcome, str):
                await socket.send_str(outcome)
            elif self._desk.device_at(request.path) == device:
                self._desk.arrived.append((device, outcome))
                await socket.send_str("ok")
        await socket.close()
        return socket

    async def _take(
        self, socket: web.WebSocketResponse, connection: Connection, device: int
    ) -> bytes | WhyNot:
        now = asyncio.get_running_loop().time()
        if device in self._line or not self._allowances[device].take(now):
            return "busy"
        with self._in_line(device) as turn:
            try:
                async with asyncio.timeout(limits.SECONDS_TO_SEND_A_PHOTO):
                    await turn.wait()
                    content = await _file_from(socket, connection)
            except TimeoutError:
                return "too_slow" if turn.is_set() else "busy"
            if isinstance(content, str):
                return content
            # Whatever follows the file is a hang-up, or not our page.
            return await _unless(socket.receive(), decoded(content)) or "not_a_picture"

    @contextmanager
    def _in_line(self, device: int) -> Iterator[asyncio.Event]:
        self._line[device] = asyncio.Event()
        self._call_the_first()
        try:
            yield self._line[device]
        finally:
            del self._line[device]
            self._call_the_first()

    def _call_the_first(self) -> None:
        for turn in islice(self._line.values(), limits.PHOTOS_AT_ONCE):
            turn.set()


async def _file_from(socket: web.WebSocketResponse, connection: Connection) -> bytes | WhyNot:
    overrun = connection.let_in(limits.PHOTO_BYTES + _FRAMING_BYTES)
    if (message := await _unless(overrun.wait(), socket.receive())) is None:
        return "too_big"
    if message.type is not WSMsgType.BINARY:
        return "not_a_picture"
    content: bytes = message.data
    return content if len(content) <= limits.PHOTO_BYTES else "too_big"


async def _unless(interruption: Coroutine[Any, Any, object], work: Coroutine[Any, Any, T]) -> T | None:
    """What the work gives, or None if it is interrupted. Both have ended by then."""
    working = asyncio.create_task(work)
    both = (working, asyncio.create_task(interruption))
    try:
        await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in both:
            task.cancel()
        await asyncio.gather(*both, return_exceptions=True)
    return None if working.cancelled() else working.result()
