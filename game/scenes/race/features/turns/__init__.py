"""Throwing, moving, and what squares do to a piece."""
