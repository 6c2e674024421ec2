"""Shows a deck's cards as they will be played, and asks what kind of game they are for."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.arcade.graphics.canvas import Canvas, Placed
from game.arcade.graphics.label import Label
from game.engine import records
from game.making.decks import Deck
from game.making.recipe import kinds_for
from game.packs.pack import Pack
from game.scenes.board.layout import ROSTER, STAGE
from game.scenes.families import screens_for
from game.scenes.front.problems import ProblemsOverlay
from game.scenes.kit import theme, widgets
from game.scenes.kit.console import Console
from game.scenes.kit.menu import Item
from game.scenes.making.draft import Draft
from game.scenes.making.errands import Latest, problems_of
from game.scenes.making.proofreading import Proofreader
from game.scenes.making.screen import (
    FOOT_Y,
    MakerScreen,
    choice,
    draw_dots,
    over_the_stage,
    pager,
    side_area,
    told,
)

_ICONS = {"quiz": "💡", "tasks": "🎭", "coppie": "💞", "venner": "🤝"}
_PAGER_X = STAGE.centerx - 60


class CardsScreen(MakerScreen):
    def __init__(
        self,
        console: Console,
        draft: Draft,
        onward: Callable[[], None],
        open_columns: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(console, leave)
        self._draft, self._onward, self._open_columns = draft, onward, open_columns
        self._trials = Latest(draft.try_out)
        self._trial: Future[Pack] | None = None
        self._proofreader: Proofreader | None = None
        self._number = 0
        self._drawn: Callable[[], None] | None = None

    @property
    def _deck(self) -> Deck:
        assert self._draft.recipe.deck
        return self._draft.recipe.deck

    @property
    def is_busy(self) -> bool:
        return self._trial is None or bool(self._proofreader and not self._proofreader.is_done)

    def on_top(self) -> None:
        self.refresh(None if self.menu.focus else "next")

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._follow()
        if (reader := self._proofreader) and not reader.is_done:
            before = len(reader.too_long)
            reader.step()
            if len(reader.too_long) > before:
                self.refresh()

    def _follow(self) -> None:
        trial = self._trials.result_for(self._draft.recipe.cards_alone)
        if trial is not self._trial:
            self._trial, self._proofreader = trial, None
            if trial and not problems_of(trial):
                self._draft.trial = trial.result()
                self._proofreader = self._draft.proofreader = Proofreader(self._draft.recipe, trial.result())
            self.refresh()

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        say, deck, count = self.say, self._deck, len(self._deck.cards)
        self._number %= count
        place, arrows = pager(
            say("making.cards.number", number=self._number + 1, count=count), _PAGER_X, self.scroll
        )
        fixed, items = self._side()
        fixed.append(place)
        if deck.passed_over:
            names = ", ".join(deck.passed_over)
            fixed.append(over_the_stage(say("making.cards.passed_over", names=names), theme.BERRY))
        else:
            fixed.append(over_the_stage("👀 " + say("making.cards.heading")))
        items += [*arrows, *self._warning()]
        if self._trial and (problems := problems_of(self._trial)):
            _, cause, remedy = told(problems[0], self.console.language)
            fixed.append(Placed(theme.sheet(STAGE.width, 500), *STAGE.center))
            fixed.append(Placed(Label(f"⚠️ {cause} {remedy}", theme.BODY, 1200, 420), *STAGE.center))
            return fixed, items
        return fixed, [*items, replace(self.next_button(self._onward), adjust=self.scroll)]

    def _warning(self) -> list[Item]:
        left_out, name = self._deck.problems, Path(self._deck.file.name)
        too_long = self._proofreader.too_long.values() if self._proofreader else ()
        problems = [records.replace(one, file=name) for one in (*left_out, *too_long)]
        if not problems:
            return []
        key = "to_mend" if left_out and too_long else "left_out" if left_out else "too_long"
        words, area = self.say(f"making.cards.{key}", count=len(problems)), widgets.box(616, FOOT_Y, 312, 80)
        see = partial(self.console.stage.push, ProblemsOverlay(self.console, name, problems))
        return [choice("problems", words, area, see, "⚠️", False, theme.BERRY)]

    def _side(self) -> tuple[list[Placed], list[Item]]:
        say, recipe, change = self.say, self._draft.recipe, self._draft.change
        kinds = kinds_for(self._deck)
        items = [
            choice(
                kind,
                say(f"making.kinds.{kind}"),
                side_area(174 + 90 * n),
                partial(change, kind=kind),
                _ICONS[kind],
                kind == recipe.kind,
            )
            for n, kind in enumerate(kinds)
        ]
        fixed = [
            Placed(
                Label(say("making.cards.as"), replace(theme.TITLE, size=42), ROSTER.width), ROSTER.centerx, 88
            ),
            *_note(say(f"making.kind_help.{recipe.kind}"), 204 + 90 * len(kinds)),
        ]
        if not recipe.has_own_board:
            key = "making.cards.mixed" if recipe.mixed else "making.cards.alone"
            flip = partial(change, mixed=not recipe.mixed)
            items.append(
                choice("mixed", say(key), side_area(690), flip, "🔀" if recipe.mixed else "🃏", False)
            )
            fixed += _note(say(f"{key}_help"), 810)
        items.append(
            choice("columns", say("making.cards.columns"), side_area(FOOT_Y), self._open_columns, "📊", False)
        )
        return fixed, items

    def scroll(self, down: int) -> None:
        self._number += down

    def draw_between(self, canvas: Canvas) -> None:
        self._follow()  # A frame may be drawn between a choice and the next step.
        if self._trial is None:
            draw_dots(canvas, self.timeline, *STAGE.center)
        elif not problems_of(self._trial):
            card = partial(
                self._draw_card, canvas, self._trial.result(), self._draft.recipe.deck_id, self._number
            )
            # The card before stays until this one is ready.
            if canvas.attempt(card):
                self._drawn = card
            elif self._drawn:
                self._drawn()

    def _draw_card(self, canvas: Canvas, pack: Pack, deck: str, number: int) -> None:
        self.speak_for(pack)
        screens_for(pack).draw_card(self, canvas, deck, number)


def _note(words: str, y: float) -> list[Placed]:
    return [
        Placed(theme.sheet(ROSTER.width, 140, 24), ROSTER.centerx, y),
        Placed(Label(words, replace(theme.SMALL, size=28), ROSTER.width - 32, 124), ROSTER.centerx, y),
    ]
