"""Turns a deck, a picture and a few choices into a new pack. It has no screens."""
