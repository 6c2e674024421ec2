"""Prompts, actions, events and matches: what every game has in common."""
