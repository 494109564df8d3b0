"""A campaign's map: a road through a town, with a stop per shift. Origins are in the middle."""

from __future__ import annotations

from itertools import pairwise, product
from random import Random

from components.shapes import Point
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.interface.medals import medal
from hovercab.art.lettering import fitted, width_of, write
from hovercab.art.pen import Rgba, box, clipped, fill, stroke
from hovercab.art.sprite import sprite, uncached_sprite
from hovercab.art.style import GREEN, INK, MUTED, PAPER, WHITE, YELLOW, inked

WIDTH, HEIGHT, BLOCK = 544.0, 252.0, 17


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


@sprite
def town(canvas: skia.Canvas, seed: str, stops: tuple[Point, ...], reached: int) -> Edges:
    """Each seed has its own streets. The road is lit as far as the stop that is `reached`."""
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
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(stops)):
        road, third = skia.Path().moveTo(x, y), (next_x - x) / 3
        if y == next_y:
            road.cubicTo(x + third, y - 14, next_x - third, y + 14, next_x, y)
        else:
            out = x + (1 if x > 0 else -1) * min(90.0, (WIDTH / 2 - 8 - abs(x)) * 4 / 3)
            road.cubicTo(out, y, out, next_y, next_x, next_y)
        is_lit = index < reached
        canvas.drawPath(road, stroke(INK, 10))
        canvas.drawPath(road, stroke(YELLOW if is_lit else "#4a557f", 7))
        dashes = stroke(INK if is_lit else MUTED, 0.9)
        dashes.setPathEffect(skia.DashPathEffect.Make([3, 4], 0))
        canvas.drawPath(road, dashes)
    return left, top, -left, -top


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
