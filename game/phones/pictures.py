"""Cards' pictures, covers and the finale's, for phones. One can be fetched only once a view has named it."""

import asyncio
import secrets
from collections.abc import Collection
from pathlib import Path

from game.arcade.graphics.photos import shrunk
from game.phones.site import File

_SIDE, _COVER_SIDE, _KEPT = 720, 480, 8


def _new_path() -> str:
    return f"/picture/{secrets.token_urlsafe(16)}"


class Pictures:
    def __init__(self) -> None:
        self._paths: dict[tuple[Path, int], str] = {}
        self._covers: dict[tuple[Path, int], str] = {}
        self._photos: dict[bytes, str] = {}
        self._shrinking: dict[str, asyncio.Future[tuple[bytes, str]]] = {}

    def path_for(self, file: Path, side: int = _SIDE) -> str:
        """At random, because a file's name may well be the answer to its question."""
        if (file, side) not in self._paths:
            latest = list(self._paths.items())[-_KEPT:]
            self._paths = dict(latest) | {(file, side): _new_path()}
        return self._paths[file, side]

    def cover_path(self, file: Path) -> str:
        """All of a shelf's are shown at once, so none makes way for another."""
        if (file, _COVER_SIDE) not in self._covers:
            self._covers = self._covers | {(file, _COVER_SIDE): _new_path()}
        return self._covers[file, _COVER_SIDE]

    def photo_path(self, jpeg: bytes) -> str:
        """For a guest's own picture, which is ready to be sent."""
        if jpeg not in self._photos:
            self._photos = self._photos | {jpeg: _new_path()}
        return self._photos[jpeg]

    def keep_only_photos(self, kept: Collection[bytes]) -> None:
        self._photos = {jpeg: path for jpeg, path in self._photos.items() if jpeg in kept}

    async def fetch(self, path: str) -> File | None:
        """On the server's thread. However many ask, a picture is shrunk once, and on yet another."""
        if jpeg := next((jpeg for jpeg, known in self._photos.items() if known == path), None):
            return File(jpeg, "image/jpeg")
        files = {known: file for file, known in (self._paths | self._covers).items()}
        if path not in files:
            return None
        loop = asyncio.get_running_loop()
        self._shrinking = {
            known: job for known, job in self._shrinking.items() if known in files and job.get_loop() is loop
        }
        if path not in self._shrinking:
            self._shrinking[path] = loop.run_in_executor(None, shrunk, *files[path])
        try:
            return File(*await asyncio.shield(self._shrinking[path]))
        except OSError:
            return None
