"""What makes a ride with some passengers different. These go on a rider."""

from typing import Annotated

from msgspec import Meta

from components.base import Component
from components.declarations import part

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
