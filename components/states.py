"""What a craft is doing. A state is a component, so a query replaces a flag."""

from components.base import Component, Entity, Running


class Standing(Component):
    """A craft or rider that rests on a deck, and goes where it goes."""

    deck: Running[Entity]


class LiftingOff(Component):
    """A craft that has let go of a deck in this step, and may yet drop back onto it."""

    deck: Running[Entity]


class Hovering(Component):
    """A new craft for which no deck had room. It hangs in the air until it is steered."""


class Shielded(Component):
    """A new craft, through which Deadly things pass."""

    until: Running[int | None] = None  # the step; open until its first take-off


class Wreck(Component):
    """A craft that has crashed."""

    since: Running[int]
    cause: Running[str]


class Finished(Component):
    """A craft that has left through the gate, or was its player's last cab."""

    cleared: Running[bool]


OUT_OF_PLAY = (Wreck, Finished)
NOT_FLYING = (Standing, Hovering, *OUT_OF_PLAY)
