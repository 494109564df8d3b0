"""Making a thing ready to stand in a world."""

from collections.abc import Iterable
from copy import copy

from components.base import Component
from components.flight import Body
from components.hazards import Swing
from components.loads import Tow
from components.machines import Door
from components.mask import Mask
from components.travellers import Ferry
from systems.machines.roll_doors import set_gap
from systems.shared.boxes import jump
from systems.travellers.sail import offset_at
from systems.travellers.swing import place_at


def placed_at(blueprint: Iterable[Component], x: float, y: float, step: int = 0) -> list[Component]:
    """Copies of a thing's parts, with its corner here, and each as it starts."""
    parts = {type(part): copy(part) for part in blueprint}
    body = parts[Body]
    assert isinstance(body, Body)
    if isinstance(ferry := parts.get(Ferry), Ferry):
        ferry.offset = offset_at(0.0, ferry)
        x, y = x + ferry.offset[0], y + ferry.offset[1]
    if isinstance(swing := parts.get(Swing), Swing):
        swing.home_x, swing.home_y = x, y
        place_at(step, body, swing)
        x, y = body.x, body.y
    if isinstance(tow := parts.get(Tow), Tow):
        tow.spot = x, y
    if isinstance(door := parts.get(Door), Door) and isinstance(mask := parts[Mask], Mask):
        set_gap(door, mask, float(door.open))
    jump(body, x, y)
    return list(parts.values())
