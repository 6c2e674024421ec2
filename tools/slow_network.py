"""A relay on loopback that holds everything back, as a crowded Wi-Fi does."""

import asyncio
import random
import socket
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from threading import Thread


class _Relay:
    def __init__(self, port: int, each_way: float, jitter: float, seed: int) -> None:
        self._port, self._each_way, self._jitter = port, each_way, jitter
        self._dice = random.Random(seed)

    async def serve(self, listener: socket.socket, stop: Future[None]) -> None:
        server = await asyncio.start_server(self._connect, sock=listener)
        await asyncio.wrap_future(stop)
        server.close()

    async def _connect(self, hears: asyncio.StreamReader, tells: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            far_hears, far_tells = await asyncio.open_connection("127.0.0.1", self._port)
            # Or the system would hold small messages back too, by an amount of its own.
            tells.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.gather(self._carry(hears, far_tells), self._carry(far_hears, tells))

    async def _carry(self, source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        """As with TCP, nothing overtakes what was sent before it."""
        loop, due = asyncio.get_running_loop(), 0.0
        while data := await source.read(65536):
            delay = self._each_way + self._dice.uniform(-self._jitter, self._jitter)
            due = max(due + 1e-6, loop.time() + delay)
            loop.call_at(due, target.write, data)
        loop.call_at(due + 1e-6, target.close)


@contextmanager
def slow_network(port: int, round_trip: float, jitter: float, seed: int) -> Iterator[int]:
    """Gives a port that leads to `port`. Each way takes half of `round_trip` seconds, ± `jitter`."""
    listener, stop = socket.create_server(("127.0.0.1", 0)), Future[None]()
    relay = _Relay(port, round_trip / 2, jitter, seed)
    thread = Thread(target=asyncio.run, args=(relay.serve(listener, stop),))
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        stop.set_result(None)
        thread.join()
