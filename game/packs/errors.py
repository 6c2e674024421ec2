"""Apart from the rest, so that it can be caught without importing all that can raise it."""


class PackError(Exception):
    """A game that cannot be loaded. The message says where and why."""
