"""A large party that plays a race in teams, from the shelf to the stars."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from game.arcade.input.buttons import Button
from game.scenes.party.shelf import PartyShelf
from game.scenes.party_games import PartyGames
from game.scenes.play.scene import TableScene
from game.storage.files import data_folder
from game.table.evening.roster import Member, Roster
from game.table.pieces import PIECES, hat_of
from tools.driver import Driver

_TEN_TEAMS = """format: 1
extends: oca
title: Ten geese
players: {max: 10, teams: yes}
"""


def teams_tour(driver: Driver, names: Sequence[str]) -> Iterator[str]:
    """The driver must be at the title."""
    driver.wait(1)
    driver.choose("party")
    games = driver.flow.games
    assert isinstance(games, PartyGames)
    roster, language = games.evening.roster, driver.flow.console.language
    games.evening.change(seed=1)
    for count, game in ((13, "oca"), (32, "oca"), (32, "ten")):
        roster.admit_all(map(Member, islice(cycle(names), len(roster.present), count)), language)
        if game == "ten":
            _lead_with_hats(roster)
            folder = data_folder() / "packs" / game
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "game.yaml").write_text(_TEN_TEAMS, encoding="utf-8")
            games.open_shelf()
        driver.wait(0.5)
        if not driver.showing(PartyShelf):
            driver.choose("ready")
        yield from (f"{count}-{game}-{name}" for name in _game(driver, game))


def _lead_with_hats(roster: Roster) -> None:
    """Characters in hats make the longest names, and a team takes one only if it has no other."""
    for member, piece in zip(roster.present, cycle(one for one in PIECES if hat_of(one)), strict=False):
        member.piece = piece
    roster.save()


def _game(driver: Driver, game: str) -> Iterator[str]:
    shelf = driver.top(PartyShelf)
    driver.go_to("play")
    while not shelf.game or shelf.game.id != game:
        driver.press(Button.RIGHT)
    driver.wait(0.3)
    if game == "oca":
        yield "shelf"
    driver.choose("play")
    yield "set-up"
    driver.choose("seat-0")
    yield "who-moves"
    driver.choose(driver.menu.items[-1].id)
    yield "where-to"
    driver.press(Button.BACK)
    driver.flow.console.change(speed="instant")
    driver.choose("start")
    for _ in range(14):
        driver.await_turn()
        driver.play_a_press()
    driver.await_turn()
    yield "board"
    driver.press(Button.PAUSE)
    driver.choose("host", "last_round")
    while not driver.showing(TableScene):
        driver.press(Button.BACK)
    while driver.showing(TableScene) and driver.await_turn():
        driver.play_a_press()
    driver.wait(3)
    yield "ending"
    driver.flow.console.change(speed="normal")
    driver.choose("stars")
    driver.wait(4)
    yield "stars"
    while not driver.showing(PartyShelf):
        driver.wait(1)
        driver.press(Button.CONFIRM)
