"""Lets connections in, and bounds their number, their bytes and their patience before HTTP sees them."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.phones import limits
from game.phones.throttle import Bucket, ByAddress

_PAUSE_SECONDS, _PAUSE_AFTER_A_REFUSAL = 0.003, 0.02


class Connection(asyncio.Protocol):
    """Stands between a socket and the protocol that speaks on it."""

    def __init__(self, inner: asyncio.Protocol, address: str, register: set["Connection"]) -> None:
        self._inner, self.address, self._register = inner, address, register
        self._loop, self._bytes = asyncio.get_running_loop(), Bucket(limits.BYTES)
        self.is_a_guests = False
        self._overrun: asyncio.Event | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self._register.add(self)
        self._deadline = self._loop.call_later(limits.SECONDS_TO_JOIN, self._expire)
        self._inner.connection_made(transport)

    def _expire(self) -> None:
        if not self.is_a_guests:
            self.cut()

    def cut(self) -> None:
        self._transport.abort()

    def hold(self, seconds: float) -> None:
        """Reads nothing until `let_in`. It has `seconds` from now, in place of its time to join."""
        self._transport.pause_reading()
        self._deadline.cancel()
        self._deadline = self._loop.call_later(seconds, self.cut)

    def let_in(self, amount: int) -> asyncio.Event:
        """So many bytes in all. Past that the event is set, and it is left open, to be told why."""
        self._bytes, self._overrun = Bucket(limits.Rate(amount, 0)), asyncio.Event()
        self._transport.resume_reading()
        return self._overrun

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(self._loop.time(), len(data)):
            self._inner.data_received(data)
        elif self._overrun and not self._overrun.is_set():
            self._transport.pause_reading()
            self._overrun.set()
        else:
            self.cut()

    def connection_lost(self, error: Exception | None) -> None:
        self._register.discard(self)
        self._deadline.cancel()
        self._inner.connection_lost(error)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()


async def admit(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Until it is cancelled, which cuts every connection."""
    loop, connections = asyncio.get_running_loop(), set[Connection]()
    allowances = ByAddress(partial(Bucket, limits.CONNECTING))
    try:
        while True:
            with suppress(OSError):  # It hung up already, or no file is left.
                accepted, (address, _) = await loop.sock_accept(listener)
                crowded = (
                    len(connections) >= limits.CONNECTIONS
                    or sum(one.address == address for one in connections)
                    >= limits.CONNECTIONS_FROM_ONE_ADDRESS
                )
                if crowded or not allowances[address].take(loop.time()):
                    accepted.close()
                    await asyncio.sleep(_PAUSE_AFTER_A_REFUSAL)
                else:
                    await loop.connect_accepted_socket(
                        partial(Connection, protocol(), address, connections), accepted
                    )
            # However fast they come, the game keeps its share of the interpreter.
            await asyncio.sleep(_PAUSE_SECONDS)
    finally:
        for connection in list(connections):
            connection.cut()
