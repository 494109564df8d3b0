"""What lets rules name a thing, hide it, and notice a craft that comes to it."""

from components.base import Component, Entity, Running
from components.declarations import part


class Label(Component):
    """The name that a shift gives a thing with `as LABEL`."""

    stays_when_hidden = True

    name: Running[str]


class Hidden(Component):
    """Holds the components of a thing that is not there for now, so that no query finds them."""

    parts: Running[tuple[Component, ...]]  # only ever copied
    reasons: Running[frozenset[str]]  # it comes back when none is left


@part("region", "senses", group="machines")
class Zone(Component):
    """Tells when a craft's middle enters the Body's box, and when it leaves."""


@part("touched", files="")
class Touchable(Component):
    """Tells when a craft begins to touch its Mask, or lands on its Deck."""


class Contacts(Component):
    """On a craft: what rules need to remember of it from the step before."""

    inside: Running[tuple[Entity, ...]] = ()
    touching: Running[tuple[Entity, ...]] = ()
    deck: Running[Entity | None] = None  # that it last stood on
    speed: Running[float] = 0.0  # as the step began
