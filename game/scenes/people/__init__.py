"""Entering people's names and limits."""
