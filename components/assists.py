"""Help that a player has asked for. These go on the player's entity."""

from components.base import Component


class AutomaticGear(Component):
    """The gear of their craft is out near a deck, and in elsewhere."""


class EndlessFuel(Component):
    """The tank of their craft stays full."""


class EndlessCabs(Component):
    """A new cab costs them no spare."""
