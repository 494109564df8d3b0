"""A fight that is won by flying."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Entity, Running
from components.declarations import link_to, means, part
from components.shapes import Distance


@part("not_flown", "not_sent", group="hazards")
class Boss(Component):
    """Fights any craft in its arena, and holds the gate shut. Each switch in turn takes a life."""

    brings = ("Lock",)

    arena: Annotated[
        tuple[Distance, Distance, Distance, Distance] | None,
        means("area", "x, y, width and height in the field; with none, all of it"),
    ] = None
    switches: Annotated[
        tuple[Entity, ...],
        link_to("Switch", "Round and round; with none, its own Switch or Stompable"),
    ] = ()
    life: Annotated[int, Meta(ge=1, le=12, description="How many phases it has")] = 3
    fury: Annotated[
        float, Meta(ge=0, le=1, description="The share of speed that each hit adds to its going")
    ] = 0.25
    hits: Running[int] = 0
    fighting: Running[bool] = False  # a craft is in the arena, and the closing scene is not over
    since: Running[int] = 0  # the step in which the fight began, or of the latest hit


@part("arrives", "vanishes", "not_flown", "not_sent")
class Phase(Component):
    """Is there only during some phases of a fight. It shows for a moment before it arrives."""

    excludes = ("Deck", "Boss", "Tow")
    stays_when_hidden = True

    boss: Annotated[Entity | None, link_to("Boss", "With none, the shift's first")] = None
    first: Annotated[int, Meta(ge=1, le=12, description="The phase in which it comes")] = 1
    last: Annotated[int, Meta(ge=1, le=12, description="The phase after which it goes")] = 12
