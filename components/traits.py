"""What makes a ride with some passengers different. These go on a rider."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Running
from components.declarations import part
from components.shapes import Point

CentsASecond = Annotated[float, Meta(ge=0, le=10_000, description="Cents for a second of it")]
Most = Annotated[float, Meta(ge=0, le=100_000, description="The most that it adds, in cents")]


@part(files="passengers")
class Heavy(Component):
    """While they are aboard, the jets have more to push."""

    needs = ("Rider",)

    weight: Annotated[float, Meta(ge=0, le=3, description="As a share of the craft's own")]


@part(files="passengers")
class Fragile(Component):
    """They carry something that breaks in a hard landing, and then they give no tip."""

    needs = ("Rider",)


@part(files="passengers")
class LovesSpeed(Component):
    """They add to the tip while the craft flies fast."""

    needs = ("Rider",)

    above: Annotated[float, Meta(ge=0, description="What counts as fast, units/s")] = 110.0
    cents: CentsASecond = 100.0
    most: Most = 500.0


@part(files="passengers")
class LovesNearMisses(Component):
    """They add to the tip while the craft flies close past scenery or hazards."""

    needs = ("Rider",)

    within: Annotated[float, Meta(ge=1, le=50, description="What counts as close")] = 8.0
    above: Annotated[float, Meta(ge=0, description="The least speed that counts, units/s")] = 40.0
    cents: CentsASecond = 200.0
    most: Most = 500.0


@part(files="passengers")
class Hurried(Component):
    """They pay a bonus if they arrive in time. The time runs from their first call."""

    needs = ("Rider",)

    seconds: Annotated[float, Meta(ge=1, le=3600, description="That they can spare")] = 20.0
    cents: Annotated[int, Meta(ge=0, le=100_000, description="The bonus")] = 800
    spent: Running[float] = 0.0  # seconds


@part(files="passengers")
class Queasy(Component):
    """They are sick if the craft flies fast for long, and then give no tip."""

    needs = ("Rider",)

    above: Annotated[float, Meta(ge=0, description="What counts as fast, units/s")] = 100.0
    seconds: Annotated[float, Meta(ge=0.1, le=600, description="That they can bear it")] = 1.5
    nausea: Running[float] = 0.0  # from 0 to 1


@part(files="passengers")
class Delicate(Component):
    """A parcel, or a rider with one. Each jolt takes a share off the fare and the tip."""

    needs = ("Rider",)

    jolt: Annotated[
        float, Meta(ge=5, le=1000, description="The sudden change of speed that it bears, units/s")
    ] = 25.0
    loss: Annotated[float, Meta(ge=0, le=1, description="The share that a jolt costs")] = 0.4
    speed: Running[Point] = (0.0, 0.0)  # a step ago


@part(files="passengers")
class Party(Component):
    """Several who travel together. Each takes a seat and pays the fare."""

    needs = ("Rider",)

    size: Annotated[int, Meta(ge=1, le=4, description="How many they are")] = 2
