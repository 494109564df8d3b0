"""Passengers. Each has a Rider, and one of the states below it, in that order."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import part


@part("reserved", files="passengers")
class Rider(Component):
    """Someone who wants to go from one deck to another, or up."""

    tip: Annotated[float, Meta(ge=0, le=100_000, description="Cents, on getting in")] = 500.0
    patience: Annotated[float, Meta(ge=1, le=3600, description="Seconds for it to melt")] = 25.0
    pace: Annotated[float, Meta(ge=5, le=300, description="Walking speed, units/s")] = 32.0
    number: Running[int] = 1  # place in the shift's order, from 1
    origin: Running[Entity] = 0
    destination: Running[Entity | None] = None  # None is up
    fare: Running[int] = 0
    bonus: Running[int] = 0  # cents that are on offer just now, on top of the tip
    spot: Running[float] = 0.0  # where they wait, from the deck's left end
    appeared: Running[int] = 0  # the step
    last_call: Running[int] = 0  # the step
    walked: Running[float] = 0.0  # in all; legs move by this


class Queued(Component):
    """A rider who has not appeared yet, because earlier riders are still to be carried."""


class Coming(Component):
    """The rider who is next to appear."""

    due: Running[int]


class Waiting(Component):
    """A rider who stands on their deck, and calls for a craft."""

    since: Running[int]


class Boarding(Component):
    """A rider who walks to a craft, or back to their spot if it has left."""

    craft: Running[Entity]
    since: Running[int]


class Riding(Component):
    """A rider who is aboard a craft."""

    craft: Running[Entity]
    since: Running[int]
    hard_landings: Running[int] = 0
    extra: Running[float] = 0.0  # cents on top of the tip
    spoiled: Running[bool] = False  # no tip at all
    worth: Running[float] = 1.0  # the share of fare and tip that they will still pay


class Seated(Component):
    """On a rider who has got into a craft of several seats."""

    weight: Running[float]  # as a share of the craft's own


class Leaving(Component):
    """A rider who has paid, and walks off."""

    since: Running[int]
