"""What a craft is doing. A state is a component, so a query replaces a flag."""

from components.base import Component, Entity, Running


class Standing(Component):
    """Rests on a deck, and goes where it goes."""

    deck: Running[Entity]


class LiftingOff(Component):
    """Has let go of a deck in this step, and may yet drop back onto it."""

    deck: Running[Entity]


class Shielded(Component):
    """Deadly things pass through it."""

    until: Running[int | None] = None  # the step; open until its first take-off


class Wreck(Component):
    """Has crashed."""

    since: Running[int]
    cause: Running[str]


class Finished(Component):
    """Has left through the gate, or was its player's last cab."""

    cleared: Running[bool]


OUT_OF_PLAY = (Wreck, Finished)
NOT_FLYING = (Standing, *OUT_OF_PLAY)
