"""The day's best scores: at the end of a game, and while the kiosk waits for visitors."""

from collections.abc import Sequence
from dataclasses import replace

from game.arcade.graphics.canvas import LEFT, RIGHT, Canvas, Placed
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.kiosk.circus.scores import Score
from game.scenes.contests.tent import draw_tent
from game.scenes.kit import theme
from game.scenes.kit.characters import Character, Pose, draw_alive
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.play.ending import LastScreen, Way
from game.table.pieces import PIECES, character_of

ROWS = 8
_PITCH, _TOP, _LIST_X, _STAR_X = 78, 218, 1240, 470


class BestScores(LastScreen):
    def __init__(
        self, console: Console, best: Sequence[Score], own: Sequence[Score] = (), ways: Sequence[Way] = ()
    ) -> None:
        """`own` are those of the visitors who have just played."""
        is_listed = any(one in own for one in best[:ROWS])
        super().__init__(console, ways, jingle="fanfare" if is_listed else "")
        self._best, self._own, self.place = best, own, None
        self._star = max(own or best[:1], key=lambda one: one.total, default=None)
        self.hints = self.hints if ways else ()

    def _rows(self) -> list[tuple[int, Score]]:
        """The visitors' own are always there, in place of the lowest of the others."""
        ranked = list(enumerate(self._best, 1))
        kept = sorted(ranked, key=lambda row: row[1] not in self._own)[:ROWS]
        return sorted(kept, key=lambda row: row[0])

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, star, rows = self.say, self._star, self._rows()
        if not self._own:
            verdict = say("circus.to_beat" if star else "circus.be_first")
        elif star in self._best:
            place = self._best.index(star) + 1
            verdict = say("circus.record") if place == 1 else say("circus.place", number=place)
        else:
            verdict = say("circus.no_score")
        fixed = [
            self.heading(say("circus.best"), 1200),
            Placed(theme.sheet(560, 656), _STAR_X, 530),
            Placed(theme.sheet(940, 656), _LIST_X, 530),
            Placed(Label(verdict, theme.HEADING, 510, 120), _STAR_X, 284),
        ]
        if star:
            style = replace(theme.TITLE, size=68, color=theme.GOLD)
            fixed.append(Placed(Label(say("circus.points", count=star.total), style, 510), _STAR_X, 784))
        for index in range(ROWS):
            y = _TOP + (index + 0.5) * _PITCH
            if index < len(rows):
                fixed += self._row(*rows[index], y)
            else:
                fixed.append(Placed(Panel(904, 70, theme.PLUM, theme.INK, 22, 3, 0, 0.35, 0), _LIST_X, y))
        return fixed, self.choice_items()

    def _row(self, place: int, score: Score, y: float) -> list[Placed]:
        is_own = score in self._own
        style = theme.inked(theme.HEADING) if is_own else theme.HEADING
        fill, outline = (theme.GOLD, theme.CREAM) if is_own else (theme.PLUM, theme.INK)
        # The file may have allowed initials this morning, and no longer.
        initials = score.initials if self.console.shows_free_text else ""
        name = initials or self.say(f"piece.{character_of(score.piece)}")
        rank = theme.ui_art(f"medal-{place}", 64) if place <= 3 else Label(str(place), style, 110)
        parts = [
            Placed(Panel(904, 70, fill, outline, 22, 3, shadow=0), _LIST_X, y),
            Placed(rank, 852, y),
            Placed(Character(score.piece, 72, "cheer" if is_own else "idle"), 950, y - 2),
            Placed(Label(name, style, 320), 1004, y, LEFT),
            Placed(Label(str(score.total), style, 170), 1668, y, RIGHT),
        ]
        if is_own:
            you = Label(self.say("circus.you"), theme.NAME, 110)
            parts += [Placed(theme.chip(50, 130, theme.BERRY), 1410, y), Placed(you, 1410, y)]
        return parts

    def draw_behind(self, canvas: Canvas) -> None:
        draw_tent(canvas)
        self.confetti.draw(canvas)

    def draw_between(self, canvas: Canvas) -> None:
        star = self._star
        pose: Pose = "cheer" if star and star.total else "idle"
        draw_alive(canvas, self.timeline, star.piece if star else PIECES[0], 360, _STAR_X, 724, pose)
