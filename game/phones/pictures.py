"""Cards' pictures, covers, pieces and the finale's, for phones. A view must name one before it is fetched."""

import asyncio
import secrets
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from game.arcade.graphics.figures import figure
from game.arcade.graphics.photos import shrunk, to_send
from game.phones.site import File
from game.table.piece_looks import frame_colors
from game.table.pieces import PIECE_COLORS

_SIDE, _COVER_SIDE, _PIECE_SIDE, _KEPT = 720, 480, 360, 8


def _new_path() -> str:
    return f"/picture/{secrets.token_urlsafe(16)}"


def _as_a_piece(piece: str, file: Path) -> tuple[bytes, str]:
    return to_send(figure(file, _PIECE_SIDE, frame_colors(PIECE_COLORS[piece])))


class Pictures:
    def __init__(self) -> None:
        self._paths: dict[tuple[Path, int], str] = {}
        self._covers: dict[tuple[Path, int], str] = {}
        self._pieces: dict[tuple[str, Path], str] = {}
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

    def piece_paths(self, files: Mapping[str, Path]) -> dict[str, str]:
        """By piece, for all that wear a pack's picture."""
        self._pieces = {worn: self._pieces.get(worn) or _new_path() for worn in files.items()}
        return {piece: path for (piece, _), path in self._pieces.items()}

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
        files: dict[str, Callable[[], tuple[bytes, str]]] = {
            **{known: partial(shrunk, *file) for file, known in (self._paths | self._covers).items()},
            **{known: partial(_as_a_piece, *worn) for worn, known in self._pieces.items()},
        }
        if path not in files:
            return None
        loop = asyncio.get_running_loop()
        self._shrinking = {
            known: job for known, job in self._shrinking.items() if known in files and job.get_loop() is loop
        }
        if path not in self._shrinking:
            self._shrinking[path] = loop.run_in_executor(None, files[path])
        try:
            return File(*await asyncio.shield(self._shrinking[path]))
        except OSError:
            return None
