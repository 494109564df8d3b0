"""Whatever is neither deck nor rider: drawn as its parts say, or by its shapes, or as a box."""

from __future__ import annotations

from cmath import rect

from components.base import Entity
from components.flight import Body, Controls
from components.looks import Look, Painted
from components.mask import Bitmap, Mask
from components.places import Deck, Gate, Scenery
from components.riders import Rider
from components.shapes import Point, Shape
from components.states import Finished
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.pen import stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import VEHICLES, mover
from hovercab.art.style import INK, PAPER, RED, stripes
from hovercab.heap import shift_cache
from hovercab.loading.shifts import solids
from hovercab.render.canvas import Appearance, Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.outlines import boundary, edges_of_pixels
from hovercab.render.things.shaped import USUAL, draw_shaped
from systems.query import Query
from systems.world import World

NOT_THINGS = (Deck, Gate, Rider, Finished, Painted)  # each has a system of its own, or is gone
NO_LOOK = Look(name="")  # only ever read
OVERHANG = 400  # shapes that are only to look at can lie this far from their Body
LARGEST = 1000  # a larger picture is stretched
PROPS = Query(Body, Look, without=(Controls, *NOT_THINGS))
BARE = Query(Body, without=(Look, *NOT_THINGS))
THINGS = Query(Body, Look, without=NOT_THINGS)


class DrawDecor(RenderSystem):
    """A thing with no solid shape is only to look at, and lies behind all else."""

    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        for thing, (body, look) in world[PROPS]:
            is_decor = look.shapes and not are_solid(look.shapes)
            if is_decor and canvas.view.shows(body.x, body.y, margin=OVERHANG):
                picture, (x, y) = crafts.decor(look.shapes, canvas.theme), canvas.place(body)
                if angle := canvas.appearances.get(thing, USUAL).angle:  # round its middle
                    swung = complex(body.width, body.height) / 2 * (1 - rect(1, angle))
                    x, y, canvas.moves = x + swung.real, y + swung.imag, True
                canvas.sprite(picture, x, y, angle=angle)


class DrawThings(RenderSystem):
    """What exists is drawn where it is, oldest first, however it came to be.

    A thing with no Look, such as Python may spawn, is drawn if touching it matters.
    """

    alike_in_panes = True

    def draw(self, world: World, canvas: Canvas) -> None:
        appearances, shows = canvas.appearances, canvas.view.shows
        for thing, (body,) in world[BARE]:
            is_painted = thing == canvas.terrain and (body.x, body.y) == (0, -solids.OVERHANG)
            if not is_painted and body.width and body.height:
                if figure := appearances.get(thing, USUAL).figure:
                    figure(world, canvas, thing, body, NO_LOOK)
                elif is_tangible(world, thing):
                    _draw_mask(canvas, body, world.find(thing, Mask))

        for thing, (body, look) in world[THINGS]:
            if not shows(body.x, body.y, body.width, body.height, OVERHANG):
                continue
            if are_solid(look.shapes) if look.shapes else body.width and body.height:
                appearance = appearances.get(thing, USUAL)
                if appearance.figure:
                    appearance.figure(world, canvas, thing, body, look)
                elif look.shapes:
                    draw_shaped(world, canvas, thing, body, look)
                elif is_a_box(world, thing, appearance):
                    _draw_box(canvas, body, look)


def draw_nothing(world: World, canvas: Canvas, thing: Entity, body: Body, look: Look) -> None:
    """The figure of a thing that its own system draws, in another layer."""


def look_of(world: World, thing: Entity) -> Look:
    return world.find(thing, Look) or NO_LOOK


def is_tangible(world: World, thing: Entity) -> bool:
    return world.find(thing, Scenery) is not None or world.has_role(thing, "harms")


def is_a_box(world: World, thing: Entity, appearance: Appearance) -> bool:
    """Whether a thing without shapes is drawn as a mover is, in red and white stripes."""
    return not appearance.figure and (appearance.boxed or is_tangible(world, thing))


@shift_cache(512)
def are_solid(shapes: tuple[Shape, ...]) -> bool:
    return any(shape.solid for shape in shapes)


def painted_size(body: Body) -> Point:
    return min(body.width, LARGEST), min(body.height, LARGEST)


def _draw_box(canvas: Canvas, body: Body, look: Look) -> None:
    x, y = canvas.place(body)
    width, height = painted_size(body)
    turned = look.name in VEHICLES and body.vx < 0
    wide, tall = (-1 if turned else 1) * body.width / width, body.height / height
    picture = mover(look.name, width, height, canvas.theme)
    canvas.sprite(picture, x + body.width * turned, y, wide=wide, tall=tall)


def _draw_mask(canvas: Canvas, body: Body, mask: Mask | None) -> None:
    """What is seen is what is hit."""
    if mask and mask.pixels:
        canvas.sprite(striped(mask.pixels), *canvas.place(body))
    else:
        _draw_box(canvas, body, NO_LOOK)


@sprite
def striped(paper: skia.Canvas, pixels: Bitmap) -> Edges:
    """A mask's pixels, in a mover's stripes. Its origin is the Body's corner."""
    path = boundary(pixels)
    paper.drawPath(path, stroke(INK, 1.2))
    stripes(paper, path, RED, PAPER, 3.5)
    return grown(edges_of_pixels(pixels), 1)
