"""The evening's picture: everybody, their stars, the awards and the date."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pygame

from game.arcade.graphics.canvas import BOTTOM, HEIGHT, LEFT, WIDTH, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel, Pill
from game.engine.text import text
from game.language import grammar
from game.scenes.kit import particles, theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Screen
from game.scenes.kit.places import PIAZZA
from game.scenes.party import prizes, stands
from game.scenes.party.stands import Spot
from game.storage.pictures import keep_picture, pictures_folder
from game.table.evening.awards import Award
from game.table.faces import Face

FOOT_Y = 984
_TOP, _BOTTOM = 136, 934
_CARD, _CARD_GAP, _CARDS_A_ROW = (570, 78), 8, 3
_CARD_TITLE = replace(theme.BUTTON, size=30, smallest=theme.SMALLEST_TEXT, color=theme.GOLD)
_CARD_DEED = replace(theme.NAME, size=theme.SMALLEST_TEXT)
_SMALLEST_IN_THE_FILE = 14
"""The file is looked at from close by, so there a long name gets smaller, and not shorter."""


class GroupPicture:
    def __init__(
        self, screen: Screen, faces: Sequence[Face], stars: Mapping[int, int], awards: Sequence[Award]
    ) -> None:
        self._screen, self._faces, self._stars, self._awards = screen, faces, stars, awards
        self._taken = datetime.now()
        self.winners = stands.leaders(faces, stars)
        self._cards_height = -(-len(awards) // _CARDS_A_ROW) * (_CARD[1] + _CARD_GAP)
        height = _BOTTOM - _TOP - (self._cards_height + 12 if awards else 60)
        spots = stands.in_rows(len(faces), pygame.FRect(theme.SAFE_LEFT, _TOP, 1728, height))
        # Those with most stars stand at the top, and in the middle.
        by_honour = sorted(spots, key=lambda spot: (spot.row, abs(spot.x - theme.MIDDLE)))
        self.spots = dict(zip(stands.ranked(faces, stars), by_honour, strict=True))
        few = self.winners if len(self.winners) <= stands.MOST_NAMED else []
        glory = [stands.glory_behind(self.spots[face]) for face in few]
        self.steps = [*glory, *stands.steps_under(spots)]
        self.folder = pictures_folder()
        self.file: Future[Path] | None = None
        """Set once the picture has been drawn, and is being written."""
        self.taking = self._take()
        """Draws the picture for the file in short steps, and has another thread write it."""

    def captions(self, smallest: int = theme.SMALLEST_TEXT) -> list[Placed]:
        """All that lies in front of the people."""
        date = grammar.long_date(self._screen.console.language, self._taken)
        title = Label(self._screen.say("finale.picture", date=date), theme.TITLE, 1600)
        parts = [Placed(title, theme.MIDDLE, theme.SAFE_TOP + 42)]
        for face, spot in self.spots.items():
            parts.append(stands.name_plate(face, spot, smallest))
            parts += [stands.stars_beside(spot, self._stars[face.id])] * bool(self._stars[face.id])
            parts += self._badges(face, spot)
        middle = _BOTTOM - self._cards_height / 2 + _CARD_GAP / 2
        areas = widgets.grid(len(self._awards), _CARDS_A_ROW, theme.MIDDLE, middle, _CARD, _CARD_GAP)
        return parts + [
            Placed(self._card(award), *area.center) for award, area in zip(self._awards, areas, strict=True)
        ]

    def _badges(self, face: Face, spot: Spot) -> list[Placed]:
        icons = [award.icon for award in self._awards if face.id in award.people]
        size = round(spot.badge * 0.7)
        pitch = min(size, (spot.size - size - 8) / max(1, len(icons) - 1))
        return [
            Placed(Emoji(icon, size), spot.beside(-1), spot.y - 14 - n * pitch, BOTTOM)
            for n, icon in enumerate(icons)
        ]

    def _card(self, award: Award) -> Group:
        say, (width, height) = self._screen.say, _CARD
        pieces = [face.piece for face in self._faces if face.id in award.people]
        room = width - 116 - 40 * len(pieces)
        figure = prizes.figure_of(award, self._screen.console.language)
        title = Label(say(f"awards.{award.kind}.title"), _CARD_TITLE, room, 34)
        deed = say(text("awards.figure", figure=figure, unit=prizes.unit_of(award)))
        parts = (
            Placed(Panel(width, height, theme.NIGHT, theme.VIOLET, 22, shadow=6), width / 2, height / 2),
            Placed(Emoji(award.icon, 54), 42, height / 2),
            Placed(title, 80, 23, LEFT),
            Placed(Label(deed, _CARD_DEED, room, 32), 80, 55, LEFT),
            *(
                Placed(Character(piece, 62), width - 42 - 40 * n, height / 2)
                for n, piece in enumerate(pieces)
            ),
        )
        return Group(width, height, parts)

    def _for_the_file(self) -> list[Placed]:
        parts = [*_confetti(), *self.steps]
        for face, spot in self.spots.items():
            parts.append(Placed(Character(face.piece, spot.size, "cheer"), spot.x, spot.y, BOTTOM))
            parts += [stands.crown_for(spot)] * (face in self.winners)
        if self.winners:
            words = self._screen.say(stands.verdict("finale", self.winners, self._faces))
            verdict = Pill(Label(words, theme.HEADING, 1100), theme.chip(76), 36)
            parts.append(Placed(verdict, theme.MIDDLE, FOOT_Y + 10))
        frame = Panel(WIDTH + 20, HEIGHT + 20, theme.CREAM, theme.CREAM, 30, 34, opacity=0, shadow=0)
        return [
            *parts,
            *self.captions(_SMALLEST_IN_THE_FILE),
            Placed(theme.ui_art("logo", 280, 110), 1690, FOOT_Y + 10),
            Placed(frame, WIDTH / 2, HEIGHT / 2),
        ]

    def _take(self) -> Iterator[None]:
        # A canvas of its own, since the screen's may be of any size.
        screen, canvas = self._screen.console.display.canvas, Canvas(pygame.Surface((WIDTH, HEIGHT)))
        canvas.reskin(screen.skins)
        canvas.fonts = screen.fonts
        pixels = yield from screen.between_frames(_photographed(canvas, self._for_the_file()))
        # Python waits for an executor's work before it exits, so a quit does not lose the picture.
        writer = ThreadPoolExecutor(1)
        self.file = writer.submit(keep_picture, self.folder, pixels, canvas.size, self._taken)
        writer.shutdown(wait=False)


def _photographed(canvas: Canvas, parts: Sequence[Placed]) -> Generator[None, None, bytes]:
    def draw(canvas: Canvas) -> None:
        PIAZZA.draw(canvas, 0)
        for part in parts:
            canvas.draw(*part)

    yield from PIAZZA.load(canvas)
    yield from canvas.prepare(part.sprite for part in parts)
    picture = canvas.snapshot(draw)
    yield
    return pygame.image.tobytes(picture, "RGB")


def _confetti() -> list[Placed]:
    """Strewn evenly, with no pattern to be seen."""
    looks = [frame for look in particles.CONFETTI for frame in look]
    return [
        Placed(looks[n * 7 % len(looks)], n * 0.7549 % 1 * WIDTH, n * 0.5698 % 1 * 700) for n in range(130)
    ]
