"""What a map may ask for. Each is far above real use, and is checked before the work that it bounds."""

PICTURE_SIDE = 8192
PICTURE_BYTES = 64 * 2**20
SVG_BYTES = 4 * 2**20
PICTURE_PIXELS = 4 * PICTURE_SIDE**2
"""Of all the pictures that a map draws."""

DOCUMENT_BYTES = 16 * 2**20
"""Of a map, its tilesets and its templates together."""
DOCUMENT_PARTS = 500_000
"""Their tags and attributes, or in JSON their lists, objects and keys."""
NESTING = 64
FILES = 2000

MAP_SIDE = 131_072
"""In pixels."""
COORDINATE = 10_000_000
LAYERS = 1000
TILESETS = 250
CELLS = 2_097_152
"""Of all tile layers, empty or not."""
CHUNKS = 16_384
TILES = 250_000
"""Cells that are not empty."""
DIFFERENT_TILES = 32_768
TILESET_TILES = 262_144
"""Into which the sheets that a map uses are cut."""
FRAMES = 10_000
OBJECTS = 10_000
POINTS = 100_000
"""Of all polygons and polylines."""
COATS = 256
"""How many times over its art would cover the map."""
DIFFERENT_COATS = 32
"""The same, counting what is repeated only once. All of that is in memory together."""

PROBLEMS = 50
"""Reading stops after so many."""
