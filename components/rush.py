"""A shift that is flown against the clock."""

from components.base import Component, Running


class Rush(Component):
    """The resource of a shift with a `rush` line: its clock, and the riders who come again."""

    ends: Running[int] = 0  # the step
    fares: Running[int] = 0  # so far, of all players
    riders: Running[tuple[tuple[Component, ...], ...]] = ()  # one round of them; only ever copied
