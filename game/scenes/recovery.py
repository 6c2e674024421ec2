"""Keeps the party going when a scene raises. A kiosk has its supervisor instead."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.engine.text import Text, text
from game.language.catalog import Catalog
from game.scenes.flow import Flow
from game.scenes.front.mishap import MishapScreen
from game.scenes.kit.screens import Line
from game.storage.error_log import log_error

# Nobody can answer the mishap screen in so few frames, so faults that come faster come by themselves.
_FRAMES_TO_RECOVER, _MOST_IN_A_ROW = 10, 3


class Recovery:
    flow: Flow

    def __init__(self) -> None:
        self.last_words: Text | None = None
        """For the terminal, if not even the mishap screen would stay up."""
        self._sound_frames = self._in_a_row = 0
        self._broke: Path | None = None
        """The folder of the game that went wrong last."""

    def around(self, frame: Callable[[float], None]) -> Callable[[float], None]:
        def guarded_frame(elapsed: float) -> None:
            with self.catching():
                frame(elapsed)
                self._sound_frames += 1

        return guarded_frame

    @contextmanager
    def catching(self, but: tuple[type[Exception], ...] = ()) -> Iterator[None]:
        try:
            yield
        except but:
            raise
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        log, stage = log_error("a scene failed", error), self.flow.console.stage
        self._in_a_row = 1 if self._sound_frames >= _FRAMES_TO_RECOVER else self._in_a_row + 1
        self._sound_frames = 0
        if not stage.scenes:  # It was closing anyway.
            return
        if self.flow.slot:
            self.flow.games.forget_ending()
        if self._in_a_row < _MOST_IN_A_ROW:
            with self.catching():
                stage.forget_last_frame()  # It may show a hand.
                stage.reset(self.flow.title, self._mishap(log))
        else:
            where = text("saving.mishap.log", file=str(log)) if log else type(error).__name__
            self.last_words = text("saving.mishap.closed", details=where)
            stage.quit()

    def _mishap(self, log: Path | None) -> MishapScreen:
        console, slot = self.flow.console, self.flow.slot
        say, to_title = Catalog(console.language).say, self.flow.to_title
        close = Line("quit", "🚪", say("title.quit"), console.stage.quit)
        if not (slot and slot.latest):
            ways = [Line("title", "🏠", say("saving.mishap.to_title"), to_title), close]
            return MishapScreen(console, text("saving.mishap.no_game"), log, ways)
        games = self.flow.games
        again, self._broke = self._broke == slot.folder, slot.folder
        ways = [
            Line("continue", "▶️", say("saving.mishap.continue"), partial(self._continue, undo=False)),
            Line("keep", "💾", say("confirm.abandon.keep"), partial(games.keep_for_later, to_title)),
        ]
        if again and games.session and games.session.undoable:
            ways.insert(1, Line("undo", "↩️", say("saving.mishap.undo"), partial(self._continue, undo=True)))
        words = "unsaved" if slot.make_sure() else "again" if again else "saved"
        return MishapScreen(console, text(f"saving.mishap.{words}"), log, ways)

    def _continue(self, undo: bool) -> None:
        """From the last whole action, since the fault may have left the table half changed."""
        games, slot = self.flow.games, self.flow.slot
        assert slot and slot.latest
        games.resume(slot, slot.latest, None)
        if undo and games.session:
            games.session.undo()
            games.exits().rewound()
