"""A file comes from a stranger. Each of these is checked before anything is unpacked."""

BYTES = 200_000_000
"""Of all that it holds, unpacked."""
ENTRIES = 5_000
"""Files and folders."""
DIRECTORY_BYTES = 1_000_000
"""Of the zip's list of its entries, which is read whole."""
RATIO, RATIO_FROM = 100, 32_000_000
"""How many times larger it may grow, once it is that many bytes. A nearly empty map shrinks far more."""
DEPTH = 16
NAME_BYTES = 255
"""Of one file or folder."""
