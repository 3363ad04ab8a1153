"""How a store fails."""


class UnavailableError(Exception):
    """The database cannot be read or written just now: a full disk, say, or a lost connection."""


class UnusableError(Exception):
    """The database cannot be opened. The message tells the host why."""
