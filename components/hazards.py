"""What moves by itself, and what hurts."""

from math import inf
from typing import Annotated

from msgspec import Meta

from components.base import Component, Running
from components.declarations import means, part


@part("travels", "not_flown", group="scenery")
class Swing(Component):
    """Goes away from home and back, for ever, easing at both ends."""

    seconds: Annotated[float, Meta(ge=1e-6, le=100_000, description="Time there and back")]
    dx: Annotated[
        float,
        Meta(ge=-100_000, le=100_000),
        means("offset", "How far it goes to the right", y="dy"),
    ] = 0.0
    dy: Annotated[float, Meta(ge=-100_000, le=100_000, description="How far it goes down")] = 0.0
    ahead: Annotated[
        float, Meta(ge=-100_000, le=100_000, description="Seconds into its way at the start")
    ] = 0.0
    home_x: Running[float] = inf  # until it is known: where the Body then is
    home_y: Running[float] = 0.0


@part("reserved", "harms", "touched", group="hazards")
class Deadly(Component):
    """Wrecks any craft that touches its Mask and is not Shielded."""
