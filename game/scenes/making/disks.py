"""What is known so far of the folders and their files. Each is read by an errand of its own."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.making.finding import Folder, Found, Sort, Thumbnail, folders, listing, newest_first, thumbnail_of
from game.scenes.making.errands import errand

THUMBNAIL_SIDE = 160
_SECONDS_BETWEEN_LOOKS, _MOST_THUMBNAILS, _NEWEST = 2, 300, 200


class Disks:
    def __init__(self, sorts: Collection[Sort]) -> None:
        self._sorts = sorts
        self.folders: Sequence[Folder] = ()
        self.thumbnails: dict[Found, Thumbnail | None] = {}
        self._files: dict[Path, list[Found]] = {}
        self._finding: Future[list[Folder]] | None = None
        self._listing: dict[Path, Future[list[Found]]] = {}
        self._shrinking: tuple[Found, Future[Thumbnail | None]] | None = None
        self._next_look = 0.0

    def files_in(self, folder: Path | None) -> list[Found] | None:
        """With no folder, the newest files of them all. Nothing, while there is only waiting to show."""
        if folder:
            return self._files.get(folder)
        known = [self._files.get(one.path) for one in self.folders]
        newest = (found for files in known for found in [one for one in files or () if one.sort][:_NEWEST])
        return newest_first(list(newest)) or (None if None in known or not known else [])

    def is_busy(self, folder: Path | None, in_view: Sequence[Found]) -> bool:
        return (
            not self.folders
            or any(one not in self._files for one in self._wanted(folder))
            or bool(self._lacking(in_view))
        )

    def step(self, seconds: float, folder: Path | None, in_view: Sequence[Found]) -> bool:
        """True if there is news. It keeps looking, since a stick may be plugged in or a download may end."""
        self._next_look -= seconds
        if again := self._next_look <= 0:
            self._next_look, self._finding = _SECONDS_BETWEEN_LOOKS, self._finding or errand(folders)
        news = self._collect()
        for one in self._wanted(folder):
            if one not in self._listing and (again or one not in self._files):
                self._listing[one] = errand(partial(listing, one, self._sorts))
        if not self._shrinking and (picture := self._lacking(in_view)):
            self._shrinking = picture, errand(partial(thumbnail_of, picture, THUMBNAIL_SIDE))
        return news

    def _wanted(self, folder: Path | None) -> list[Path]:
        return [folder] if folder else [one.path for one in self.folders]

    def _lacking(self, in_view: Sequence[Found]) -> Found | None:
        return next((one for one in in_view if one.sort == "picture" and one not in self.thumbnails), None)

    def _collect(self) -> bool:
        news = False
        if self._finding and self._finding.done():
            news = self._finding.result() != self.folders
            self.folders, self._finding = self._finding.result(), None
        for folder in [folder for folder, work in self._listing.items() if work.done()]:
            files = self._listing.pop(folder).result()
            news |= files != self._files.get(folder)
            self._files[folder] = files
        if self._shrinking and self._shrinking[1].done():
            if len(self.thumbnails) == _MOST_THUMBNAILS:
                del self.thumbnails[next(iter(self.thumbnails))]
            self.thumbnails[self._shrinking[0]] = self._shrinking[1].result()
            self._shrinking, news = None, True
        return news
