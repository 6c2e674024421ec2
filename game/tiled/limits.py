"""What a map may ask for. Each is far above real use, and is checked before the work that it bounds."""

PICTURE_SIDE = 8192
PICTURE_BYTES = 64 * 2**20
SVG_BYTES = 4 * 2**20
PNG_NOTES = 16
"""Compressed pieces of text, each of which the decoder would unpack into as much as 8 MB."""
HEADER_READS = 1000
"""How many reads of a picture's file it may take to find its size."""
ALL_PICTURE_BYTES = 128 * 2**20
PICTURE_PIXELS = 4 * PICTURE_SIDE**2
"""Of all the pictures that a map draws."""

DOCUMENT_BYTES = 16 * 2**20
"""Of a map, its tilesets, its templates and its SVG drawings together."""
DOCUMENT_PARTS = 250_000
"""Their tags and attributes, or in JSON their lists, objects and strings."""
NESTING = 64
FILES = 2000

MAP_SIDE = 131_072
"""In pixels."""
COORDINATE = 10_000_000
LAYERS = 1000
TILESETS = 250
CELLS = 1_048_576
"""Of all tile layers, empty or not."""
CHUNKS = 4096
TILES = 250_000
"""Cells that are not empty."""
DIFFERENT_TILES = 16_384
"""A flipped tile is another tile."""
TILESET_TILES = 262_144
"""All the tiles, used or not, of the sheets that a map uses."""
FRAMES = 10_000
OBJECTS = 10_000
POINTS = 100_000
"""Of all polygons and polylines."""
COATS = 256
"""How many times over its art would cover the map."""
DIFFERENT_COATS = 32
"""The same, counting what is repeated only once. All of that is in memory together."""
SCALED_PIXELS = 8 * PICTURE_SIDE**2
"""The pixels that drawing reads: a picture counts again for each size, turn and tint that it is shown in."""

PROBLEMS = 50
"""Checking stops after this many mistakes."""
