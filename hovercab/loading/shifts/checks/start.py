"""Whether a new cab has room to stand."""

from components.flight import Body
from components.mask import Poses
from components.places import Scenery
from components.shapes import Outline
from components.units import nearest
from hovercab.loading.diagnostics import Diagnostics
from hovercab.loading.shifts import solids
from hovercab.loading.shifts.description import Deco, Shift, Spawn
from systems.shared.pixels import first_overlap
from systems.shared.raster import rasterize, unpack
from systems.shared.seas import WADING_DEPTH


def check_start(shift: Shift, mistakes: Diagnostics) -> None:
    pad, body = shift.pad(shift.start), shift.craft.get(Body)
    pose = shift.craft.get(Poses).right_on_legs
    pixels = unpack(pose)
    x, y = nearest(pad.x + (pad.width - body.width) / 2), nearest(pad.y - body.height)

    def touches(outlines: list[Outline]) -> bool:
        return bool((rasterize(outlines, x, y, pixels.shape[1], pixels.shape[0]) & pixels).any())

    def is_in_the_way(spawn: Spawn) -> bool:
        """Only scenery is: a shield is proof against the rest."""
        is_scenery = spawn.blueprint.find(Scenery)
        return bool(
            is_scenery
            and not spawn.hidden
            and first_overlap(pose, x, y, *solids.placed_mask(spawn))
        )

    obstacles = solids.shapes(shift)
    obstacles |= {it.line: it.deck for it in shift.pads if not (it.motion or it.hidden)}
    obstacles |= {
        it.line: it.outline for it in shift.props if not (isinstance(it, Deco) or it.hidden)
    }
    if pad.hidden:
        place = "on nothing, as that pad is hidden"
    elif shift.sea is not None and pad.y > shift.sea + WADING_DEPTH:
        place = f"under the sea of line {shift.lines['sea']}"
    elif touches(solids.ceiling(shift)):
        place = "inside the scenery of the ceiling"
    elif touches(list(obstacles.values())):
        line = next(line for line, outline in obstacles.items() if touches([outline]))
        place = f"inside the scenery of line {line}"
    elif spawn := next(filter(is_in_the_way, shift.spawns), None):
        place = f"inside what line {spawn.line} spawns"
    else:
        return
    mistakes.add(
        pad.line,
        f"a new cab on pad {shift.start} would stand {place}: "
        "move one of them, or `start` on another pad",
        "no_start",
        pad=shift.start,
    )
