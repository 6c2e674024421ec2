"""Prompts that no scene, page or bot has heard of."""

import shutil

import pytest

import game
from game.arcade.input.buttons import Button
from game.engine.prompts import Option
from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.text import text
from game.language.catalog import Catalog
from game.rules.race.step import Step, ask
from tests.phones.test_playing import begun
from tests.support.screen import words_on

QUICK = ("--seed", "1", "--speed", "instant", "--mute")
TEA, COFFEE = (Option(name.lower(), text("option.name", name=name)) for name in ("Tea", "Coffee"))
WAYS = {
    "choice": ({"option": "coffee"}, "coffee"),
    "text": ({"text": "Åse {x}"}, "Åse {x}"),
    "score": ({"score": 2}, 2),
}
"""For each way of answering: what is sent, and what the rules then have."""


class Surveyed(Event, tag="surveyed"):
    answers: tuple[tuple[int, str | int], ...]

    def line(self, standing):
        return text("option.name", name="Thank you")


class Survey(Step, tag="survey"):
    input: str
    each: bool
    seconds: int = 0

    def run(self, draft):
        seats = tuple(range(len(draft.standing.people))) if self.each else (0,)
        question = text("option.name", name="What will it be?")
        options = (TEA, COFFEE) if self.input == "choice" else (TEA,)
        return ask(
            "survey",
            seats,
            question,
            *options,
            input=self.input,
            most=9,
            each=self.each,
            seconds=self.seconds,
        )

    def answer(self, draft, option):
        draft.emit(Surveyed(((draft.answering, option.id),)))

    def close(self, draft, prompt):
        given = ((one.seat, one.option or one.text or one.score) for one in prompt.replies)
        draft.emit(Surveyed(tuple(sorted(given))))


def put_to(table, step):
    table.match.state = replace(table.match.state, queue=(step, *table.match.state.queue))
    table.resume()


def surveyed(table):
    return [dict(event.answers) for event in table.events if isinstance(event, Surveyed)]


def put_on_the_tv(driver, step):
    race = driver.await_turn()
    put_to(race.table, step)
    race.drop_closed_prompts()
    driver.until(lambda: race.asking and race.prompt.kind == "survey")
    return driver.await_turn()


def answer_at_the_tv(driver, way):
    driver.await_turn()
    if way == "text":
        driver.choose("type")
        driver.type("Åse {x}")
        driver.choose("done")
    elif way == "score":
        driver.press(Button.RIGHT, Button.RIGHT)
        assert Catalog("en").say("meter.reading", value=2, top=9) in words_on(driver)
        driver.choose("score")
    else:
        driver.choose("coffee")


@pytest.mark.parametrize("way", WAYS)
def test_one_person_answers_at_the_tv(console, way):
    driver = console("play", "oca", "--players", "Anna,Bo", *QUICK)
    race = put_on_the_tv(driver, Survey(way, each=False))
    assert "What will it be?" in words_on(driver)
    answer_at_the_tv(driver, way)
    assert surveyed(race.table) == [{0: WAYS[way][1]}]
    assert driver.await_turn().prompt.kind == "throw" and "Thank you" in words_on(driver)
    assert "Thank you" in map(race.table.pack.catalog("en").say, race.session.log(len(race.table.events)))


@pytest.mark.parametrize("way", WAYS)
def test_a_phone_the_tv_and_a_bot_answer_across_a_kill(party, home, tmp_path, monkeypatch, way):
    one, (anna,) = begun(party, "oca", "Anna,Bo", "--bots", "1", *QUICK, on_phones=1)
    put_on_the_tv(one.driver, Survey(way, each=True))
    asked = one.asked(anna, "survey")
    assert (asked["input"], asked["most"], anna.view["headline"]) == (way, 9, "What will it be?")
    anna.send(**anna.answer_with(**WAYS[way][0]))
    one.until(lambda: not anna.view["ask"])
    # The disk as a kill would leave it: the console that wrote it gets no chance to close.
    one.driver.flow.games.saves.writer.flush()
    monkeypatch.setenv("TABELLONE_HOME", str(shutil.copytree(home, tmp_path / "after")))
    driver = party("resume", *QUICK[2:], phones=False).driver
    race = driver.await_turn()
    assert race.prompt.seats == (1,)
    answer_at_the_tv(driver, way)
    ((first, second, bots),) = (list(answers.values()) for answers in surveyed(race.table))
    assert first == second == WAYS[way][1]
    assert bots in {"choice": ("tea", "coffee"), "text": ("tea",), "score": range(10)}[way]


def test_a_deadline_closes_it_with_the_answers_so_far_and_undo_keeps_those(party):
    one, (anna, _) = begun(party, "oca", "Anna,Bo", *QUICK)
    race = put_on_the_tv(one.driver, Survey("choice", each=True, seconds=5))
    one.asked(anna, "survey")
    anna.send(**anna.answer_with("tea"))
    one.until(lambda: not anna.view["ask"])
    one.pass_time(5)
    assert surveyed(race.table) == [{0: "tea"}]
    race.session.undo()
    assert race.table.view().prompts[0].seats == (1,)


@pytest.mark.parametrize("way", WAYS)
def test_a_program_is_asked_once_for_each_seat(way):
    match = game.load_game("oca").start(["Anna", "Bo"], bots=1, seed=1)
    put_to(match._table, Survey(way, each=True))
    first, second, _ = match.prompts
    assert (first.seats, second.seats, first.input) == ((0,), (1,), way)
    match.answer(first, **WAYS[way][0])
    assert match.prompts == [second]
    for wrong in (
        {},
        {"text": " "},
        {"text": "x" * 10},
        {"score": 10},
        {"score": -1},
        {"score": True},
        {"option": "tea", "score": 1},
    ):
        with pytest.raises(game.GameError):
            match.answer(second, **wrong)
    with pytest.raises(game.GameError):
        match.answer(first, "tea")
    told = match.answer(second, second.options[0])
    assert next(event for event in told if event.kind == "surveyed").data["answers"][:2] == [
        [0, WAYS[way][1]],
        [1, "tea"],
    ]
