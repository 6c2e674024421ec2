"""A question with a right answer: asked, answered, and marked."""

import math
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.arcade.graphics.canvas import LEFT, RIGHT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.runs import reads_from_the_right
from game.arcade.graphics.sprites import Emoji, Group, Panel, Pill
from game.packs.race.pack import RacePack
from game.rules.race.quiz_face import LETTERS, QuizFace
from game.scenes.board.layout import BUTTONS_Y, STAGE
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Screen
from game.scenes.kit.menu import Item
from game.scenes.kit.pictures import OwnPicture
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage.question_strip import OVER_ITS_ICON, STRIP_Y, question_strip

_ANSWERS = pygame.FRect(STAGE.left, 376, STAGE.width, 420)
_PICTURE = pygame.FRect(_ANSWERS.topleft, (540, _ANSWERS.height))
_GREEN, _GAP = "#06603f", 16


def _beside_picture(pictured: bool) -> pygame.FRect:
    taken = (_PICTURE.width + _GAP) * pictured
    return pygame.FRect(_ANSWERS.left + taken, _ANSWERS.top, _ANSWERS.width - taken, _ANSWERS.height)


def choice_areas(count: int, pictured: bool) -> list[pygame.FRect]:
    room, columns = _beside_picture(pictured), 1 if count == 3 or (pictured and count <= 4) else 2
    width, height = (room.width + _GAP) / columns, (room.height + _GAP) / math.ceil(count / columns)
    return widgets.grid(count, columns, *room.center, (width - _GAP, min(240, height - _GAP)), _GAP)


def choice_label(words: str, area: pygame.FRect, ink: widgets.Ink = lambda style: style) -> Label:
    return Label(words, ink(replace(theme.BODY, size=58, accent=None)), area.width - 130, area.height - 16, 0)


def solution_label(words: str, pictured: bool) -> Label:
    return Label(words, replace(theme.PRINT, size=64), _beside_picture(pictured).width - 80, 250)


def _choice(mark: Sprite, label: Label, area: pygame.FRect, rtl: bool) -> list[Placed]:
    """All of a question's answers start on its own side, even those that are numbers or in other letters."""
    y = area.height / 2 - 3
    if rtl:
        return [Placed(mark, area.width - 56, y), Placed(replace(label, align=1), area.width - 110, y, RIGHT)]
    return [Placed(mark, 56, y), Placed(label, 110, y, LEFT)]


def _letter(index: int) -> Sprite:
    return Pill(Label(LETTERS[index], theme.HEADING), theme.chip(64, 64, theme.BERRY), 8)


class QuizPanel(StagePanel):
    dial_at = OVER_ITS_ICON

    def __init__(self, screen: Screen, pack: RacePack, quiz: QuizFace) -> None:
        super().__init__(screen, (quiz.deck, quiz.text))
        self.quiz, self._deck, self._picture = quiz, pack.decks[quiz.deck], pack.pictures.get(quiz.picture)
        self._areas = choice_areas(len(quiz.choices), bool(self._picture)) if quiz.choices else []
        self._rtl = reads_from_the_right(screen.say(quiz.text))
        self.picked: int | None = None
        self.right: bool | None = None
        self.explaining = False

    def item(self, index: int, id: str, choose: Callable[[], None]) -> Item:
        area, words = self._areas[index], self._screen.say(self.quiz.choices[index])
        mark = _letter(index)
        return widgets.tile(
            id, area, lambda ink: _choice(mark, choice_label(words, area, ink), area, self._rtl), choose
        )

    def draw(self, canvas: Canvas) -> None:
        quiz, say = self.quiz, self._screen.say
        icon, words = (
            ("💡", quiz.explanation) if self.explaining and quiz.explanation else (quiz.icon, quiz.text)
        )
        canvas.draw(question_strip(self._deck, icon, say(words)), STAGE.centerx, STRIP_Y)
        if self._picture:
            canvas.draw(Panel(*_PICTURE.size, theme.CREAM, self._deck.color, 30, 8), *_PICTURE.center)
            canvas.draw(OwnPicture(self._picture, *_PICTURE.inflate(-40, -40).size), *_PICTURE.center)
        if not quiz.choices:
            self._draw_spoken(canvas)
            return
        # While the question is open, the menu draws them.
        for index, area in enumerate(self._areas if quiz.shown else ()):
            canvas.draw(self._marked(index, area), *area.center)
        self._draw_stakes(canvas, BUTTONS_Y - 6)

    def _marked(self, index: int, area: pygame.FRect) -> Group:
        solution = self.right is not None and index in self.quiz.right_choices
        mark, color, edge = _letter(index), theme.PLUM, theme.INK
        if solution:
            mark, color, edge = Emoji("✅", 64), _GREEN, theme.CREAM
        elif index == self.picked and self.right is None:
            color, edge = theme.VIOLET, theme.GOLD
        elif index == self.picked:
            mark, color, edge = Emoji("❌", 64), theme.BERRY, theme.CREAM
        label = choice_label(self._screen.say(self.quiz.choices[index]), area)
        plate = Placed(Panel(*area.size, color, edge, 28, 6), area.width / 2, area.height / 2)
        return Group(*area.size, (plate, *_choice(mark, label, area, self._rtl)))

    def _draw_spoken(self, canvas: Canvas) -> None:
        room, say = _beside_picture(bool(self._picture)), self._screen.say
        if self.quiz.shown:
            edge = {None: theme.GOLD, True: theme.TEAL, False: theme.BERRY}[self.right]
            canvas.draw(Panel(*room.size, theme.CREAM, edge, 36, 10), *room.center)
            canvas.draw(solution_label(say(self.quiz.shown), bool(self._picture)), room.centerx, 540)
        else:
            canvas.draw(theme.sheet(*room.size), *room.center)
            canvas.draw(Emoji("💬", 150), room.centerx, 490)
            canvas.draw(Label(say("quiz.aloud"), theme.HEADING, room.width - 60, 110), room.centerx, 630)
        self._draw_stakes(canvas, room.bottom - 56, room)

    def _draw_stakes(self, canvas: Canvas, y: float, room: pygame.FRect = _ANSWERS) -> None:
        stakes = [("quiz.if_right", self.quiz.if_right), ("quiz.if_wrong", self.quiz.if_wrong)]
        if self.right is not None:
            del stakes[self.right]  # The one that has not come true.
        words = "    ".join(self._screen.say(key, what=told[0]) for key, told in stakes if told)
        if words:
            canvas.draw(
                Pill(Label(words, theme.BUTTON, room.width - 100), theme.chip(68), 28), room.centerx, y
            )
