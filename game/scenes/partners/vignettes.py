"""The pictures of Partners' how-to-play pages and of its options."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import BOTTOM, LEFT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Pill
from game.arcade.tween import arc, lerp
from game.packs.pack import Look
from game.packs.partners.pack import PartnersPack
from game.rules.partners.wording import uses
from game.scenes.board.furniture import TABLE
from game.scenes.board.squares import square_sprite
from game.scenes.help.how_to_play import Vignettes
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, draw_alive
from game.scenes.kit.console import Screen
from game.scenes.kit.theme import TEAM_ICONS
from game.scenes.kit.widgets import grid
from game.scenes.partners import cards
from game.table.seating import PIECES

_Y = 425
_YOU, _RIVAL, _PARTNER = PIECES[:3]
_PLAIN, _LANE = Look("#f3e3c3"), Look(theme.PIECE_COLORS[_YOU])
_HOME, _START = Look(theme.PIECE_COLORS[_YOU], "🏠"), Look(theme.PIECE_COLORS[_YOU], "❤️")
_PITCH = 104


def strip(
    looks: Sequence[Look], marks: Sequence[tuple[float, str]], numbers: Sequence[tuple[int, str]] = ()
) -> Group:
    """A stretch of track, with characters or emoji on it and step numbers under it."""
    width = len(looks) * _PITCH
    parts = [Placed(theme.chip(40, width - _PITCH, "#0c3d45"), width / 2, 100)]
    parts += [
        Placed(square_sprite(look, None, 92, 80), (n + 0.5) * _PITCH, 100) for n, look in enumerate(looks)
    ]
    for square, mark in marks:
        sprite = Character(mark, 104) if mark in PIECES else Emoji(mark, 64)
        parts.append(Placed(sprite, (square + 0.5) * _PITCH, 108 if mark in PIECES else 76, BOTTOM))
    for square, number in numbers:
        tag = Pill(Label(number, theme.inked(theme.SMALL)), theme.chip(40, 40, theme.GOLD), 8)
        parts.append(Placed(tag, (square + 0.5) * _PITCH, 130))
    return Group(width, 152, tuple(parts))


_HIT = strip([_PLAIN] * 8, [(3, _YOU), (3.6, "💥"), (6, _RIVAL), (7, "🏠")], [(1, "1"), (2, "2"), (3, "3")])
_NO_PASSING = strip([_PLAIN] * 4 + [_LANE] * 4, [(2, _YOU), (4, _YOU), (7, _YOU), (5, "🚫")], [(3, "1")])
# What an option's own page shows under the option's picture.
_STILL_TRUE = {"spare-partner": _HIT, "bounce": _NO_PASSING}


def option_picture(name: str, choice: str) -> Group | None:
    steps, on = [(n, str(n)) for n in (1, 2, 3)], choice == "on"
    if name == "length":
        squares = (0, 4, 9, 10) if choice == "short" else range(4)
        return strip([*[_HOME] * 4, _START, _PLAIN, _PLAIN, *[_LANE] * 4], [(n, _YOU) for n in squares])
    if name == "exact-goal":
        marks = [(n, "🚫" if on else "✅") for n in (2, 3)]
        return strip(
            [_PLAIN, _PLAIN, *[_LANE] * 4],
            [(1, _YOU), *marks, (4, "✅"), (5, _YOU)],
            [(n + 1, number) for n, number in steps],
        )
    if name == "spare-partner":
        ending = (
            [(2.75, _YOU), (3.25, _PARTNER), (4, "❤️")]
            if on
            else [(3, _YOU), (3.6, "💥"), (5, _PARTNER), (6, "🏠")]
        )
        return strip([_PLAIN] * 7, ending, steps)
    if name == "bounce":
        lane, steps = [_PLAIN, _PLAIN, *[_LANE] * 4], [(2, "1"), (3, "2"), (4, "3"), (5, "4")]
        if on:
            return strip(lane, [(3, _YOU), (5, "↩️")], [(2, "1"), (3, "2 · 6"), (4, "3 · 5"), (5, "4")])
        return strip(lane, [(1, _YOU), (5.4, "🚫")], steps)
    return None


class PartnersVignettes(Vignettes):
    def __init__(self, screen: Screen, pack: PartnersPack) -> None:
        super().__init__(screen, pack)
        self._say, self._timeline, self._kinds = screen.say, screen.timeline, pack.deck.kinds

    def draw(self, canvas: Canvas, name: str) -> None:
        if picture := option_picture(name, "short" if name == "length" else "on"):
            rows = [picture, _STILL_TRUE[name]] if name in _STILL_TRUE else [picture]
            for row, sprite in enumerate(rows):
                canvas.draw(sprite, theme.MIDDLE, 420 + 220 * (row - (len(rows) - 1) / 2))
            return
        {
            "teams": self._teams,
            "hand": self._hand,
            "special": self._special,
            "meeting": self._meeting,
            "blockade": self._blockade,
            "lane": self._lane,
            "peek": self._peek,
        }[name](canvas)

    def _teams(self, canvas: Canvas) -> None:
        canvas.draw(TABLE, theme.MIDDLE, _Y + 20)
        for seat, (across, down) in enumerate(((-1, 1), (-1, -1), (1, -1), (1, 1))):
            x, y = theme.MIDDLE + across * 370, _Y + 100 + down * 120
            draw_alive(canvas, self._timeline, PIECES[seat], 180, x, y)
            canvas.draw(Emoji(TEAM_ICONS[seat % 2], 96), x + across * 170, y - 90)

    def _fan(self, canvas: Canvas, x: float) -> None:
        for kind, area in zip(
            self._kinds[::4], grid(4, 4, x, _Y, (cards.WIDTH, cards.HEIGHT), 14), strict=False
        ):
            canvas.draw(cards.face(kind), *area.center)

    def _hand(self, canvas: Canvas) -> None:
        self._fan(canvas, 720)
        gone = min(1, max(0, self._timeline.ambient % 3 - 1))
        canvas.draw(cards.BACK, lerp(1110, 1380, gone), _Y - 90 * arc(gone))
        for piece, x in ((_YOU, 310), (_PARTNER, 1590)):
            draw_alive(canvas, self._timeline, piece, 220, x, 540)

    def _special(self, canvas: Canvas) -> None:
        special = [
            k for k in self._kinds if k.split or k.swaps or k.passes_blockades or min(k.steps, default=0) < 0
        ][:4]
        for kind, area in zip(special, grid(len(special), 2, theme.MIDDLE, _Y, (750, 210), 10), strict=True):
            canvas.draw(cards.face(kind), area.left + 84, area.centery)
            words = self._say(uses(kind))
            style = replace(theme.BODY, size=38)
            canvas.draw(
                Label(words[:1].upper() + words[1:], style, 540, 150, align=0),
                area.left + 180,
                area.centery,
                LEFT,
            )

    def _meeting(self, canvas: Canvas) -> None:
        steps = [(n, str(n)) for n in (1, 2, 3)]
        canvas.draw(_HIT, theme.MIDDLE, 310)
        safe = [(2.75, _RIVAL), (3.25, _RIVAL), (4, "🛡️"), (6, _YOU), (7, "🏠")]
        canvas.draw(strip([_PLAIN] * 8, safe, steps), theme.MIDDLE, 530)

    def _blockade(self, canvas: Canvas) -> None:
        x = theme.MIDDLE - 130
        canvas.draw(strip([_PLAIN] * 8, [(1, _YOU), (3.5, "🚧")], [(2, "1"), (3, "2")]), x, 540)
        canvas.draw(square_sprite(Look(theme.PIECE_COLORS[_RIVAL], "❤️"), None, 104, 90), x, 400)
        draw_alive(canvas, self._timeline, _RIVAL, 150, x, 410)
        for kind in [kind for kind in self._kinds if kind.passes_blockades][:1]:
            canvas.draw(cards.face(kind), 1480, _Y)

    def _lane(self, canvas: Canvas) -> None:
        looks = [_PLAIN] * 4 + [_LANE] * 4
        canvas.draw(
            strip(looks, [(2, _YOU), (6, _YOU), (7, _YOU), (5, "✅")], [(3, "1"), (4, "2"), (5, "3")]),
            theme.MIDDLE,
            310,
        )
        canvas.draw(_NO_PASSING, theme.MIDDLE, 530)

    def _peek(self, canvas: Canvas) -> None:
        draw_alive(canvas, self._timeline, _YOU, 240, 340, 550)
        self._fan(canvas, 790)
        for index, piece in enumerate(PIECES[1:4]):
            draw_alive(canvas, self._timeline, piece, 170, 1260 + index * 175, 550, "blink")
            canvas.draw(Emoji("🙈", 80), 1260 + index * 175, 320)
