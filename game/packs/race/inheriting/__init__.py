"""Keeps what a pack inherits true of it: the words and the likely length of the game that it extends."""
