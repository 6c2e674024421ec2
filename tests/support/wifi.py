"""A network that can fail in silence, as Wi-Fi does: a relay from one loopback address to another."""

import select
import socket
import threading
import time
from contextlib import suppress

ADDRESS = "127.0.0.2"


class WiFi:
    def __init__(self, port):
        self._port, self._listener = port, socket.create_server((ADDRESS, port))
        self.up, self._running = True, True
        self._peers, self._dead, self._websockets = {}, [], set()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def cut(self):
        """For a long sleep, until `up` is set again. Only WebSockets are left to look open.

        By the end of one the console has closed the other connections, and would refuse a request on them.
        """
        self.up = False
        while self._peers:
            time.sleep(0.01)
        for end in set(self._dead) - self._websockets:
            end.close()

    def _relay(self):
        while self._running:
            if not self.up:  # Neither end is told.
                self._dead += self._peers
                self._peers = {}
            for ready in select.select([self._listener, *self._peers], [], [], 0.05)[0]:
                (self._accept if ready is self._listener else self._pass_on)(ready)

    def _accept(self, listener):
        near = listener.accept()[0]
        try:
            far = socket.create_connection(("127.0.0.1", self._port)) if self.up else None
        except OSError:
            far = None
        if far:
            self._peers |= {near: far, far: near}
        else:
            near.close()

    def _pass_on(self, source):
        if target := self._peers.get(source):
            with suppress(OSError):
                if data := source.recv(65536):
                    if data.startswith(b"GET /play"):
                        self._websockets |= {source, target}
                    target.sendall(data)
                    return
            for end in (source, target):
                self._peers.pop(end).close()

    def close(self):
        self._running = False
        self._thread.join()
        for one in (self._listener, *self._peers, *self._dead):
            one.close()
