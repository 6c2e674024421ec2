"""Tiled files in, a plain map model out. Start at `reader.py`; docs/maps.md says which parts pytmx does."""
