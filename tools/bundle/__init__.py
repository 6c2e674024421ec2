"""Builds the folder that needs no Python. docs/install.md is its manual."""
