"""Which of the maker's screens leads to which: a file, its cards or its squares, the box, and the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from game.arcade.scene import Scene
from game.engine.text import text
from game.making.bringing import with_deck, with_files
from game.making.columns import Columns, columns_of
from game.making.decks import Deck, read_columns
from game.making.recipe import Recipe
from game.making.track import FEWEST_SQUARES
from game.making.writing import keep
from game.packs.errors import Origin
from game.packs.pack import Pack
from game.problems import Problem
from game.scenes.front.copying import Copying
from game.scenes.kit.console import Console
from game.scenes.kit.errand import Errand
from game.scenes.making.box import BoxScreen, BoxWays
from game.scenes.making.cards import CardsScreen
from game.scenes.making.columns import ColumnsScreen
from game.scenes.making.dialogs import Leaving, Proofreading, TooLong, Trouble, Waiting
from game.scenes.making.draft import Draft
from game.scenes.making.errands import errand
from game.scenes.making.picker import Picker
from game.scenes.making.proofreading import Proofreader
from game.scenes.making.screen import MakerScreen
from game.scenes.making.squares import SquaresScreen
from game.storage.bundles.names import is_bundle
from game.storage.files import packs_folder
from game.storage.library import on_the_shelf

T = TypeVar("T")
_FOR_PICTURES = ("board", "cover", "pieces")
_NOTHING = {"cover": None, "music": None, "pieces": ()}


class Maker:
    def __init__(
        self,
        console: Console,
        shelve: Callable[[Pack], None],
        play: Callable[[Pack], None],
        install: Callable[[Path], None],
    ) -> None:
        self._console, self._stage, self._shelve, self._play = console, console.stage, shelve, play
        self._install, self._draft = install, Draft()
        self._dropped: list[Path] = []

    @property
    def is_open(self) -> bool:
        return isinstance(self._stage.base, MakerScreen)

    def open(self) -> None:
        self._draft = Draft()
        self._stage.push(Picker(self._console, "start", self._begin_with, self._stage.pop))

    def _begin_with(self, files: Sequence[Path]) -> None:
        if is_bundle(files[0]):
            self._install(files[0])
        else:
            self._bring(files)

    # Files.

    def take(self, file: Path) -> None:
        """Files that are dropped together come one by one, so a frame's are gathered first."""
        if not self.is_open:
            self.open()
        if not self._dropped:
            self._console.chores.append(self._take_dropped)
        self._dropped.append(file)

    def _take_dropped(self, _: float) -> None:
        if isinstance(self._stage.top, Waiting | Errand | Copying):
            return
        files, self._dropped = self._dropped, []
        self._console.chores.remove(self._take_dropped)
        if isinstance(screen := self._stage.base, MakerScreen):
            self._stage.pop_overlays()
            self._bring(files, screen.purpose if screen.purpose in _FOR_PICTURES else None)

    def _pick(self, purpose: str) -> None:
        has_one = purpose in _NOTHING and bool(getattr(self._draft.recipe, purpose))

        def picked(files: Sequence[Path]) -> None:
            if files:
                self._bring(files, purpose)
            else:
                self._draft.change(**{purpose: _NOTHING[purpose]})
                self._stage.pop()

        self._stage.push(Picker(self._console, purpose, picked, self._stage.pop, has_one))

    def _bring(self, files: Sequence[Path], purpose: str | None = None) -> None:
        draft = self._draft
        self._read(files[0], lambda: with_files(draft.recipe, files, purpose, draft.scratch), self._brought)

    def _read(self, file: Path, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self._stage.push(Waiting(self._console, text("making.reading", name=file.name), errand(work), then))

    def _brought(self, recipe: Recipe) -> None:
        before, deck = self._draft.recipe, recipe.deck
        if deck and deck is not before.deck and deck.needs_columns:
            # All but the deck, which has to wait for its columns.
            self._draft.change(cover=recipe.cover, music=recipe.music, pieces=recipe.pieces)
            self._ask_for_columns(deck)
            return
        self._draft.recipe = recipe
        if deck is not before.deck:
            self._show_cards()
        elif recipe.board is not before.board:
            self._show_squares()
        elif _is_a_detour(self._stage.top):
            self._stage.pop()
        # Music, or a further picture, may be dropped on a screen that has no place to show it.
        added = [part for part in _NOTHING if getattr(recipe, part) != getattr(before, part)]
        if added and isinstance(screen := self._stage.top, MakerScreen):
            screen.tell("✅ " + " ".join(screen.say(f"making.added.{part}") for part in added))

    # Columns.

    def _ask_for_columns(self, deck: Deck) -> None:
        def ask(columns: Columns | None) -> None:
            if columns and columns.roles[1:]:
                self._show(ColumnsScreen(self._console, columns, read, self._back))
            else:
                self._complain(next(iter(deck.problems), Origin(deck.file).problem("making.no_columns")))

        def read(columns: Columns) -> None:
            self._read(deck.file, partial(read_columns, deck.file, columns), judge)

        def judge(assigned: Deck) -> None:
            if assigned.needs_columns:
                self._complain(assigned.problems[0])
            else:
                self._stage.pop()
                self._brought(with_deck(self._draft.recipe, assigned))

        self._read(deck.file, lambda: deck.columns or columns_of(deck.file), ask)

    def _complain(self, problem: Problem) -> None:
        self._stage.push(Trouble(self._console, problem))

    # The steps.

    def _show(self, screen: MakerScreen) -> None:
        """In the place of an earlier one of its kind and all that came after, or else on top."""
        scenes = self._stage.scenes
        at = next((n for n, one in enumerate(scenes) if type(one) is type(screen)), len(scenes))
        self._stage.reset(*(one for one in scenes[:at] if not _is_a_detour(one)), screen)

    def _back(self) -> None:
        def start_over() -> None:
            self._draft = Draft()
            self._console.audio.play_music("title")
            self._stage.pop_overlays()
            self._stage.pop()

        if not isinstance(beneath := self._stage.scenes[-2], Picker):
            if isinstance(beneath, BoxScreen) and self._draft.recipe.deck and self._lacks_squares():
                self._draft.change(board=None, squares=())  # The garden will do after all.
            self._stage.pop()
        elif self._draft.took_some_work:
            self._stage.push(Leaving(self._console, start_over))
        else:
            start_over()

    def _show_cards(self) -> None:
        def columns() -> None:
            assert self._draft.recipe.deck
            self._ask_for_columns(self._draft.recipe.deck)

        self._show(CardsScreen(self._console, self._draft, self._onward, columns, self._back))

    def _show_squares(self) -> None:
        self._show(SquaresScreen(self._console, self._draft, self._onward, self._back))

    def _lacks_squares(self) -> bool:
        recipe = self._draft.recipe
        return bool(recipe.board) and recipe.has_own_board and len(recipe.squares) < FEWEST_SQUARES

    def _onward(self) -> None:
        if self._lacks_squares():
            self._show_squares()
            return
        play, shelve = partial(self._keep, self._play), partial(self._keep, self._shelve)
        ways = BoxWays(self._pick, self._show_cards, self._show_squares, play, shelve)
        self._show(BoxScreen(self._console, self._draft, ways, self._back))

    def _keep(self, then: Callable[[Pack], None]) -> None:
        """The cards are read to the end first, since Next does not wait for that."""
        draft, recipe = self._draft, self._draft.recipe

        def finish(reader: Proofreader) -> None:
            self._stage.push(Proofreading(self._console, reader, judge))

        def judge(reader: Proofreader) -> None:
            assert recipe.deck
            too_long = reader.too_long
            write = partial(self._write, replace(recipe, too_long=frozenset(too_long)), then)
            if len(too_long) == len(recipe.deck.cards):
                self._complain(too_long[0])
            elif too_long:
                self._stage.push(TooLong(self._console, len(too_long), write))
            else:
                write()

        if self._lacks_squares():
            self._show_squares()
        elif not recipe.deck:
            self._write(recipe, then)
        elif draft.proofreader and draft.proofreader.recipe == recipe.cards_alone:
            finish(draft.proofreader)
        else:
            begin = partial(draft.try_out, recipe.cards_alone)
            self._read(recipe.deck.file, begin, lambda trial: finish(Proofreader(recipe, trial)))

    def _write(self, recipe: Recipe, then: Callable[[Pack], None]) -> None:
        called_off = Event()

        def write() -> Pack | None:
            folder = keep(recipe, packs_folder(), called_off)
            # The shelf reads it now, and not in the frame that shows it.
            mine = (one for one in on_the_shelf() if folder and one.file.parent == folder.resolve())
            return next((one for one in mine if isinstance(one, Pack)), None)

        def kept(pack: Pack | None) -> None:
            assert pack
            self._draft = Draft()
            self._console.audio.play("join")
            then(pack)

        work = errand(write, must_finish=True)
        self._stage.push(Waiting(self._console, text("making.writing"), work, kept, called_off))


def _is_a_detour(scene: Scene) -> bool:
    return isinstance(scene, Picker) and scene.purpose != "start"
