"""The host's menu, and all that opens from it."""
