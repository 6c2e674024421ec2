"""Tabellone, an arcade console for party board games.

The names listed here are the public API (see docs/api.md). Everything else is internal.
"""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.api import Event, Game, GameError, Match, Option, Prompt, load_game

__all__ = ["Event", "Game", "GameError", "Match", "Option", "Prompt", "load_game"]

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def __getattr__(name: str) -> Any:
    # Lazy, so that importing the rules alone does not bring in pygame.
    if name in __all__:
        from game import api

        return getattr(api, name)
    raise AttributeError(f"module 'game' has no attribute {name!r}")
