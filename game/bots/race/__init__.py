"""The bot for races."""
