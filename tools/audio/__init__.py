"""Synthesis of the effects and music. Build them with `python -m tools.build_sounds`."""
