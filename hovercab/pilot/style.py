"""The settings of one search. No one style is best on every leg, so the planner tries many."""

from math import inf
from random import Random

from msgspec.structs import replace

from components.base import Value
from components.shapes import Point


class Style(Value):
    """How a leg is searched and flown. Penalties are in seconds."""

    flights: int  # the width of the beam
    seed: int = 0
    # What it wants:
    poise: float = 0.0  # how much it counts to leave the jets alone
    caution: float = 0.0  # and to keep away from walls
    berth: float = 0.0  # units that it keeps from what moves
    landing: float = 0.999  # its fastest, as a share of a soft one
    lands_hard: bool = False  # if it must
    # Its cost-to-go:
    by_map: bool = False  # goes by the course's seconds, and not by its turns
    minds_cracks: bool = False  # and so it does up to the last narrow place on its way
    chases: float = inf  # a goal that moves faster than this is met where it slows down
    braking_share: float = 0.98  # of the jets' push that it counts on
    haste: float = 0.08  # how much the axis that has time to spare counts
    in_turn: float = 0.15  # and how much more, where it must wait for the other
    eagerness: float = 0.2  # how much the way counts while it is too early to arrive
    run_up: float = 0.7  # of the best speed round a corner, that it counts on
    # Its course:
    steep: float = 1.0  # times dearer to go up or down
    by_the_middle: bool = True  # it leads to the middle of the deck, not to the target
    elbow_room: int = 0  # it keeps out of cracks that leave less than this on each side
    shy: bool = False  # it goes a long way round movers
    dead_ends: tuple[Point, ...] = ()  # and round these places, at which others were stuck
    # Its beam:
    variety: float = 0.2  # against a flight, for each scale on which a better one is near
    grain: float = 2.0  # the finest of those scales
    dread: float = 0.7  # against a flight that seems sure to crash
    leniency: float = 0.0  # the share of a late start that is not held against a flight
    patience: float = 10.0  # seconds of flight without progress, where things move


def any_style(usual: Style, dice: Random) -> Style:
    """One that wants the same, and goes about it otherwise."""
    return replace(
        usual,
        seed=dice.getrandbits(32),
        braking_share=usual.braking_share * dice.uniform(0.97, 1.02),
        haste=dice.uniform(0.02, 0.2),
        in_turn=dice.uniform(0, 0.5),
        eagerness=dice.choice((0.02, 0.2)),
        run_up=dice.uniform(0.5, 1),
        steep=dice.choice((1, 1, 0.6, 1.6)),
        by_the_middle=dice.random() < 0.5,
        elbow_room=dice.choice((0, 0, 3, 6)),
        shy=dice.random() < 0.25,
        minds_cracks=dice.random() < 0.3,
        chases=dice.choice((60, 120, inf)),
        variety=0.1 * 3 ** dice.random(),
        grain=dice.uniform(1.2, 2.5),
        dread=dice.uniform(0.3, 1.2),
        leniency=dice.choice((0, 0, 0.7, 0.9)),
    )


def for_a_retry(style: Style, failures: int, dead_ends: tuple[Point, ...]) -> Style:
    """Wider, warier and more patient with each failure, and unlike the one before."""
    return replace(
        style,
        flights=max(style.flights, 150 + 75 * min(failures, 4)),
        seed=style.seed + failures,
        poise=style.poise / (1 + failures),
        lands_hard=failures > 2,
        by_map=failures % 2 == 1,
        braking_share=0.9,
        elbow_room=(3, 6, 0)[failures % 3],
        shy=style.shy ^ (failures % 4 in (1, 2)),
        dead_ends=dead_ends * (failures % 2 == 0),
        variety=(0.35, 1.5, 0.35, 4.0)[failures % 4],
        leniency=0.85,
        patience=style.patience * (1 + failures),
    )
