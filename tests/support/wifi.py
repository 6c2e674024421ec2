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
        self._peers, self._dead = {}, []
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def cut(self):
        """Until `up` is set again. Nothing gets through once this has returned."""
        self.up = False
        while self._peers:
            time.sleep(0.01)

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
                    target.sendall(data)
                    return
            for end in (source, target):
                self._peers.pop(end).close()

    def close(self):
        self._running = False
        self._thread.join()
        for one in (self._listener, *self._peers, *self._dead):
            one.close()
