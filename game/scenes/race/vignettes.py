"""The little looping scenes that illustrate the how-to-play pages."""

from collections.abc import Sequence

from game.arcade.graphics.canvas import BOTTOM, Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Emoji, Group, Panel, Pill
from game.arcade.tween import arc, ease_in_out, lerp
from game.packs.pack import Look
from game.packs.race.inheriting.facts import as_set_up
from game.packs.race.pack import RacePack
from game.packs.schema.base import COLORS
from game.scenes.board.furniture import TABLE
from game.scenes.board.squares import square_sprite
from game.scenes.help.how_to_play import Vignettes
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, draw_alive
from game.scenes.kit.compass import compass
from game.scenes.kit.console import Screen
from game.scenes.kit.die import tumbling
from game.scenes.kit.widgets import grid, name_tag
from game.scenes.race.board.signs import LEGEND_LINE, NARROW_LEGEND_LINE, legend_line, legend_of
from game.scenes.race.collecting_vignettes import CollectingVignettes
from game.scenes.race.features.couples.swap_panel import draw_couples
from game.scenes.race.stage.deck import card_back
from game.scenes.race.stage.theatre import Figure
from game.table.seating import PIECES

_Y = 425
_HOP = 0.4
_LEGEND_LINES, _NARROW_LINES, _LEGEND_SECONDS = 6, 9, 6


class RaceVignettes(Vignettes):
    def __init__(self, screen: Screen, pack: RacePack) -> None:
        super().__init__(screen, pack)
        self._pack = pack
        self._board = as_set_up(pack)[0]
        self._collecting = CollectingVignettes(screen, pack, self._board).pictures()

    def draw(self, canvas: Canvas, name: str) -> None:
        {
            "race": self._race,
            "squares": self._squares,
            "cards": self._cards,
            "meter": self._meter,
            "seating": self._seating,
            "blind": self._blind,
            "swap": self._swap,
            "declaration": self._declaration,
            "podium": self._podium,
            "finish": self._finish,
            "meeting": self._meeting,
            "comfort": self._comfort,
            "counters": self._race,
            "prize": self._race,
            **self._collecting,
        }[name](canvas)

    def _couple(self, index: int) -> list[Figure]:
        names = self._say(f"nicknames.{PIECES[index]}").split(", ")
        return [Figure(PIECES[index], name) for name in names]

    def _throw_and_walk(self, canvas: Canvas, die_x: float, stops: list[tuple[float, float]]) -> None:
        pips = len(stops) - 1
        time = self._timeline.ambient % (pips * _HOP + 2.8)
        dice = min(pips, self._board.race.dice)
        for die in range(dice):
            face = tumbling((pips + die) // dice, 190, 1 if self._timeline.calm else min(1, time / 0.8))
            canvas.draw(face, die_x + (die if die_x < theme.MIDDLE else -die) * 190, 300)
        walked = min(pips - 1e-6, max(0, time - 1.2) / _HOP)
        (x0, y0), (x1, y1), part = stops[int(walked)], stops[int(walked) + 1], walked % 1
        piece = Character(PIECES[0], 150)
        canvas.draw(piece, lerp(x0, x1, part), lerp(y0, y1, part) - 70 * arc(part), BOTTOM)

    def _first_squares(self, count: int) -> list[int]:
        """They follow the road, and so go round a short loop again. -1 is a square that is not there."""
        squares, successors = [0], self._board.race.track.successors
        while len(squares) < count:
            squares += (successors[squares[-1]][:1] if squares[-1] >= 0 else ()) or [-1]
        return squares

    def _last_squares(self, count: int) -> list[int]:
        track, last = self._board.race.track, len(self._board.squares) - 1
        if track.goal is not None:
            last = track.goal if track.goal <= last else track.behind[track.goal][0]
        squares = [last]
        while len(squares) < count:
            squares += (track.behind[squares[-1]] if squares[-1] >= 0 else ()) or [-1]
        return squares[::-1]

    def _track(
        self, canvas: Canvas, numbers: Sequence[int], left: float, plain: bool = False
    ) -> list[tuple[float, float]]:
        span = (len(numbers) - 1) * 160
        canvas.draw(theme.chip(70, span, self._board.road or theme.VIOLET), left + span / 2, 560)
        for index, number in enumerate(numbers):
            looks = self._board.looks
            look = looks[number] if 0 <= number < len(looks) and not plain else Look(COLORS["white"])
            sprite = square_sprite(
                look, None if plain or number not in range(len(looks)) else number, 136, 122
            )
            canvas.draw(sprite, left + index * 160, 560)
        return [(left + index * 160, 560) for index in range(len(numbers))]

    def _race(self, canvas: Canvas) -> None:
        if not self._pack.couples:
            stops = self._track(canvas, self._first_squares(9), 320)
            draw_alive(canvas, self._timeline, PIECES[1], 150, *stops[7])
            self._throw_and_walk(canvas, 1560, stops[:5])
            return
        draw_alive(canvas, self._timeline, PIECES[0], 230, 420, 470)
        for position, figure in enumerate(self._couple(0)):
            canvas.draw(name_tag(position, figure.label), 420, 520 + position * 64)
        self._throw_and_walk(canvas, 1560, self._track(canvas, self._first_squares(6), 780)[:5])

    def _squares(self, canvas: Canvas) -> None:
        """Kinds that take few words go in three columns. More than fit take turns."""
        looks = legend_of(self._board)
        if _LEGEND_LINES < len(looks) <= _NARROW_LINES:
            lines = [self._legend_line(look, NARROW_LEGEND_LINE) for look in looks]
            labels = (part.sprite for line in lines for part in line.parts if isinstance(part.sprite, Label))
            if not any(label.setting(canvas).cut for label in labels):
                areas = grid(_NARROW_LINES, 3, theme.MIDDLE, _Y, NARROW_LEGEND_LINE, 6)
                for line, area in zip(lines, areas, strict=False):
                    canvas.draw(line, *area.center)
                return
        pages = -(-len(looks) // _LEGEND_LINES) or 1
        each = -(-len(looks) // pages)
        looks = looks[int(self._timeline.time / _LEGEND_SECONDS) % pages * each :][:each]
        for look, area in zip(looks, grid(len(looks), 2, theme.MIDDLE, _Y, LEGEND_LINE, 6), strict=True):
            canvas.draw(self._legend_line(look, LEGEND_LINE), *area.center)

    def _legend_line(self, look: Look, size: tuple[int, int]) -> Group:
        title, help = (self._say(words) if words else "" for words in (look.title, look.help))
        return legend_line(look, title, help, size)

    def _finish(self, canvas: Canvas) -> None:
        if self._board.race.track.goal is None:
            self._race(canvas)
            return
        finish = self._board.race.finish
        *_, first, second, before, last = self._track(canvas, self._last_squares(7), 480)
        way = {"bounce": [second, before, last, before, second], "stay": [second] * 5}
        self._throw_and_walk(canvas, 330, way.get(finish, [first, second, before, last]))
        if finish != "reach":
            words = self._say("shout.bounced" if finish == "bounce" else "shout.overshot")
            canvas.draw(Label(words, theme.HEADING, 700), 1300, 280)

    def _meeting(self, canvas: Canvas) -> None:
        stops, rule = self._track(canvas, range(7), 480, plain=True), self._board.race.meeting
        time = self._timeline.ambient % 4.5 if not self._timeline.calm else 2.5
        going, sent = min(1, max(0, time - 0.6) / 1.2), min(1, max(0, time - 2.2) / 0.7)
        (start, y), (taken, _) = stops[2], stops[5]
        mover = (lerp(start, taken - 50, going), y - 70 * arc(going * 3 % 1))
        back = lerp(taken, stops[0][0] if rule == "bump" else start, sent), y - 190 * arc(sent)
        mover, other = (back if sent else mover, (taken, y)) if rule == "retreat" else (mover, back)
        for piece, place, loses in (
            (PIECES[1], other, rule != "retreat"),
            (PIECES[0], mover, rule == "retreat"),
        ):
            canvas.draw(Character(piece, 150, "sulk" if loses and sent else "idle"), *place, BOTTOM)
        if going == 1 and sent < 1:
            canvas.draw(Emoji("💥", 110), taken - 30, y - 190)

    def _cards(self, canvas: Canvas) -> None:
        decks = list(self._pack.decks.values())[:4]
        for deck, area in zip(decks, grid(len(decks), 4, theme.MIDDLE, _Y - 40, (340, 230), 36), strict=True):
            canvas.draw(
                card_back(deck),
                area.centerx,
                area.centery + 8 * self._timeline.wave(2, area.x / 900),
                zoom=0.84,
            )
            if deck.title:
                canvas.draw(Label(self._say(deck.title), theme.HEADING, 350), area.centerx, area.bottom + 64)

    def _meter(self, canvas: Canvas) -> None:
        canvas.draw(theme.ui_art("barometer", 244, 440), 400, _Y)
        canvas.draw(Emoji("🏆", 130), 670, 290 + 8 * self._timeline.wave(1.6))
        stops = self._track(canvas, self._last_squares(5), 960)
        for piece, (x, y) in zip(PIECES, stops[1:4:2], strict=False):
            draw_alive(canvas, self._timeline, piece, 150, x, y + 14)
        canvas.draw(Label(self._say("how.too_late"), theme.HEADING, 300), stops[-1][0], 440)
        canvas.draw(Label(self._say("how.fill"), theme.HEADING, 260), 670, 400)

    def _seating(self, canvas: Canvas) -> None:
        canvas.draw(TABLE, theme.MIDDLE, _Y + 6)
        chairs = (
            ("seating.you", 0, 170),
            ("seating.reads", -520, 40),
            ("seating.opposite", 0, -80),
            ("seating.right", 520, 40),
        )
        for piece, (key, across, down) in zip(PIECES, chairs, strict=False):
            x, y = theme.MIDDLE + across, _Y + down
            draw_alive(canvas, self._timeline, piece, 140, x, y, "sulk" if across > 0 else "idle")
            canvas.draw(
                Pill(Label("🚫 " * (across > 0) + self._say(key), theme.NAME, 420), theme.chip(52)), x, y + 24
            )

    def _blind(self, canvas: Canvas) -> None:
        for side, piece, answers in ((-1, PIECES[0], ("🍕", "🍦", "🥞")), (1, PIECES[1], ("🥞", "🍕", "🍦"))):
            canvas.draw(compass(answers, size=64), theme.MIDDLE + side * 390, _Y + 30)
            draw_alive(canvas, self._timeline, piece, 130, theme.MIDDLE + side * 390, 340)

    def _swap(self, canvas: Canvas) -> None:
        crossed = ease_in_out(min(1, max(0, self._timeline.ambient % 4.5 - 1.5)))
        draw_couples(canvas, self._timeline, self._couple(0), self._couple(1), (theme.MIDDLE, 550), crossed)

    def _declaration(self, canvas: Canvas) -> None:
        (challenger, _), (rival, chosen) = self._couple(0), self._couple(1)
        for position, figure, x in ((0, challenger, 380), (0, rival, 1540), (1, chosen, theme.MIDDLE)):
            draw_alive(canvas, self._timeline, figure.piece, 160 if position else 230, x, 550)
            canvas.draw(name_tag(position, figure.label), x, 596)
        for side in (-1, 1):
            x, y = theme.MIDDLE + side * 250, 330 + side * 12 * self._timeline.wave(2)
            canvas.draw(theme.ui_art("envelope", 260, 182), x, y)
            canvas.draw(Label("?", theme.SHOUT), x + 120, y - 70)

    def _podium(self, canvas: Canvas) -> None:
        *_, before, last = stops = self._track(canvas, self._last_squares(4), 400)
        canvas.draw(theme.ui_art("podium", 600, 250), 1370, 640, BOTTOM)
        for place, x, y in ((1, 1370, 530), (2, 1176, 560), (3, 1564, 578)):
            canvas.draw(theme.ui_art(f"medal-{place}", 70), x, y)
        self._throw_and_walk(canvas, 330, [*stops[1:], (1370, 408), last, before])

    def _comfort(self, canvas: Canvas) -> None:
        choices = (
            ("🙂", "option.pass"),
            ("🔒", "comfort.stay"),
            ("🤗", "comfort.no_kisses"),
            ("🌼", "comfort.milder"),
        )
        for (icon, key), area in zip(choices, grid(4, 4, theme.MIDDLE, _Y, (350, 380), 24), strict=True):
            canvas.draw(Panel(*area.size, theme.VIOLET, theme.INK), *area.center)
            canvas.draw(Emoji(icon, 170), area.centerx, _Y - 50 + 8 * self._timeline.wave(2, area.x / 900))
            canvas.draw(Pill(Label(self._say(key), theme.NAME, 290), theme.chip(60)), area.centerx, _Y + 120)
