"""Packs come from strangers. Each limit is far above real use, and checked before the work it bounds."""

SQUARES = 1_000
CARDS = 10_000
"""In one deck."""
DECKS = 30
BOARDS = 8
KINDS = 200
PAGES = 12
OPTIONS = 4
EFFECTS = 12
"""In one list."""
LETTERS = 1_000
"""In one text."""
FILE_BYTES = 8_000_000
PACK_BYTES = 16_000_000
"""Of all its YAML files and spreadsheets together."""
VALUES = 200_000
"""In one file, with each alias counted as all that it stands for."""
DEPTH = 20
COLUMNS = 100
EXTENDS = 4
PICTURES = 500
PROBLEMS = 300
