"""`python -m game`, which is how the kiosk's supervisor starts the game."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
