"""Counters, prices and the prize."""
