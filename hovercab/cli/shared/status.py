"""How a command ends."""

FINE, FAILED, UNUSABLE = 0, 1, 2


class CommandError(Exception):
    """A command cannot do its work. The message is one line, for the user."""
