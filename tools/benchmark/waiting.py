"""How long people go without a prompt in Coppie for twelve, on the game's own clock at normal speed."""

import random

from game.arcade.loop import STEP
from game.engine.prompts import Prompt
from game.scenes.race.scene import RaceScene
from game.table.gallery import Gallery
from game.table.party import FIRST_PHONE
from tools.driver import drive

_SECONDS_TO_DECIDE, _SECONDS_FOR_A_TASK = 4, 30
_COUPLES = ",".join(f"A{n}+B{n}" for n in range(6))


def longest_waits(seed: int, play_along: str) -> list[float]:
    """In seconds, for each of the twelve. All have a phone, and all agree to every swap."""
    arguments = ("--players", _COUPLES, "--seed", str(seed), "--option", f"play-along={play_along}")
    with drive("play", "coppie", *arguments, "--mute") as driver:
        race, dice = driver.top(RaceScene), random.Random(seed)
        table, gallery = race.table, Gallery(race.table)
        for person in table.people:
            table.claim([person.seat], FIRST_PHONE + person.seat)
        now, last_asked, longest = 0.0, [0.0] * len(table.people), [0.0] * len(table.people)
        while driver.showing(RaceScene):
            driver.frame()
            now += STEP
            if not (race.prompts or race.director.reading):
                continue
            asked = {seat for prompt in race.prompts for seat in prompt.seats}
            if race.sideshow_is_up:
                offered = (one for one in gallery.owners if gallery.offer_for(one))
                asked |= {seat for one in offered if (seat := table.seat_of(one)) is not None}
            for seat in asked:
                longest[seat] = max(longest[seat], now - last_asked[seat])
            now += _SECONDS_FOR_A_TASK if race.prompt and race.prompt.kind == "card" else _SECONDS_TO_DECIDE
            for seat in asked:
                last_asked[seat] = now
            _answer(race, race.prompt, dice) if race.prompt else race.go_on()
        return [max(wait, now - since) for wait, since in zip(longest, last_asked, strict=True)]


def _answer(race: RaceScene, prompt: Prompt, dice: random.Random) -> None:
    option = dice.choice([one for one in prompt.options if not one.secondary])
    for seat in prompt.seats if prompt.each else prompt.seats[:1]:
        race.submit(race.table.answer_from(seat, prompt, option.id))
