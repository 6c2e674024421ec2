"""Partners as a pack: its YAML, its board and its deck."""
