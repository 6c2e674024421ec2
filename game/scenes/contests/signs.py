"""The words round a contest: its name and rule, who has which button, and the count."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from game.arcade.graphics.canvas import Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Group, Panel, Pill
from game.rules.contests.contest import Contest
from game.scenes.contests import buttons
from game.scenes.contests.sight import Lane
from game.scenes.contests.stagecraft import in_a_crowd, prop
from game.scenes.contests.tent import TENT
from game.scenes.kit import theme
from game.scenes.kit.console import Screen, marked
from game.table.heats import Heat

_COUNT = replace(theme.SHOUT, size=170, color=theme.GOLD)
_COUNT_BADGE, _COUNT_Y = prop("count", 290), 470
_HEADING_WIDTH, _TAG_WIDTH = 1240, 290
_BESIDE_THE_TITLE = (_HEADING_WIDTH - _TAG_WIDTH) / 2 - 16


@lru_cache(maxsize=128)
def name_plate(label: str, width: float, lit: bool = False) -> Group:
    width, style = min(260, width - 6), theme.inked(theme.NAME) if lit else theme.NAME
    plate = Panel(
        width, 46, theme.GOLD if lit else theme.NIGHT, theme.CREAM if lit else theme.INK, 23, 3, shadow=0
    )
    return Group(
        width,
        46,
        (Placed(plate, width / 2, 23), Placed(Label(marked(label), style, width - 14, 40), width / 2, 22)),
    )


def heading(title: str, rule: str, title_width: float = _HEADING_WIDTH - 60) -> Group:
    parts = (
        Placed(theme.sheet(_HEADING_WIDTH, 146, 36), _HEADING_WIDTH / 2, 73),
        Placed(Label(title, replace(theme.TITLE, size=54), title_width, 68), _HEADING_WIDTH / 2, 41),
        Placed(Label(rule, replace(theme.BODY, size=36), _HEADING_WIDTH - 50, 50), _HEADING_WIDTH / 2, 107),
    )
    return Group(_HEADING_WIDTH, 146, parts)


HEADING_AT = (theme.MIDDLE, theme.SAFE_TOP + 73)


def _heading_of(screen: Screen, kind: type[Contest]) -> Group:
    title, rule = (screen.say(f"contests.{kind.id}.{part}") for part in ("title", "rule"))
    return heading(f"{kind.icon} {title}", rule, 2 * _BESIDE_THE_TITLE - _TAG_WIDTH - 10)


def standing_signs(screen: Screen, kinds: Iterable[type[Contest]]) -> Iterator[Sprite]:
    """Those that are the same whoever plays."""
    yield from (TENT, _COUNT_BADGE, *(_heading_of(screen, kind) for kind in kinds))
    yield from (Label(str(beat), _COUNT) for beat in (1, 2, 3))
    yield _pill(screen.say("contests.press_when_ready"), theme.GOLD)
    yield _pill(screen.say("contests.practice"), theme.TEAL, _TAG_WIDTH)


class Signs:
    def __init__(
        self, screen: Screen, contest: Contest, heat: Heat, lanes: Sequence[Lane], number: tuple[int, int]
    ) -> None:
        """`number` is this heat's, and how many there are."""
        say, beside = screen.say, _BESIDE_THE_TITLE
        self._heading = _heading_of(screen, type(contest))
        self._standing = list(standing_signs(screen, [type(contest)]))
        # Beside the title, they leave all of the ring to the contest.
        tags = [(say("contests.practice"), theme.TEAL, -beside)] * contest.practice
        tags += [(say("contests.heat", number=number[0], count=number[1]), theme.LILAC, beside)] * (
            number[1] > 1
        )
        self._tags = [
            Placed(_pill(name, color, _TAG_WIDTH), theme.MIDDLE + across, HEADING_AT[1] - 30)
            for name, color, across in tags
        ]
        has_people = any(not one.player.bot for one in heat)
        self._call = _pill(say("contests.press_when_ready"), theme.GOLD) if has_people else None
        self._names = [
            (
                lane,
                [name_plate(one.player.label, lane.width, lit) for lit in (False, True)],
                buttons.picture_of(screen, heat, one),
            )
            for lane, one in zip(lanes, heat, strict=True)
        ]
        self._is_a_crowd = in_a_crowd(lanes)

    def sprites(self) -> Iterator[Sprite]:
        yield from (*self._standing, *(tag.sprite for tag in self._tags))
        yield from (sprite for _, plates, button in self._names for sprite in (*plates, button))

    def draw_names(self, canvas: Canvas, lit: Collection[int]) -> None:
        for index, (lane, plates, button) in enumerate(self._names):
            canvas.draw(plates[index in lit], lane.x, lane.y, (0.5, 0))
            if self._is_a_crowd:
                canvas.draw(button, lane.x - lane.size * 0.42, lane.y - 22)
            else:
                canvas.draw(button, lane.x, lane.y + 72)

    def draw_heading(self, canvas: Canvas, is_waiting: bool, beat: int) -> None:
        canvas.draw(self._heading, *HEADING_AT)
        for tag in self._tags:
            canvas.draw(*tag)
        if is_waiting and self._call:
            canvas.draw(self._call, theme.MIDDLE, HEADING_AT[1] + 102)
        if beat:
            canvas.draw(_COUNT_BADGE, theme.MIDDLE, _COUNT_Y)
            canvas.draw(Label(str(beat), _COUNT), theme.MIDDLE, _COUNT_Y)


def _pill(words: str, color: str, width: float = _HEADING_WIDTH) -> Pill:
    return Pill(Label(words, theme.inked(theme.BUTTON), width - 40), theme.chip(58, 0, color), 20)
