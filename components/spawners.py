"""What sends things out, and what it has sent."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import means, part


@part("sends", "not_flown", "not_sent", group="hazards")
class Spawner(Component):
    """Sends out a blueprint at intervals, from places all over the Body's box."""

    sends: Annotated[str, Meta(max_length=100), means("blueprint", "The blueprint's name")]
    seconds: Annotated[float, Meta(ge=0.05, le=600, description="From one to the next")] = 1.0
    ahead: Annotated[
        float, Meta(ge=-600, le=600, description="Seconds by which the first comes sooner")
    ] = 0.0
    burst: Annotated[int, Meta(ge=1, le=1000, description="How many come before a rest")] = 1
    rest: Annotated[float, Meta(ge=0, le=600, description="Seconds more after each burst")] = 0.0
    vx: Annotated[
        float, Meta(ge=-500, le=500), means("speed", "Their speed to the right", y="vy")
    ] = 0.0
    vy: Annotated[float, Meta(ge=-500, le=500, description="Their speed down")] = 0.0
    scatter: Annotated[bool, Meta(description="Else all come from its middle")] = True
    spread: Annotated[
        float, Meta(ge=0, le=180, description="Degrees by which they stray to either side")
    ] = 0.0
    aimed: Annotated[bool, Meta(description="At that speed, but at the nearest craft")] = False
    life: Annotated[float, Meta(ge=0.1, le=120, description="Seconds that each lasts")] = 10.0
    most: Annotated[int, Meta(ge=1, le=100, description="How many can be out at once")] = 20
    parts: Running[tuple[Component, ...]] = ()  # of the blueprint; only ever copied
    count: Running[int] = 0  # how many were due so far
    age: Running[int] = 0  # in steps


@part("collides", files="")
class Sent(Component):
    """Came from a Spawner. It ends on hitting scenery, or with its time, or with its sender."""

    by: Running[Entity]
    until: Running[int]  # the step
