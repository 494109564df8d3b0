"""What a thing looks and sounds like. These change no flight."""

from typing import Annotated

from msgspec import Meta

from components.base import Component, Running, Value
from components.declarations import part
from components.shapes import Point, Shape


class Look(Component):
    """A picture: made of these shapes, or with none, drawn by name to fill the Body."""

    name: Running[str]
    shapes: Running[tuple[Shape, ...]] = ()


@part("reserved")
class Nozzles(Component):
    """Where the flames of the Thrusters come out, facing right, from the Body's corner."""

    needs = ("Thrusters",)

    main: Annotated[tuple[Point, ...], Meta(max_length=8, description="Under it")] = ()
    roof: Annotated[tuple[Point, ...], Meta(max_length=8, description="On top of it")] = ()
    side: Annotated[tuple[Point, ...], Meta(max_length=8, description="At its tail")] = ()


@part("not_flown")
class Spin(Component):
    """A thing with no solid shape is drawn turning round the middle of its Body."""

    rate: Annotated[float, Meta(ge=-3600, le=3600, description="Degrees a second, clockwise")] = 30
    angle: Running[float] = 0.0


@part()
class Voiced(Component):
    """What its rules `say`, it says in a voice of its own."""

    voice: Annotated[str, Meta(max_length=100, description="A file in `voices/`")] = "man"


class Painted(Component):
    """Is drawn as this piece of a shift's scenery is painted: a block, a sign or a decoration."""

    piece: Running[Value]  # as the shift describes it
    home: Running[Point]  # the Body's corner, when it is where it is described
