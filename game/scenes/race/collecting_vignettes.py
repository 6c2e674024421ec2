"""The pictures for the pages about counters, a prize, forks and contests, with the pack's own figures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Drawing, Emoji, Panel, Pill
from game.arcade.tween import arc, ease_in_out, lerp
from game.engine.text import joined
from game.packs.pack import Look
from game.packs.race.pack import Board, RacePack
from game.packs.schema.base import COLORS
from game.rules.contests.programme import CONTESTS
from game.rules.race.counters import holdings
from game.rules.race.effects.contest import HoldContest
from game.rules.race.effects.counting import Buy
from game.rules.race.effects.prize import MovePrize
from game.rules.race.step import consequences
from game.scenes.board.squares import square_sprite
from game.scenes.kit import theme
from game.scenes.kit.characters import character, draw_alive, halo
from game.scenes.kit.console import Screen
from game.scenes.kit.pictures import picture_or_icon
from game.scenes.kit.widgets import grid
from game.scenes.race.features.turns.fork import arrow_button
from game.table.seating import PIECES

Point = tuple[float, float]
_HOP = 0.4
_PLAIN = Look(COLORS["white"])
_ROW = tuple((400.0 + 160 * step, 570.0) for step in range(8))
_TO_THE_FORK = ((300, 480), (460, 480), (620, 480))
_SHORT_WAY = ((1000, 380), (1280, 380), (1570, 480))
_LONG_WAY = ((960, 592), (1110, 592), (1260, 592), (1410, 592), (1570, 480))
_STEPS = ((1240, 190), (930, 150), (1550, 116))
"""For each place, the middle of its step, and its height."""


def counter_title(words: str) -> Label:
    return Label(words, replace(theme.BUTTON, smallest=theme.SMALLEST_TEXT), 310, 72)


def prize_help(words: str) -> Label:
    return Label(words, theme.HEADING, 1400)


@cache
def _road(color: str, *runs: tuple[Point, ...]) -> Drawing:
    """From the top left corner of the screen."""
    path = "".join("M" + "L".join(f"{x} {y}" for x, y in run) for run in runs)
    line = f'd="{path}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    strokes = (
        f'<path {line} stroke="{ink}" stroke-width="{width}"/>'
        for ink, width in ((theme.INK, 70), (color, 62))
    )
    return Drawing("".join(strokes), 1740, 660)


@cache
def _push_button(is_down: bool) -> Drawing:
    top, line = 58 if is_down else 36, theme.svg_outline(6)
    return Drawing(
        f'<ellipse cx="120" cy="84" rx="114" ry="42" fill="{theme.CREAM}" {line}/>'
        f'<path d="M36 {top}V78a84 30 0 0 0 168 0V{top}Z" fill="{theme.BERRY}" {line}/>'
        f'<ellipse cx="120" cy="{top}" rx="84" ry="30" fill="{theme.PINK}" {line}/>',
        240,
        132,
    )


class CollectingVignettes:
    def __init__(self, screen: Screen, pack: RacePack, board: Board) -> None:
        self._say, self._timeline, self._pack, self._board = screen.say, screen.timeline, pack, board

    def pictures(self) -> dict[str, Callable[[Canvas], None]]:
        """By name. A pack with no counters or no prize has no picture of them."""
        return {
            **({"counters": self._counters} if self._pack.counters else {}),
            **({"prize": self._prize} if self._pack.prize else {}),
            "fork": self._fork,
            "contest": self._contest,
        }

    def _time(self, period: float, still: float) -> float:
        """Within a loop. Under reduced motion it stays at the moment that says most."""
        return still if self._timeline.calm else self._timeline.ambient % period

    def _walk(self, canvas: Canvas, stops: Sequence[Point], seconds: float, cheers: bool = False) -> None:
        walked = min(len(stops) - 1 - 1e-6, max(0, seconds / _HOP))
        (x0, y0), (x1, y1), part = stops[int(walked)], stops[int(walked) + 1], walked % 1
        piece = character(PIECES[0], 140, "cheer" if cheers else "idle")
        canvas.draw(piece, lerp(x0, x1, part), lerp(y0, y1, part) + 10 - 60 * arc(part), BOTTOM)

    def _lay(self, canvas: Canvas, *runs: tuple[Point, ...]) -> None:
        canvas.draw(_road(self._board.road or theme.VIOLET, *runs), 0, 0, (0, 0))
        for stop in dict.fromkeys(stop for run in runs for stop in run):
            canvas.draw(square_sprite(_PLAIN, None, 124, 108), *stop)

    def _counters(self, canvas: Canvas) -> None:
        """One of each in turn flies to a player."""
        looks, counters, few = self._pack.counters, self._board.race.counters, len(self._pack.counters) < 4
        flown, part = divmod(self._time(1.4 * (len(looks) + 1), 0) / 1.4, 1)
        draw_alive(canvas, self._timeline, PIECES[0], 230, 400, 490)
        areas = grid(len(looks), 3, 1170, 425, (340, 360 if few else 210), 16)
        spots = grid(len(looks), 2 if len(looks) in (2, 4) else 3, 400, 572, (136, 58), 6)
        for index, (name, look) in enumerate(looks.items()):
            area, held = areas[index], min(counters[name].most, counters[name].start + (index < flown))
            canvas.draw(Panel(*area.size, theme.VIOLET, theme.INK), *area.center)
            canvas.draw(Emoji(look.icon, 190 if few else 104), area.centerx, area.centery - 40)
            canvas.draw(counter_title(self._say(look.title or "")), area.centerx, area.bottom - 48)
            label = Label(self._say(holdings([(name, held)])), theme.NAME, 120, 50)
            canvas.draw(Pill(label, theme.chip(58, 136), 8), *spots[index].center)
        if flown < len(looks) and part > 0.4:
            (x0, y0), (x1, y1) = areas[int(flown)].center, spots[int(flown)].center
            way, icon = ease_in_out((part - 0.4) / 0.6), list(looks.values())[int(flown)].icon
            canvas.draw(Emoji(icon, 80), lerp(x0, x1, way), lerp(y0 - 40, y1, way) - 50 * arc(way))

    def _prize(self, canvas: Canvas) -> None:
        """A piece stops at it on the way past."""
        look, prize, time = self._pack.prize, self._board.race.prize, self._time(6.4, 2.5)
        assert look and prize
        self._lay(canvas, _ROW)
        buy = next((effect for effect in prize.effects if isinstance(effect, Buy)), None)
        moves = any(isinstance(one, MovePrize) for one in (*prize.effects, *(buy.then if buy else ())))
        gone = ease_in_out(min(1, max(0, time - 3.4) / 0.8)) * moves
        x, y = lerp(_ROW[4][0], _ROW[7][0], gone), 450 - 50 * arc(gone) + 6 * self._timeline.wave(1.4)
        canvas.draw(halo("#fff3a0", 280, 0.6), x, y)
        canvas.draw(picture_or_icon(look.picture, look.icon, 230 if look.picture else 150), x, y)
        seconds = min(3 * _HOP, time - 0.6) + max(0, time - 4.2)
        self._walk(canvas, _ROW[:6], seconds, cheers=2.6 < time < 4.2)
        if buy and (goods := consequences(buy.then)):
            words = f"{self._say(holdings(buy.price))} ➡️ {self._say(joined(*goods, by='list.also'))}"
        else:
            words = self._say(look.help) if look.help else ""
        if words:
            canvas.draw(Pill(prize_help(words), theme.chip(84, 0, theme.BERRY), 32), theme.MIDDLE, 256)
        if buy and 2.2 < time < 3:
            paid = (time - 2.2) / 0.8
            coin = Emoji(self._pack.counters[buy.price[0][0]].icon, 80)
            canvas.draw(coin, lerp(_ROW[3][0], x, paid), 470 - 110 * arc(paid))

    def _fork(self, canvas: Canvas) -> None:
        """The piece takes each way in turn, and its arrow lights up."""
        fork, prize = _TO_THE_FORK[-1], self._pack.prize
        lap, time = divmod(self._time(11, 1.5), 5.5)
        self._lay(canvas, _TO_THE_FORK, (fork, *_SHORT_WAY), (fork, *_LONG_WAY))
        goal = prize or (None if self._board.race.track.goal is None else Look(theme.CREAM, "🏁"))
        if goal:
            picture = picture_or_icon(goal.picture, goal.icon, 200 if goal.picture else 120)
            canvas.draw(picture, _SHORT_WAY[-1][0] + 20, _SHORT_WAY[-1][1] - 70)
        way = (_SHORT_WAY, _LONG_WAY)[int(lap)]
        for one, degrees, y in ((_SHORT_WAY, -15, 360), (_LONG_WAY, 18, 550)):
            note = f"{goal.icon} {len(one)}" if goal else ""
            canvas.draw(arrow_button(degrees, note, one is way and time > 1.4), 800, y)
        self._walk(canvas, (*_TO_THE_FORK, *way), min(2 * _HOP, time - 0.2) + max(0, time - 2.6))

    def _contest(self, canvas: Canvas) -> None:
        """The contests in turn over one button, and what the first three places win."""
        race, kinds = self._board.race, list(CONTESTS.values())
        turn, part = divmod(self._time(2 * len(kinds), 0) / 2, 1)
        kind = kinds[int(turn)]
        canvas.draw(Emoji(kind.icon, 150), 470, 300 + 6 * self._timeline.wave(0.8))
        canvas.draw(Label(self._say(f"contests.{kind.id}.title"), theme.HEADING, 520), 470, 424)
        canvas.draw(_push_button(0.5 < part < 0.7), 470, 556)
        effects = (*race.rounds.all, *sorted(race.every_effect, key=repr))
        held = next((effect for effect in effects if isinstance(effect, HoldContest)), HoldContest())
        for place, (x, height) in enumerate(_STEPS):
            canvas.draw(Panel(300, height, theme.VIOLET, theme.INK, 20), x, 640, BOTTOM)
            piece = PIECES[(place + int(turn)) % 3]
            draw_alive(canvas, self._timeline, piece, 190, x, 648 - height, "idle" if place else "cheer")
            canvas.draw(theme.ui_art(f"medal-{place + 1}", 72), x - 108, 632 - height)
            if stake := consequences(held.branches[place] or held.others):
                style = replace(theme.HEADING, size=52, smallest=theme.SMALLEST_TEXT)
                label = Label(self._say(joined(*stake, by="list.also")), style, 276, height - 30)
                canvas.draw(label, x, 648 - height / 2)
