"""The one-button contests, as pure functions of a seed and of when each player pressed."""
