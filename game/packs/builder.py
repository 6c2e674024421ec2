"""What building any kind of pack needs: its words, its files and its maps."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from game import data
from game.engine.text import Text
from game.packs.errors import PackError
from game.packs.pack import Page
from game.packs.schema import GameFile, PartnersPageSpec, RacePageSpec
from game.packs.source import Place, Source
from game.tiled.model import MapError, TileMap
from game.tiled.reader import read_map


class Copy(NamedTuple):
    """A game whose files have been stored under other names."""

    id: str
    files: Mapping[str, Path]


class Builder:
    def __init__(self, source: Source, copy: Copy | None) -> None:
        self.source, self._copy = source, copy
        self.files: dict[str, Path] = {}
        self.strings: dict[str, dict[str, str]] = {}

    def words(self, versions: dict[str, str]) -> Text:
        # Saves hold these keys, so they depend on the words alone, and not on the order of building.
        key = "pack." + blake2b(repr(sorted(versions.items())).encode(), digest_size=6).hexdigest()
        self.strings[key] = versions
        return Text(key)

    def locate(self, name: str, place: Place) -> Path:
        """A game's own file, or else a shipped one, so that a copy of a game can keep the shipped maps."""
        paths = [folder / name.replace("\\", "/") for folder in (self.source.path.parent, data.ROOT)]
        for path in [self._copy.files[name]] if self._copy else paths:
            if path.is_file():
                self.files[name] = path
                return path
        raise self.source.error(place, f"there is no file “{name}”")

    @contextmanager
    def map(self, name: str, place: Place) -> Iterator[TileMap]:
        """Whatever is found wrong with the map inside the block is reported with its path."""
        path = self.locate(name, place)
        try:
            yield read_map(path)
        except MapError as error:
            raise PackError(f"{path}: {error}") from error

    def common_fields(
        self, spec: GameFile, pages: Sequence[RacePageSpec | PartnersPageSpec]
    ) -> dict[str, Any]:
        return {
            "id": self._copy.id if self._copy else self.source.path.parent.name,
            "file": self.source.path,
            "files": self.files,
            "title": self.words(spec.title),
            "tagline": self.words(spec.tagline),
            "music": spec.music,
            "cover": self.locate(spec.cover, ("cover",)) if spec.cover else None,
            "pages": tuple(
                Page(self.words(page.title), self.words(page.text), page.picture, tuple(page.help_for))
                for page in pages
            ),
            "strings": self.strings,
        }
