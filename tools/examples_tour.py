"""A party that plays the manual's Class Quiz, where everybody answers at once, and its Trivia Wheel."""

import shutil
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game import data
from game.arcade.input.buttons import Button
from game.bots.race.ways import best_way
from game.rules.host import SkipTurn
from game.rules.race.effects.quiz import AnswerQuiz
from game.rules.race.effects.quiz_for_all import AllAnswer
from game.rules.race.host import CallLastRound
from game.scenes.party.shelf import PartyShelf
from game.scenes.party_games import PartyGames
from game.scenes.play.along.pads import buttons_for
from game.scenes.race.endings.prize_giving import PrizeGiving
from game.scenes.race.features.quiz_for_all.panels import RevealPanel
from game.scenes.race.scene import RaceScene
from game.storage.files import packs_folder
from game.table.evening.roster import Member
from tools.driver import Driver


def examples_tour(driver: Driver, names: Sequence[str], people: int) -> Iterator[str]:
    """The driver must be at the title. They all share the keyboard."""
    for game in ("class-quiz", "wheel"):
        shutil.copytree(data.ROOT / "docs" / "examples" / game, packs_folder() / game)
    driver.wait(1)
    driver.choose("party")
    games = driver.flow.games
    assert isinstance(games, PartyGames)
    games.evening.change(seed=1)
    games.evening.roster.admit_all(map(Member, islice(cycle(names), people)), driver.flow.console.language)
    games.open_shelf()
    for game, play in (("class-quiz", _class_quiz), ("wheel", _wheel)):
        for part in (_begin(driver, game), play(driver), _end(driver)):
            yield from (f"{game}-{name}" for name in part)


def _begin(driver: Driver, game: str) -> Iterator[str]:
    driver.flow.console.change(speed="normal")
    driver.wait(0.5)
    if not driver.showing(PartyShelf):
        driver.choose("ready")
    shelf = driver.top(PartyShelf)
    driver.go_to("play")
    while not shelf.game or shelf.game.id != game:
        driver.press(Button.RIGHT)
    driver.wait(0.3)
    yield "shelf"
    driver.choose("play")
    yield "set-up"
    driver.choose("start")
    while not driver.showing(RaceScene):
        driver.wait(1)
        yield "introduction"
        driver.press(Button.CONFIRM)
    driver.await_turn()
    yield "board"


def _play_until(driver: Driver, kind: str) -> RaceScene:
    while (race := driver.await_turn()) and not (race.prompt and race.prompt.kind == kind):
        driver.play_a_press()
    return driver.top(RaceScene)


def _class_quiz(driver: Driver) -> Iterator[str]:
    race = _play_until(driver, "quiz_for_all")
    while isinstance(step := race.table.match.state.queue[0], AllAnswer) and not step.solved.explanation:
        driver.play_a_press()
        _play_until(driver, "quiz_for_all")
    yield "question"
    driver.press(Button.HELP)
    yield "help"
    driver.press(Button.BACK)
    driver.await_turn()
    assert race.prompt
    buttons = cycle(buttons_for(len(race.prompt.options)))
    for _ in race.show.standing.tokens[1:]:  # The last of them lets the time run out.
        driver.press(next(buttons))
        driver.wait(0.5)
    yield "last-to-answer"
    driver.until(lambda: isinstance(race.show.panel, RevealPanel))
    panel = race.show.panel
    assert isinstance(panel, RevealPanel)
    driver.wait(1.2)
    yield "suspense"
    driver.until(lambda: panel.is_marked)
    driver.wait(2)
    yield "marked"
    driver.await_turn()
    yield "explained"
    _play_until(driver, "throw").table.act(CallLastRound())
    race.drop_closed_prompts()
    while driver.showing(RaceScene) and driver.await_turn():
        if race.prompt and race.prompt.kind == "throw":
            race.table.act(SkipTurn())
            race.drop_closed_prompts()
        elif race.prompt:
            driver.press(next(buttons))
        else:
            driver.press(Button.CONFIRM)


def _wheel(driver: Driver) -> Iterator[str]:
    """The first knows every answer and the way, and the host skips the others' turns."""
    race = _play_until(driver, "way")
    yield "fork"
    driver.press(Button.CONFIRM)
    _play_until(driver, "quiz")
    yield "question"
    driver.flow.console.change(speed="instant")
    table, first, has_stopped = race.table, race.show.standing.turn, False
    while driver.showing(RaceScene) and driver.await_turn():
        standing, step = table.view().standing, next(iter(table.match.state.queue), None)
        if not race.prompt:
            driver.press(Button.CONFIRM)
        elif standing.turn != first:
            table.act(SkipTurn())
            race.drop_closed_prompts()
        elif isinstance(step, AnswerQuiz):
            driver.choose(step.solved.right_options[0])
        elif race.prompt.kind == "way":
            race.answer(race.prompt, best_way(race.prompt, table.board.race, standing).id)
        else:
            if not has_stopped and sum(count for _, count in standing.token(first).counters) == 3:
                has_stopped = True
                yield "three-badges"
            driver.press(Button.CONFIRM)


def _end(driver: Driver) -> Iterator[str]:
    driver.flow.console.change(speed="normal")
    if driver.showing(PrizeGiving):
        ceremony = driver.top(PrizeGiving)
        driver.until(lambda: ceremony.is_decided)
        driver.wait(1.2)
        yield "prize-giving"
        driver.until(lambda: not driver.showing(PrizeGiving))
    driver.wait(3)
    yield "ending"
    while not driver.showing(PartyShelf):
        driver.wait(1)
        driver.press(Button.CONFIRM)
