"""The games, as pure functions from state and action to state and events."""
