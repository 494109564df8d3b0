"""Bodies, as plain boxes."""

from components.flight import Body
from components.shapes import Point


def centre(body: Body) -> Point:
    return body.x + body.width * 0.5, body.y + body.height * 0.5


def middle(body: Body) -> float:
    return body.x + body.width / 2


def holds(box: Body, x: float, y: float) -> bool:
    return box.x <= x < box.x + box.width and box.y <= y < box.y + box.height


def overlap(a: Body, b: Body) -> bool:
    return a.x - b.width < b.x < a.x + a.width and a.y - b.height < b.y < a.y + a.height


def jump(body: Body, x: float, y: float) -> None:
    """Put a body somewhere, with no trail from where it was."""
    body.x = body.previous_x = x
    body.y = body.previous_y = y
