"""What must lie inside the field. It is checked last, as `size` may stand on any line."""

from components.declarations import marked
from components.units import CEILING
from hovercab.loading.shifts.description import Pad
from hovercab.loading.shifts.limits import LARGEST_FIELD


def fault_of_gate(gate: tuple[float, float], size: tuple[int, int]) -> str | None:
    left, right = gate
    if left >= 0 and right <= size[0]:
        return None
    return f"the gate is outside the field: keep it from 0 to {size[0]}{_or_grow(size, right, 0)}"


def fault_of_pad(pad: Pad, size: tuple[int, int]) -> str | None:
    """At every stop of its way."""
    (width, height), way = size, pad.motion
    parts = pad.spawn.blueprint.parts if pad.spawn else ()
    stops = [stop for *_, path in marked(parts, "path") for stop in path]
    places = [(pad.x + dx, pad.y + dy) for dx, dy in ((0, 0), *stops)]
    places += [(x + way.dx, y + way.dy) for x, y in places] if way else []
    or_grow = _or_grow(size, max(x for x, _ in places) + pad.width, max(y for _, y in places))
    for x, y in places:
        if x < 0 or x + pad.width > width:
            return (
                f"the pad is outside the field: it runs from x {x:g} to {x + pad.width:g}; "
                f"keep it from 0 to {width}{or_grow}"
            )
        if not CEILING <= round(y, 6) <= height:
            return (
                f"the pad is outside the field at y {y:g}: "
                f"keep it between the ceiling at {CEILING} and the bottom at {height}{or_grow}"
            )
    return None


def _or_grow(size: tuple[int, int], right: float, bottom: float) -> str:
    """The other way to mend it, if a larger field would."""
    too_small = right > size[0] or bottom > size[1]
    can_grow = right <= LARGEST_FIELD[0] and bottom <= LARGEST_FIELD[1]
    return ", or enlarge the field with `size W H`" if too_small and can_grow else ""
