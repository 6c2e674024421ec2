"""A game as one file, to send: a zip of its folder."""
