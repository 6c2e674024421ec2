"""All that the TV shows of those who play along. It runs beside the show, which never waits for it."""

from collections.abc import Iterator, Sequence

from game.arcade.graphics.canvas import Canvas, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill, Row
from game.arcade.input.buttons import Button
from game.arcade.tween import Tween, ease_out
from game.scenes.kit import theme
from game.scenes.kit.console import Screen
from game.scenes.kit.glyphs import Legend
from game.scenes.play.along import cheers, column
from game.scenes.play.along.best import best_guessers
from game.scenes.play.along.cheers import Cheers, Spot
from game.scenes.play.along.column import Column
from game.scenes.play.along.pads import OwnPads, buttons_for
from game.table.gallery import Gallery
from game.table.guesses import GuessesShown
from game.table.party import Person
from game.table.table import AnyTable

_REVEAL_SECONDS, _GATHERING_SECONDS = 4, 0.4


class Crowd:
    def __init__(self, screen: Screen, table: AnyTable) -> None:
        self._screen, self._table, self._gallery = screen, table, Gallery(table)
        self._cheers = Cheers(screen.timeline, screen.console.audio.play)
        self.pads = OwnPads(screen, table, self.cheer)
        self.scores = self._gallery.scores
        """As far as the show has revealed them."""
        self.revealed: GuessesShown | None = None
        """While it is on screen."""
        self.badge: Sprite | None = None
        """For a corner of the screen."""
        self._latest: GuessesShown | None = None
        self._reveal = Tween(screen.timeline, 0)
        self._guessing: Column | None = None
        self._marked: Column | None = None
        self._is_rasterised = False
        self._laid_out_for: object = None

    def sprites(self) -> Iterator[Sprite]:
        pieces = [self._gallery.face_of(one).piece for one in self._gallery.owners]
        yield from cheers.sprites(pieces) if pieces else ()
        yield from column.sprites(pieces) if pieces and self._table.pack.guest_kinds else ()

    def cheer(self, person: Person, kind: str) -> None:
        if not self._cheers.is_waiting(person.id):
            self._cheers.add(person.id, self._gallery.face_of(person).piece, kind)

    def look_afresh(self) -> None:
        """People, or their devices, may have changed."""
        self._laid_out_for = None

    @property
    def covers_the_roster(self) -> bool:
        return self._is_rasterised

    def step(
        self, sideshow_is_up: bool, shown: GuessesShown | None, is_reading: bool, spots: Sequence[Spot]
    ) -> None:
        """`shown` is the latest that the show has got to."""
        table, console = self._table, self._screen.console
        if shown is not self._latest and shown:
            self._latest = self.revealed = shown
            self.scores, self._reveal = shown.scores, Tween(self._screen.timeline, _REVEAL_SECONDS)
        elif self._reveal.finished and not is_reading:
            self.revealed = None
        sent = console.party and console.party.evening.guest_book.record
        situation = (
            sideshow_is_up,
            table.sideshow,
            table.guesses.record,
            self.revealed,
            sent,
            console.wording,
        )
        if situation != self._laid_out_for:
            self._laid_out_for = situation
            self._lay_out(sideshow_is_up)
        self._cheers.step(spots)

    def _lay_out(self, sideshow_is_up: bool) -> None:
        screen, gallery = self._screen, self._gallery
        faces, size = gallery.faces, column.face_size(len(gallery.owners))
        before = self._guessing
        if sideshow_is_up:
            self._guessing = self._while_guessing(size)
            self.revealed = None if self._guessing else self.revealed
        elif not (self.revealed or self._has_more_to_reveal()):
            self._guessing = None
        if before and self._guessing and self._guessing.awaited < before.awaited:
            screen.console.audio.play("lock")
        self._marked = column.once_marked(screen, self.revealed, faces, size) if self.revealed else None
        reminder = self._how_to_cheer() if sideshow_is_up else None if self.revealed else self._for_the_host()
        self.badge = reminder or best_guessers(self.scores, faces)

    def _has_more_to_reveal(self) -> bool:
        """The column stays up through the drum roll, and through an open question's count to three."""
        table = self._table
        if (puzzle := table.puzzle) and table.guesses.at(puzzle):
            return True
        unplayed = (
            one for one in reversed(table.events[table.shown_from :]) if isinstance(one, GuessesShown)
        )
        return next(unplayed, None) is not self._latest

    def _while_guessing(self, size: int) -> Column | None:
        screen, gallery, table = self._screen, self._gallery, self._table
        if (puzzle := table.puzzle) is None:
            return None
        pads = [device for device, offer in self.pads.offers() if offer.puzzle]
        owners, guessed = gallery.owners, table.guesses.at(puzzle)
        able = (one for one in owners if one.phone or one.device in [pad.id for pad in pads])
        awaited = {one.id for one in able if (offer := gallery.offer_for(one)) and offer.puzzle}
        faces = [gallery.face_of(one) for one in owners if one.id in awaited or one.id in guessed]
        legend = pads and Legend(pads[0].family, screen.console.controls.bindings)
        buttons = buttons_for(len(puzzle.options))
        glyphs = [legend.control(button, screen.say) for button in buttons] if legend else []
        return column.while_guessing(screen, puzzle, glyphs, faces, awaited, size) if faces else None

    def _how_to_cheer(self) -> Sprite | None:
        screen = self._screen
        pads = [device for device, offer in self.pads.offers() if not offer.puzzle]
        if not pads or self._guessing:
            return None
        glyph = Legend(pads[0].family, screen.console.controls.bindings).control(Button.CONFIRM, screen.say)
        words = Label(screen.say("along.pads_cheer"), theme.SMALL, 360)
        return Pill(Row((glyph, 10, words)), theme.chip(56, 0, theme.PLUM), 14)

    def _for_the_host(self) -> Sprite | None:
        """With no phone of the host's, nothing else would say that something waits for approval."""
        party = self._screen.console.party
        if party is None or party.evening.record.host or not (waiting := party.evening.guest_book.waiting):
            return None
        words = Label(self._screen.say("along.waiting_badge", count=len(waiting)), theme.SMALL, 400)
        return Pill(words, theme.chip(56, 0, theme.PLUM), 18)

    def draw_column(self, canvas: Canvas) -> None:
        """A new one is rasterised over a few frames, and the roster stays until then."""
        marked, guessing = self._marked, self._guessing
        moved = 1 if self._screen.calm else ease_out(min(1, self._reveal.elapsed / _GATHERING_SECONDS))
        self._is_rasterised = bool(marked and canvas.attempt(lambda: marked.draw(canvas, guessing, moved)))
        if guessing and not self._is_rasterised:
            self._is_rasterised = canvas.attempt(lambda: guessing.draw(canvas))

    def draw_cheers(self, canvas: Canvas) -> None:
        self._cheers.draw(canvas)
