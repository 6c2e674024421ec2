"""Packs come from strangers. Each limit is far above real use, and checked before the work it bounds."""

from game.rules.race.track import MOST_SQUARES

SQUARES = MOST_SQUARES
CARDS = 10_000
"""In one deck."""
TOKENS = 10
ROUND_A_TABLE = 8
"""Players of a game that shows who sits where."""
METER_TOP = 40
COUNTERS = 6
COUNTER_TOP = 999
WAYS = 4
"""Out of one square."""
ROUNDS = 200
DECKS = 30
BOARDS = 8
KINDS = 200
PAGES = 12
OPTIONS = 4
CHOICES = 6
"""Of a quiz card: its right and its wrong answers together."""
EFFECTS = 12
"""In one list."""
LETTERS = 1_000
"""In one text."""
FILE_BYTES = 8_000_000
PACK_BYTES = 16_000_000
"""Of all its YAML files and spreadsheets together."""
UNPACKED_BYTES = 50_000_000
"""Of a workbook, which is a zip file."""
WORKBOOK_MEMORY = 150_000_000
WORKBOOK_SECONDS = 1.0
"""Of the processor's time, for the process that reads one."""
VALUES = 200_000
"""In one file, with each alias counted as all that it stands for."""
DEPTH = 20
COLUMNS = 100
EXTENDS = 4
PICTURES = 500
PIECES = 36
FONTS = 8
FONT_BYTES = 40_000_000
"""Of all its fonts together."""
