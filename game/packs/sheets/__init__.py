"""Decks that were written for people or for other programs: spreadsheets, lists and exports."""
