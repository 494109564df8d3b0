"""Several fares to choose from, and the reward for flying them well."""

from components.base import Component, Running


class Demand(Component):
    """The resource of a shift with a `waiting` line: so many riders wait at once."""

    waiting: int = 1


class Streak(Component):
    """A player's run of good flying, which multiplies what riders pay. A crash ends it."""

    points: Running[int] = 0
    paid_at: Running[int | None] = None  # the step of the latest fare, until the next gets in
    landed_softly: Running[bool] = False  # and nobody has yet got in or out
    grazing: Running[bool] = False  # the craft is in a near miss
    near_misses: Running[int] = 0  # since the latest fare
