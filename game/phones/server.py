"""The web server, on a thread of its own. It knows no game: what phones say goes into an inbox."""

import asyncio
import logging
import socket
from collections import deque
from concurrent.futures import Future
from threading import Thread

from aiohttp import web

from game.phones import limits
from game.phones.gate import Connection, admit
from game.phones.link import Link, MessageQueue
from game.phones.photo_desk import PhotoDesk
from game.phones.photo_uploads import PhotoUploads
from game.phones.pictures import Pictures
from game.phones.site import Site

# A malformed request is a stranger's mistake, and nothing that they send belongs in a log.
_SILENT = logging.Logger("phones", logging.CRITICAL)
_FAREWELL_SECONDS, _SECONDS_TO_STOP = 0.05, 2


def _headers(host: str) -> dict[str, str]:
    own = "; ".join(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font"))
    return {
        # Older Safaris do not take 'self' to include the WebSocket.
        "Content-Security-Policy": f"default-src 'none'; {own}; connect-src ws://{host}; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }


class Server:
    def __init__(
        self, listener: socket.socket, name: str, files: Site, pictures: Pictures, photos: PhotoDesk
    ) -> None:
        """Besides its address, it answers to `name`, `localhost` and the machine's own name."""
        self.inbox: MessageQueue = deque()
        self.reached, self._pictures = False, pictures
        self._photos, self._uploads = photos, PhotoUploads(photos)
        self.port: int = listener.getsockname()[1]
        machine = socket.gethostname().lower()
        self._names, self._files = (name.lower(), "localhost", machine, f"{machine}.local"), files
        self._stop: Future[None] = Future()
        self._thread = Thread(target=asyncio.run, args=(self._serve(listener),), name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set_result(None)
        self._thread.join(_SECONDS_TO_STOP)

    async def _serve(self, listener: socket.socket) -> None:
        http = web.Server(
            self._respond, access_log=None, logger=_SILENT, lingering_time=0, auto_decompress=False
        )
        with listener:
            admitting = asyncio.create_task(admit(listener, http))
            await asyncio.wrap_future(self._stop)
            await asyncio.sleep(_FAREWELL_SECONDS)
            admitting.cancel()
            await asyncio.wait([admitting])

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None:
            raise web.HTTPBadRequest
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        # Under any other name, a page from elsewhere could pass for ours.
        names = (request.transport.get_extra_info("sockname")[0], *self._names)
        if host not in [f"{name}:{self.port}" for name in names] and not (self.port == 80 and host in names):
            raise web.HTTPMisdirectedRequest
        sender = self._photos.device_at(request.path)
        is_socket = request.path == "/play" or sender is not None
        if (is_socket or origin is not None) and origin != f"http://{host}":
            raise web.HTTPForbidden
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ("GET", "HEAD"))
        self.reached = True
        if is_socket:
            connection = request.transport.get_protocol()
            assert isinstance(connection, Connection)
            # aiohttp would log the names of the protocols, which are the stranger's own words.
            if "Sec-WebSocket-Protocol" in request.headers:
                raise web.HTTPBadRequest
            if sender is not None:
                return await self._uploads.run(request, connection, sender)
            return await self._link(request, connection)
        if (file := self._files.get(request.path) or await self._pictures.fetch(request.path)) is None:
            raise web.HTTPNotFound
        keep = "no-cache" if file.type.startswith("text/") else "max-age=86400"
        headers = {"Content-Type": file.type, "Cache-Control": keep, **_headers(host)}
        return web.Response(body=file.content, headers=headers)

    async def _link(self, request: web.BaseRequest, connection: Connection) -> web.WebSocketResponse:
        response = web.WebSocketResponse(
            heartbeat=limits.SECONDS_BETWEEN_PINGS,
            max_msg_size=limits.MESSAGE_BYTES,
            compress=False,
            timeout=1,
        )
        await response.prepare(request)
        await Link(response, connection).run(self.inbox)
        return response
