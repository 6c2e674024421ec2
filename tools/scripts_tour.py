"""A small game in each of several scripts, and a walk through the screens that show its names and cards."""

import json
import shutil
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from game import data
from game.arcade.input.buttons import Button
from game.scenes.front.shelf import ShelfScreen
from game.scenes.race.features.quiz_for_all.panels import OpenPanel, RevealPanel
from game.scenes.race.scene import RaceScene
from tools.driver import Driver
from tools.finale_tour import finale_tour
from tools.moments import race_moment

_MOMENTS = {"card-tasks": "card", "quiz-4-asked": "quiz", "quiz-0-asked": "guesses"}


class Sample(NamedTuple):
    names: tuple[str, ...]
    title: str
    card: str
    question: str
    answers: tuple[str, ...]


SAMPLES = {
    "ar": Sample(
        ("محمد", "فاطمة الزهراء", "عَبْدُ الله", "Anna"),
        "سباق الصف الرابع",
        "يا {player}، اقفز 12 مرة (على رجل واحدة!) ثم قل «مرحبًا» لـ {other} 🎉 وغنِّ أغنية Happy Birthday.",
        "ما هي عاصمة مصر (منذ عام ٩٦٩)؟",
        ("القاهرة", "الإسكندرية، على البحر", "25%", "New Cairo (الجديدة)"),
    ),
    "he": Sample(
        ("דנה", "יוסי כהן", "שָׁלוֹם!", "Bo"),
        "המרוץ של כיתה ד׳",
        "{player}, ספרו עד 20 (בלי לנשום!) ואז תנו ל־{other} כיף 🙌 ושירו את Let It Be.",
        "כמה זה 7 × 8, בלי מחשבון?",
        ("56", "חמישים וארבע", "בערך 60 [אולי]", "אין לי מושג!"),
    ),
    "hi": Sample(
        ("प्रिया", "लक्ष्मी", "कृष्ण द्विवेदी", "अर्जुन"),
        "कक्षा की दौड़",
        "{player}, किसी प्रसिद्ध फ़िल्म का गीत गाइए, और {other} के साथ 10 सेकंड तक नृत्य कीजिए।",
        "क्षेत्रफल की दृष्टि से भारत का सबसे बड़ा राज्य कौन-सा है?",
        ("राजस्थान", "मध्य प्रदेश", "महाराष्ट्र", "उत्तर प्रदेश"),
    ),
    "th": Sample(
        ("สมชาย", "น้ำผึ้ง", "ปิ่นฟ้า", "ญี่ปุ่น"),
        "การแข่งขันของห้องเรา",
        "{player} เล่าเรื่องตลกที่สุดที่เคยได้ยินให้เพื่อนทุกคนฟังโดยห้ามหัวเราะแล้วจับมือกับ {other}",
        "เมืองหลวงของประเทศไทยตั้งอยู่ริมแม่น้ำสายใด",
        ("แม่น้ำเจ้าพระยา", "แม่น้ำโขง", "แม่น้ำปิง", "แม่น้ำท่าจีน"),
    ),
    "zh": Sample(
        ("李雷", "韩梅梅", "欧阳修", "陳美玲"),
        "四年级大赛",
        "{player}，请一直单脚站立，给{other}讲一个关于骨头的笑话（不许笑！），然后说：“我赢了。”",
        "中国最长的河流是哪一条？",
        ("长江", "黄河", "珠江（约2,300公里）", "黑龙江"),
    ),
    "en": Sample(
        ("דנה!", "علي 2", "Анна", "முருகன்"),
        "Many tongues",
        "{player}, 3 times: greet {other} (politely) with “שלום, עולם” and then مرحبا 123 بكم.",
        "What does “ספר” (a noun) mean?",
        ("A book", "كتاب جديد (1)", "పుస్తకం", "សៀវភៅ"),
    ),
}


def write_sample(folder: Path, code: str) -> None:
    """Its squares have a card or a question. A round ends in a question for everybody, and a contest."""
    sample = SAMPLES[code]
    question = {
        "text": {code: sample.question},
        "answer": {code: sample.answers[0]},
        "wrong": [{code: words} for words in sample.answers[1:]],
    }
    kinds = {"task": {"draw": "tasks"}, "quiz": {"quiz": "quiz"}, "aloud": {"quiz": "aloud"}}
    game = {
        "format": 1,
        "title": {code: sample.title},
        "tagline": {code: sample.question},
        "map": "board.tmx",
        "decks": {
            "tasks": {"title": {code: sample.title}, "cards": [{code: sample.card}]},
            "quiz": {"cards": [question]},
            "aloud": {"cards": [{"text": question["text"], "answer": question["answer"]}]},
        },
        "squares": {kind: {"do": [effect]} for kind, effect in kinds.items()},
        "at": dict(zip(range(1, 40), cycle(kinds))),
        "after_each_round": [{"quiz": {"deck": "quiz", "who": "everybody"}}, {"contest": {}}],
    }
    folder.mkdir(parents=True)
    shutil.copy(data.ROOT / "docs" / "examples" / "snakes" / "board.tmx", folder)
    (folder / "game.yaml").write_text(json.dumps(game, ensure_ascii=False), encoding="utf-8")


def scripts_tour(driver: Driver, code: str) -> Iterator[str]:
    """The driver must be at the title, with the sample on the shelf under its code."""
    names = SAMPLES[code].names
    yield from ("finale" for name in finale_tour(driver, names, (4,)) if name.endswith("picture"))
    driver.choose("play")
    driver.top(ShelfScreen).turn_to(code)
    driver.wait(0.5)
    yield "shelf"
    driver.choose("play", "add", "add")
    for index, name in enumerate(names):
        driver.choose(f"couple-{index}", "name-0")
        driver.type(name)
        if index == 1:
            yield "name-entry"
        driver.press(Button.CONFIRM, Button.BACK)
    yield "lobby"
    driver.choose("start")
    while not driver.showing(RaceScene):
        driver.wait(1)
        driver.press(Button.CONFIRM)
    yield from _a_few_rounds(driver, SAMPLES[code])


def _a_few_rounds(driver: Driver, sample: Sample) -> Iterator[str]:
    race = driver.top(RaceScene)
    wanted = {"card", "quiz", "guesses", "everybody", "everybodys-answers", "contest"}
    while wanted:
        if (moment := _moment_of(race)) not in wanted:
            _go_on(driver, race)
            continue
        wanted.remove(moment)
        if moment == "guesses":
            _guess(driver, race, sample.answers)
        driver.wait(0.5)
        yield moment


def _moment_of(race: RaceScene) -> str:
    panel = race.show.panel
    if race.arena:
        return "contest"
    if isinstance(panel, OpenPanel) and race.guard.ready:
        return "everybody"
    if isinstance(panel, RevealPanel) and panel.is_marked:
        return "everybodys-answers"
    return _MOMENTS.get(race_moment(race) or "", "")


def _guess(driver: Driver, race: RaceScene, answers: Sequence[str]) -> None:
    """Those who are not asked give an answer each, as if from a phone."""
    table = race.table
    guessers = [table.person(one.seat) for one in table.present if one.seat not in race.prompts[0].seats]
    assert table.puzzle
    for person, answer in zip(guessers, answers, strict=False):
        table.guesses.add(table.puzzle, person.id, answer)
    while not race.crowd.revealed:
        _go_on(driver, race)


def _go_on(driver: Driver, race: RaceScene) -> None:
    if race.guard.ready or race.arena:
        driver.play_a_press()
    else:
        driver.frame()
