"""What building any kind of pack needs: its words and its files."""

import re
from collections.abc import Collection, Mapping, Sequence
from hashlib import blake2b
from pathlib import Path, PureWindowsPath
from typing import Any, ClassVar, TypeVar

from game import data
from game.engine.text import Text, text
from game.packs.ancestors import Ancestor
from game.packs.errors import Origin, suggest
from game.packs.files import Files
from game.packs.pack import OwnPiece, Pack, Page
from game.packs.schema.base import NOTHING, fold
from game.packs.schema.game import GameFile, PageSpec
from game.packs.source import Source
from game.packs.tree import Place
from game.problems import Problem
from game.songs import Song

T = TypeVar("T")
PackT = TypeVar("PackT", bound=Pack)
BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")
# What was surely meant as a placeholder, whether or not it is well formed.
_PLACEHOLDER = re.compile(r"\{+ *([^\W\d]\w*) *\}+|\{([^\W\d]\w*)\b(?![^{]*\})")
_A_NAME = re.compile(r"[^\d.]{1,16}")


class Builder:
    """Makes a pack from its YAML. It carries on past a mistake, so that all are reported at once."""

    model: ClassVar[type[GameFile]]
    """Of the family's game.yaml."""

    def __init__(self, id: str, source: Source, files: Files, ancestors: Mapping[Path, Ancestor]) -> None:
        self.id, self.source, self.files, self.report = id, source, files, source.report
        self.ancestors = ancestors
        """By their files, the nearest first. There are none if it plays just as they do."""
        self.meanings: dict[Place, Any] = {}
        self.strings: dict[str, dict[str, str]] = {}
        self.origins: dict[str, Origin] = {}
        self.icons: dict[str, Origin] = {}
        self.remarks: list[Problem] = []

    def build(self) -> Pack:
        """Raises `PackError` with all that is wrong."""
        raise NotImplementedError

    def giver_of(self, key: str, pack: PackT) -> PackT | None:
        """The game from which a top-level key is inherited."""
        written = self.source.written(key)
        return (
            self._ancestor_at(self.source.origin(key), pack) if written and written not in NOTHING else None
        )

    def writer_of(self, phrase: Text | None, pack: PackT) -> PackT | None:
        """The game from which these words are inherited."""
        origin = pack.origins.get(phrase.key) if phrase else None
        return self._ancestor_at(origin, pack) if origin else None

    def _ancestor_at(self, origin: Origin, pack: PackT) -> PackT | None:
        ancestor = self.ancestors.get(origin.file)
        return ancestor.pack if ancestor and isinstance(ancestor.pack, type(pack)) else None

    def words(self, versions: dict[str, str], origin: Origin, roles: Collection[str] | None = ()) -> Text:
        return Text(self.key_of(versions, origin, roles))

    def key_of(self, versions: dict[str, str], origin: Origin, roles: Collection[str] | None) -> str:
        """`roles` are the placeholders that will be filled in. With None, that is not known."""
        written = repr(sorted(versions.items()))
        for words in versions.values() if "{" in written else ():
            for found in _PLACEHOLDER.finditer(words):
                if roles is not None and found[0] not in [f"{{{role}}}" for role in roles]:
                    hint = suggest(f"{{{found[1] or found[2]}}}", [f"{{{role}}}" for role in roles])
                    key = "check.placeholder" if roles else "check.no_placeholders"
                    self.report.add(origin.problem(key, name=found[0], hint=hint))
        # Saves hold these keys, so they depend on the words alone, and not on the order of building.
        key = "pack." + blake2b(written.encode(), digest_size=6).hexdigest()
        self.strings[key] = versions
        self.origins.setdefault(key, origin)
        return key

    def text(self, versions: dict[str, str], *place: str | int) -> Text:
        return self.words(versions, self.source.origin(*place))

    def text_if(self, versions: dict[str, str] | None, *place: str | int) -> Text | None:
        return self.text(versions, *place) if versions else None

    def icon(self, emoji: str, origin: Origin) -> str:
        if emoji:
            self.icons.setdefault(emoji, origin)
        return emoji

    def by_id(self, entries: Mapping[str, T], *place: str | int) -> dict[str, tuple[Place, T]]:
        """The entries by their case-folded names, each with its place in the YAML. It reports duplicates."""
        found: dict[str, tuple[Place, T]] = {}
        for name, entry in entries.items():
            if twin := found.get(fold(name)):
                self.source.complain(
                    (*place, name), "check.twice", name=name, line=self.source.origin(*twin[0]).line or 0
                )
            else:
                found[fold(name)] = ((*place, name), entry)
        return found

    def shipped_audio(self, folder: str, name: str, *place: str | int) -> str:
        known = sorted(file.stem for file in (data.ASSETS / folder).glob("*.ogg"))
        # With none at all, it is the installation that is at fault, and the game can be played in silence.
        if known and name not in known:
            self.source.complain(
                place, "check.choice", name=str(place[-1]), value=name, hint=suggest(name, known)
            )
        return name

    def music(self, name: str) -> str | Song:
        if "." not in name:
            return self.shipped_audio("music", fold(name), "music")
        return self.files.song(name, self.source.origin("music")) or ""

    def pieces(self, names: Sequence[str]) -> tuple[OwnPiece, ...]:
        return tuple(
            OwnPiece(self.files.pictures[key], _called(name))
            for n, name in enumerate(names)
            if (key := self.files.picture(name, self.source.origin("pieces", n)))
        )

    def pages(self, specs: Sequence[PageSpec]) -> tuple[Page, ...]:
        return tuple(
            Page(
                self.text(page.title, "how_to_play", n, "title"),
                self.text(page.text, "how_to_play", n, "text"),
                page.picture,
                tuple(page.help_for),
            )
            for n, page in enumerate(specs)
        )

    def common_fields(self, spec: GameFile) -> dict[str, Any]:
        if not spec.title and not self.source.was_dropped("title"):
            self.source.complain((), "check.missing", name="title")
        cover = self.files.picture(spec.cover or "", self.source.origin("cover"))
        fonts = [self.files.font(name, self.source.origin("font", n)) for n, name in enumerate(spec.font)]
        return {
            "id": self.id,
            "file": self.source.file,
            "files": self.files.found,
            "pictures": self.files.pictures,
            "title": self.text(spec.title or {"en": self.id}, "title"),
            "tagline": self.text_if(spec.tagline, "tagline") or text("shelf.home_made"),
            "music": self.music(spec.music),
            "cover": self.files.pictures.get(cover),
            "pieces": self.pieces(spec.pieces),
            "fonts": tuple(file for file in fonts if file),
            "language": spec.language or "",
            "strings": self.strings,
            "origins": self.origins,
            "icons": self.icons,
            "remarks": self.remarks,
        }


def _called(file_name: str) -> str:
    """Anna, for photos/anna.jpg. A camera's IMG_0412 is no name."""
    name = " ".join(PureWindowsPath(file_name).stem.replace("_", " ").split())
    if not (_A_NAME.fullmatch(name) and name.isprintable()):
        return ""
    return name.title() if name.islower() else name
