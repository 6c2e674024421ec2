"""The question while it is open, and then with everybody's faces under what they chose."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import pygame

from game.arcade.graphics.canvas import BOTTOM, LEFT, RIGHT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.runs import reads_from_the_right
from game.arcade.graphics.sprites import Drawing, Emoji, Group, Panel, Pill
from game.arcade.input.buttons import DIRECTIONS, Button
from game.arcade.tween import Tween, ease_out, lerp
from game.engine.text import Text, text
from game.rules.race.effects.quiz_for_all import AllMarked, Mark
from game.rules.race.quiz_face import LETTERS, QuizFace
from game.rules.race.standing import Token
from game.scenes.board.countdown import Countdown
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme
from game.scenes.kit.characters import Pose, character
from game.scenes.kit.console import marked
from game.scenes.kit.pictures import OwnPicture
from game.scenes.play.along.pads import buttons_for
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.quiz_for_all import layout
from game.scenes.race.features.quiz_for_all.layout import PICTURE, ROW, answer_label, answer_plate
from game.scenes.race.stage.question_strip import OVER_ITS_ICON, STRIP_Y, question_strip
from game.scenes.race.stage.show import RaceShow

_FLIGHT_SECONDS = 0.6
_GREEN = "#06603f"
_FACE, _PITCH = 76, 86
_NARROWEST_NAME = 190
"""With less room than this for each face, they go without their names."""


@lru_cache(maxsize=8)
def _letter(index: int) -> Sprite:
    return Pill(Label(LETTERS[index], theme.HEADING), theme.chip(60, 60, theme.BERRY), 8)


@lru_cache(maxsize=4)
def _arrow(button: Button) -> Sprite:
    degrees = math.degrees(math.atan2(*DIRECTIONS[button][::-1]))
    return Drawing(
        f'<path transform="translate(36 36) rotate({degrees})" d="M-28-11H0V-28L30 0 0 28V11H-28Z" '
        f'fill="{theme.GOLD}" {theme.svg_outline(4)}/>',
        72,
        72,
    )


def _in_the_row(index: int) -> tuple[float, float]:
    return ROW.left + _PITCH * (index + 0.5), ROW.bottom - 4


class _Question(StagePanel):
    dial_at = OVER_ITS_ICON

    def __init__(self, show: RaceShow, quiz: QuizFace) -> None:
        super().__init__(show.screen, (quiz.deck, quiz.text))
        self.quiz, self._show = quiz, show
        self._deck, self._picture = show.pack.decks[quiz.deck], show.pack.pictures.get(quiz.picture)
        self._rtl = reads_from_the_right(show.screen.say(quiz.text))

    def _draw_strip(self, canvas: Canvas, icon: str, words: Text) -> None:
        canvas.draw(question_strip(self._deck, icon, self._screen.say(words)), STAGE.centerx, STRIP_Y)


class OpenPanel(_Question):
    """It shows who has answered, and never what. No answer has a focus, so there is nothing to follow."""

    def __init__(self, show: RaceShow, quiz: QuizFace, seats: Collection[int]) -> None:
        super().__init__(show, quiz)
        self.seats, self.unanswered = seats, set(seats)
        self.at_the_tv: bool | None = None
        """Whether anybody answers there, and so needs the buttons. None until the question is open."""
        self.called: Collection[int] = ()
        """The seats whose turn it is on a shared device."""
        self.clocks: dict[tuple[int, ...], Countdown] = {}
        """For each turn that has begun. They are kept here, since a latecomer replaces the presenter."""
        self._plates: tuple[object, list[Group]] = (None, [])

    @property
    def areas(self) -> list[pygame.FRect]:
        return layout.areas_for(len(self.quiz.choices), bool(self.at_the_tv), bool(self._picture))

    @property
    def out_of_time(self) -> set[int]:
        return {seat for voice, clock in self.clocks.items() if not clock.left for seat in voice}

    def headline(self) -> Text:
        return text("everybody.title")

    def draw(self, canvas: Canvas) -> None:
        self._draw_strip(canvas, self.quiz.icon, self.quiz.text)
        if self._picture:
            canvas.draw(Panel(*PICTURE.size, theme.CREAM, self._deck.color, 30, 8), *PICTURE.center)
            canvas.draw(OwnPicture(self._picture, *PICTURE.inflate(-40, -40).size), *PICTURE.center)
        if self.at_the_tv is None:  # The question has the room to itself for a moment.
            return
        if self._plates[0] != (situation := (self.at_the_tv, self._screen.console.wording)):
            self._plates = situation, list(self._lay_out(canvas))
        for plate, area in zip(self._plates[1], self.areas, strict=True):
            canvas.draw(plate, *area.center)
        tokens = [one for one in self._show.standing.tokens if any(seat in self.seats for seat in one.seats)]
        for index, token in enumerate(tokens):
            self._draw_face(canvas, token, *_in_the_row(index))
        self._draw_stakes(canvas, ROW.width - _PITCH * len(tokens) - 70)

    def _lay_out(self, canvas: Canvas) -> Iterator[Group]:
        say, legend = self._screen.say, self._screen.console.legend
        buttons = buttons_for(len(self.areas))
        for index, (choice, area, button) in enumerate(
            zip(self.quiz.choices, self.areas, buttons, strict=True)
        ):
            mark = _letter(index)
            if self.at_the_tv:
                mark = _arrow(button) if button in DIRECTIONS else legend.control(button, say)
            indent = max(100, canvas.measure(mark)[0] + 28)
            yield answer_plate(mark, answer_label(say(choice), area, False, indent), area, self._rtl)

    def _draw_face(self, canvas: Canvas, token: Token, x: float, y: float) -> None:
        asked = {seat for seat in token.seats if seat in self.seats}
        missing = asked & self.unanswered
        is_called = any(seat in self.called for seat in asked)
        color = theme.GOLD if is_called else theme.NIGHT if missing else _GREEN
        canvas.draw(theme.chip(_FACE + 4, _FACE + 4, color), x, y - _FACE / 2)
        canvas.draw(
            character(token.piece, _FACE - 8), x, y - 6, BOTTOM, alpha=1 if is_called or not missing else 0.5
        )
        if missing <= self.out_of_time:
            canvas.draw(Emoji("⏰" if missing else "🔒", 36), x + 26, y - 14)
        elif missing != asked:
            count = Label(
                f"{len(asked - missing)}/{len(asked)}", replace(theme.SMALL, size=theme.SMALLEST_TEXT)
            )
            canvas.draw(Pill(count, theme.chip(34), 8), x, y - 12)

    def _draw_stakes(self, canvas: Canvas, width: float) -> None:
        stakes = (("quiz.if_right", self.quiz.if_right), ("quiz.if_wrong", self.quiz.if_wrong))
        if words := "    ".join(self._screen.say(key, what=told[0]) for key, told in stakes if told):
            label = Label(words, replace(theme.BUTTON, smallest=theme.SMALLEST_TEXT), width, 68)
            canvas.draw(Pill(label, theme.chip(76), 24), ROW.right, ROW.centery, RIGHT)


class RevealPanel(_Question):
    """The picture shrinks into the question, to leave room for the faces."""

    def __init__(self, show: RaceShow, event: AllMarked) -> None:
        super().__init__(show, event.quiz)
        self._marks, self._flight = event.marks, Tween(show.tempo, _FLIGHT_SECONDS, ease_out, 0.3)
        self._late = [one for one in event.marks if one.picked is None]
        room = layout.ANSWERS if self._late else layout.WITH_THE_ROW
        asked = show.panels.about(self.subject, OpenPanel)
        self._by_directions = bool(asked and asked.at_the_tv)
        self._areas = layout.areas_for(len(event.quiz.choices), self._by_directions, room=room)
        self.is_marked = self.is_explained = False

    @property
    def right_areas(self) -> list[pygame.FRect]:
        return [self._areas[index] for index in self.quiz.right_choices]

    def headline(self) -> Text:
        return text("everybody.answer" if self.is_marked else "everybody.suspense")

    def draw(self, canvas: Canvas) -> None:
        quiz = self.quiz
        if self.is_explained and quiz.explanation:
            self._draw_strip(canvas, "💡", quiz.explanation)
        else:
            self._draw_strip(canvas, quiz.icon, quiz.text)
        if self._picture:
            canvas.draw(Panel(176, 176, theme.CREAM, theme.CREAM, 20, 0, shadow=0), *OVER_ITS_ICON)
            canvas.draw(OwnPicture(self._picture, 170, 170), *OVER_ITS_ICON)
        for index, area in enumerate(self._areas):
            canvas.draw(self._plate(index, area), *area.center)
        if self._late:
            words = Label("⏰ " + self._screen.say("everybody.late"), theme.BUTTON, 420)
            left = ROW.left + _PITCH * len(self._late) + 10
            canvas.draw(Pill(words, theme.chip(64), 20), left, ROW.centery, LEFT)
        for index, mark in enumerate(self._late):
            self._draw_face(canvas, mark, _FACE, *_in_the_row(index))
        for index, area in enumerate(self._areas):
            self._draw_backers(canvas, [one for one in self._marks if one.picked == index], area)

    def _plate(self, index: int, area: pygame.FRect) -> Group:
        is_backed = any(one.picked == index for one in self._marks)
        label = answer_label(self._screen.say(self.quiz.choices[index]), area, over_faces=is_backed)
        if not self.is_marked:
            mark = Emoji("❔", 48) if self._by_directions else _letter(index)
            return answer_plate(mark, label, area, self._rtl)
        if index in self.quiz.right_choices:
            return answer_plate(Emoji("✅", 60), label, area, self._rtl, _GREEN, theme.CREAM)
        return answer_plate(Emoji("❌", 44), label, area, self._rtl, theme.NIGHT)

    def _draw_backers(self, canvas: Canvas, marks: Sequence[Mark], area: pygame.FRect) -> None:
        if not marks:
            return
        size, each = layout.face_size(area), (area.width - 40) / len(marks)
        is_named = each - size >= _NARROWEST_NAME
        pitch = each if is_named else min(size + 4, (area.width - 40 - size) / max(1, len(marks) - 1))
        for index, mark in enumerate(marks):
            x, y = area.left + 20 + size / 2 + pitch * index, area.bottom - 6
            if is_named and self._has_landed:
                canvas.draw(*self._name(mark, each - size - 12, x + size / 2 + 6, y - size * 0.4))
            self._draw_face(canvas, mark, size, x, y)

    @property
    def _has_landed(self) -> bool:
        return self._screen.calm or self._flight.finished

    def _name(self, mark: Mark, width: float, x: float, y: float) -> Placed:
        standing = self._show.standing
        name = standing.name_of(mark.token)
        words = marked(name) if isinstance(name, str) else self._screen.say(name)
        return Placed(Label(words, replace(theme.NAME, color=theme.GOLD), width), x, y, LEFT)

    def _draw_face(self, canvas: Canvas, mark: Mark, size: int, x: float, y: float) -> None:
        """It comes over from where it stood while the question was open."""
        start, flown = _in_the_row(self._marks.index(mark)), 1 if self._has_landed else self._flight.value
        pose: Pose = "idle" if not self.is_marked else "cheer" if mark.right else "sulk"
        jump = size * 0.1 * abs(self._screen.timeline.wave(0.9, mark.token)) if pose == "cheer" else 0
        sprite = character(self._show.standing.token(mark.token).piece, size, pose)
        canvas.draw(sprite, lerp(start[0], x, flown), lerp(start[1], y, flown) - jump, BOTTOM)
