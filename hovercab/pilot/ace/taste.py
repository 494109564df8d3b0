"""The manners in which the ace attempts a leg. No one of them is best on every leg."""

from random import Random

from components.base import Value


class Taste(Value):
    flights: int  # kept in mind at once
    seed: int = 0
    braking_share: float = 0.98  # of the jets' push that it counts on
    haste: float = 0.2  # how much the axis that has time to spare counts
    patience: float = 0.5  # and how much more, where it must wait for the other
    variety: float = 0.1  # seconds against a flight, for each scale on which a better one is near
    dread: float = 0.7  # seconds against a flight that seems sure to crash
    grain: float = 2.0  # the finest scale
    steep: float = 1.0  # see Course
    by_the_middle: bool = True  # its course leads to the middle of the deck, not to the target
    shy: bool = False  # goes a long way round movers


def some_taste(flights: int, seed: int) -> Taste:
    dice = Random(seed)
    return Taste(
        flights=flights,
        seed=seed,
        braking_share=dice.uniform(0.95, 1),
        haste=dice.uniform(0.03, 0.4),
        patience=dice.uniform(0, 0.7),
        variety=0.02 * 5 ** dice.random(),
        dread=dice.uniform(0.3, 1.2),
        grain=dice.uniform(1.2, 2.5),
        steep=dice.choice((1, 1, 0.6, 1.6)),
        by_the_middle=dice.random() < 0.5,
        shy=dice.random() < 0.2,
    )
