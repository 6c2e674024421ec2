"""Validates YAML, decks and maps into frozen definitions."""
