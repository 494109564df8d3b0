"""How one try is flown. Each try gets a style by chance, so that no two fail alike."""

from math import inf

import numpy as np

from components.base import Value


class Style(Value):
    caution: float = 0.6  # seconds against each second close to a wall
    berth: float = 2.5  # units kept from what moves
    spare: float = 1.0  # units kept from the ends of a deck
    getaway: float = 1.0  # seconds for which a deck must stay safe
    thrift: float = 1.0  # times what fuel is thought to be worth
    top_speed: float = inf
    shy: bool = False  # goes a long way round the lanes of what moves
    minds_shoves: bool = False
    portal_speed: float | None = None  # at which it likes to go through
    patience: float = 4.0  # seconds without getting nearer, before it gives up
    rounds: int = 1  # of breeding plans, in each beat


def any_style(dice: np.random.Generator, *, hurried: bool) -> Style:
    def one_of(*values: float) -> float:
        return values[dice.integers(len(values))]

    return Style(
        caution=one_of(0.05, 0.2, 0.6) if hurried else one_of(0.1, 0.6, 0.6, 2),
        berth=one_of(-2, 1, 2.5) if hurried else one_of(-5, -1, 1, 2.5, 2.5, 6),
        spare=one_of(0, 1, 1),
        getaway=one_of(0, 1, 1, 2.5),
        thrift=one_of(0.3, 1, 1, 3),
        top_speed=one_of(inf, inf, inf, inf, 150) if hurried else one_of(inf, inf, 150, 90, 50),
        shy=dice.random() < 0.25,
        minds_shoves=dice.random() < 0.4,
        portal_speed=one_of(30, 80, 150, 260, 260) if dice.random() < 0.7 else None,
        patience=one_of(2, 4, 4, 10),
        rounds=int(one_of(1, 2, 3) if hurried else one_of(1, 1, 2)),
    )
