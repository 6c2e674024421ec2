"""Bots for Partners, at three strengths."""
