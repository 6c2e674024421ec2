"""Tiled files in, a plain map model out. The only user of pytmx."""
