"""Prompts for a text or a score. Several people who are asked take turns at the TV."""

import pygame

from game.scenes.kit import widgets
from game.scenes.kit.menu import Item
from game.scenes.people.text_entry import TextEntry
from game.scenes.race.stage.form_panel import tile_areas
from game.scenes.race.stage.presenter import Presenter


class _Entering(Presenter):
    to_read = True

    def _give(self, seat: int, text: str | None = None, score: int | None = None) -> None:
        self.scene.submit(self.table.answer_from(seat, self.prompt, text=text, score=score))

    def _seat(self) -> int:
        """That of whoever has just pressed."""
        seat = self.table.seat_for(self.prompt, self.scene.console.controls.last_device.id)
        return self.prompt.seats[0] if seat is None else seat

    def tiles(self) -> list[Item]:
        return [self._field(tile_areas(self.form, 1)[0])] if self.at_the_tv else []

    def _field(self, area: pygame.FRect) -> Item:
        raise NotImplementedError


class Typing(_Entering):
    def _field(self, area: pygame.FRect) -> Item:
        return widgets.button("type", self.scene.say("phones.both"), area, self._open_the_keys, "✏️")

    def _open_the_keys(self) -> None:
        scene, seat, form = self.scene, self._seat(), self.form
        title = scene.say(form.card.text if form.card else form.headline)

        def done(typed: str) -> None:
            # The rules count code points, of which one letter can have several.
            if typed and scene.prompts and seat in self.prompt.seats:
                self._give(seat, text=typed[: form.most])

        piece, blank = self.show.standing.piece_of(seat), scene.say("blind.hint")
        scene.cover_with(TextEntry(scene.console, piece, "", blank, done, title, form.most))


class Scoring(_Entering):
    _score = 0

    def _field(self, area: pygame.FRect) -> Item:
        value = self.scene.say("meter.reading", value=self._score, top=self.form.most)
        return widgets.list_row(
            "score", "🔢", self.scene.say("blind.hint"), area, self._send, value, self._turn
        )

    def _turn(self, step: int) -> None:
        self._score = (self._score + step) % (self.form.most + 1)
        self.lay_out()

    def _send(self) -> None:
        score, self._score = self._score, 0
        self._give(self._seat(), score=score)
