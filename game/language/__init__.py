"""Text keys and arguments in, the player's language out."""
