"""Swaps, declarations, and people coming and going."""
