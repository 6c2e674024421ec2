"""The way in: title, shelf, lobby, options and settings."""
