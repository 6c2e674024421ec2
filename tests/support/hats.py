"""Lobbies that open with chosen pieces."""

from game.storage.settings import LastParty, SavedEntry


def remember(driver, game, *pieces):
    entries = [SavedEntry(piece, [""]) for piece in pieces]
    driver.flow.console.change(parties={game: LastParty(entries, {})})
