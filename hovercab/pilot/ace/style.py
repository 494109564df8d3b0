"""The styles in which the ace attempts a leg. No one of them is best on every leg."""

from random import Random

from msgspec.structs import replace

from components.base import Value


class Style(Value):
    flights: int  # kept in mind at once
    seed: int = 0
    braking_share: float = 0.98  # of the jets' push that it counts on
    haste: float = 0.08  # how much the axis that has time to spare counts
    patience: float = 0.15  # and how much more, where it must wait for the other
    eagerness: float = 0.2  # how much the way counts while it is too early to arrive
    run_up: float = 0.7  # of the best speed round a corner, that it counts on
    variety: float = 0.2  # seconds against a flight, for each scale on which a better one is near
    dread: float = 0.7  # seconds against a flight that seems sure to crash
    grain: float = 2.0  # the finest scale
    steep: float = 1.0  # see Course
    by_the_middle: bool = True  # its course leads to the middle of the deck, not to the target
    leniency: float = 0.0  # the share of a late start that is not held against a flight
    elbow_room: int = 0  # its course keeps out of cracks that leave less than this on each side
    shy: bool = False  # goes a long way round movers


def any_style(flights: int, dice: Random, *, traffic: bool) -> Style:
    return Style(
        flights=flights,
        seed=dice.getrandbits(32),
        braking_share=dice.uniform(0.95, 1),
        haste=dice.uniform(0.02, 0.2),
        patience=dice.uniform(0, 0.5),
        variety=0.1 * 3 ** dice.random(),
        eagerness=dice.choice((0.02, 0.2)),
        run_up=dice.uniform(0.5, 1),
        dread=dice.uniform(0.3, 1.2),
        grain=dice.uniform(1.2, 2.5),
        steep=dice.choice((1, 1, 0.6, 1.6)),
        by_the_middle=dice.random() < 0.5,
        leniency=dice.choice((0, 0, 0.7, 0.9)) * traffic,
        elbow_room=dice.choice((0, 0, 3, 6)),
        shy=dice.random() < 0.25,
    )


def for_a_retry(style: Style) -> Style:
    """For a second attempt, after a poor one."""
    wider = replace(style, flights=max(style.flights, 300), variety=0.35, leniency=0.85)
    return replace(
        wider, braking_share=0.9, shy=not style.shy, elbow_room=4 * (not style.elbow_room)
    )
