"""A race as a pack: its YAML, its boards and its decks."""
