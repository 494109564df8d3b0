"""A campaign's map: a road through a town, with a stop per shift. Origins are in the middle."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface.medals import medal
from hovercab.art.lettering import LEFT, fitted, width_of, wrapped, write
from hovercab.art.pen import Rgba, box, clipped, fill, gradient, stroke
from hovercab.art.scenery.backdrops.layers import backdrop_stages
from hovercab.art.sprite import sprite, uncached_sprite
from hovercab.art.style import GREEN, INK, MUTED, PAPER, WHITE, YELLOW, inked
from hovercab.loading.looks.themes import Theme

WIDTH, HEIGHT, BLOCK = 544.0, 252.0, 17
NAME_WIDTH, HORIZON = 84.0, 300.0


def places(count: int) -> tuple[tuple[Point, ...], Point]:
    """Of so many stops, to and fro from the top, and the room that each has."""
    columns = next(n for n in (3, 4, 5, 6, 7) if count <= n * (n - 1 if n < 5 else 3 + (n > 5)))
    rows = -(-count // columns)
    across, down = (WIDTH - 44) / columns, min(100.0, (HEIGHT - 4) / rows)

    def place(index: int) -> Point:
        row, column = divmod(index, columns)
        x = (column - (min(count, columns) - 1) / 2) * across
        return -x if row % 2 else x, (row - (rows - 1) / 2) * down - 5

    return tuple(map(place, range(count))), (across, down)


def band_middle(index: int, count: int) -> float:
    """The y of a district's band. The first is at the bottom."""
    return HEIGHT / 2 - (index + 0.5) * HEIGHT / count


def places_in_bands(counts: Sequence[int]) -> tuple[tuple[Point, ...], Point]:
    """The same for districts of so many stops each: to and fro, from the bottom."""
    width, stops = WIDTH - NAME_WIDTH - 18, []
    for row, count in enumerate(counts):
        xs = [WIDTH / 2 - 9 - width + (n + 0.5) * width / count for n in range(count)]
        stops += [(x, band_middle(row, len(counts)) - 5) for x in (xs[::-1] if row % 2 else xs)]
    return tuple(stops), (width / max(counts), min(100.0, HEIGHT / len(counts)))


@uncached_sprite
def band(canvas: skia.Canvas, theme: Theme, height: float) -> Edges:
    """A district's stretch of the map: the horizon of its theme, dark behind the name."""
    left, top = -WIDTH / 2, 1 - height / 2
    with clipped(canvas, box(left, top, WIDTH, height - 2, 5)):
        with skia.AutoCanvasRestore(canvas):
            canvas.translate(left, min(HORIZON, SCREEN_HEIGHT - height) * -WIDTH / SCREEN_WIDTH)
            canvas.scale(WIDTH / SCREEN_WIDTH, WIDTH / SCREEN_WIDTH)
            list(backdrop_stages(canvas, theme, theme.name))
        shade = (0, INK, 0.85), (0.65, INK, 0.7), (1, INK, 0.12)
        canvas.drawPaint(gradient((left, 0), (left + 1.4 * NAME_WIDTH, 0), *shade))
    return left, top, -left, -top


@sprite
def district(canvas: skia.Canvas, name: str, marks: tuple[str | None, ...]) -> Edges:
    """Its name, over a mark for each shift: its medal, `cleared`, or None."""
    lines, room = wrapped(name, 9.5, NAME_WIDTH - 10), NAME_WIDTH - 10
    lines = [*lines[:1], *([" ".join(lines[1:])] if lines[1:] else [])]
    for n, line in enumerate(lines):
        write(canvas, line, 0, 11 * n - 5.5 * len(lines) - 1, 9.5, WHITE, align=LEFT, room=room)
    canvas.translate(4, 5.5 * len(lines) + 1)
    for mark in marks:
        if mark and mark != "cleared":
            canvas.drawPicture(medal(mark, 3.6).picture)
        else:
            canvas.drawCircle(0, 0, 3.2, fill(GREEN) if mark else stroke(MUTED, 0.8))
        canvas.translate(10.5, 0)
    return -2, -22, NAME_WIDTH, 22


@sprite
def town(canvas: skia.Canvas, seed: str) -> Edges:
    """Each seed has its own streets."""
    chance, left, top = Random(seed), -WIDTH / 2, -HEIGHT / 2
    with clipped(canvas, box(left, top, WIDTH, HEIGHT, 6)):
        canvas.drawPaint(fill("#1b2342"))
        canvas.save()
        canvas.rotate(chance.uniform(8, 20) * chance.choice((-1, 1)))
        for column, row in product(range(-19, 19), range(-13, 13)):
            colour = chance.choices(("#242e54", "#29345e", "#21474a"), (12, 6, 1))[0]
            width, height = (BLOCK - (6 if n % 4 == 0 else 2) for n in (column, row))
            canvas.drawPath(box(column * BLOCK, row * BLOCK, width, height, 2), fill(colour))
        canvas.restore()
        x1, x2, x3, x4 = (chance.uniform(left, -left) for _ in range(4))
        river = skia.Path().moveTo(x1, top - 20).cubicTo(x2, -40, x3, 40, x4, 20 - top)
        canvas.drawPath(river, stroke("#1b2342", 26))
        canvas.drawPath(river, stroke("#1f4673", 19))
    return left, top, -left, -top


@sprite
def road(canvas: skia.Canvas, stops: tuple[Point, ...], reached: int, bend: float) -> Edges:
    """It is lit as far as the stop that is `reached`, and turns at most `bend` beyond a row."""
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(stops)):
        way, third = skia.Path().moveTo(x, y), (next_x - x) / 3
        if y == next_y:
            way.cubicTo(x + third, y - 14, next_x - third, y + 14, next_x, y)
        else:
            out = x + (1 if x > 0 else -1) * min(bend, (WIDTH / 2 - 8 - abs(x)) * 4 / 3)
            way.cubicTo(out, y, out, next_y, next_x, next_y)
        is_lit = index < reached
        canvas.drawPath(way, stroke(INK, 10))
        canvas.drawPath(way, stroke(YELLOW if is_lit else "#4a557f", 7))
        dashes = stroke(INK if is_lit else MUTED, 0.9)
        dashes.setPathEffect(skia.DashPathEffect.Make([3, 4], 0))
        canvas.drawPath(way, dashes)
    return -WIDTH / 2, -HEIGHT / 2, WIDTH / 2, HEIGHT / 2


@uncached_sprite
def view(canvas: skia.Canvas, pixels: Rgba, radius: float) -> Edges:
    """The middle of a shift's picture, for under its `stop`."""
    image = skia.Image.fromarray(pixels, colorType=skia.kRGBA_8888_ColorType)
    canvas.clipPath(skia.Path().addCircle(0, 0, radius), True)
    half = 1.12 * radius * image.width() / image.height()  # the ceiling is cut off
    whole = skia.Rect(-half, -1.24 * radius, half, radius)
    canvas.drawImageRect(image, whole, skia.SamplingOptions(skia.FilterMode.kLinear))
    return -radius, -radius, radius, radius


@sprite
def stop(
    canvas: skia.Canvas,
    number: int,
    title: str,
    state: str,
    won: str | None,
    chosen: bool,
    radius: float,
    room: float,
) -> Edges:
    """Its state is `hidden`, `locked`, `open` or `cleared`. `room` is the width for its title."""
    disc, is_shut = skia.Path().addCircle(0, 0, radius), state in ("hidden", "locked")
    canvas.drawPath(disc, fill(INK, {"hidden": 1.0, "locked": 0.68}.get(state, 0.0)))
    canvas.drawPath(disc, stroke(INK, 7 if chosen else 4))
    canvas.drawPath(
        disc, stroke(YELLOW if chosen else MUTED if is_shut else PAPER, 1.6 + 2.4 * chosen)
    )
    if is_shut:
        canvas.drawPath(box(-4.5, -11, 9, 14, 4.5), stroke(MUTED, 2))
        canvas.drawPath(box(-7.5, -3, 15, 12, 2), fill(MUTED))
        canvas.drawPath(box(-1, 0.5, 2, 5, 1), fill(INK))
    size, y, corner = 9 if room > 90 else 7.5, radius + 7, 0.8 * radius
    width = width_of(*fitted(title, size, room - 8)) + 8
    canvas.drawPath(box(-width / 2, y - 6, width, 12, 4), fill(YELLOW if chosen else INK, 0.94))
    write(canvas, title, 0, y, size, INK if chosen else MUTED if is_shut else WHITE, room=room - 8)
    inked(canvas, skia.Path().addCircle(-corner, -corner, 6.5), MUTED if is_shut else PAPER)
    write(canvas, str(number), -corner, -corner, 8, INK, room=13)
    canvas.translate(corner + 2, 2 - corner)
    if won:
        canvas.drawPicture(medal(won, 8).picture)
    elif state == "cleared":
        inked(canvas, skia.Path().addCircle(0, 0, 6.5), GREEN)
        canvas.drawPath(skia.Path().moveTo(-3, 0).lineTo(-1, 2.5).lineTo(3, -2.5), stroke(INK, 1.6))
    half = max(room / 2, radius + 12)
    return -half, -radius - 6, half, y + 7
