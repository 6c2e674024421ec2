"""Contests on the TV: the arena that runs one, and how each of them looks."""
