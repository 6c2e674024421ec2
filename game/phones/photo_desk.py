"""Where the game's thread says which phones may send a photo, and collects those that have come."""

import secrets
from collections import deque
from collections.abc import Collection


class PhotoDesk:
    def __init__(self) -> None:
        self.arrived: deque[tuple[int, bytes]] = deque()
        """Each is a device and its finished JPEG."""
        self._paths: dict[int, str] = {}
        """Replaced and never changed, because the server's thread reads it."""

    def path_for(self, device: int) -> str:
        """At random, because knowing it is all that shows whose a photo is."""
        if device not in self._paths:
            self._paths = self._paths | {device: f"/photo/{secrets.token_urlsafe(16)}"}
        return self._paths[device]

    def withdraw(self, keep: Collection[int]) -> None:
        """A photo that is on its way to a withdrawn path is dropped. One that has arrived stays."""
        self._paths = {device: path for device, path in self._paths.items() if device in keep}

    def device_at(self, path: str) -> int | None:
        """Any thread may ask."""
        return next((device for device, known in self._paths.items() if known == path), None)
