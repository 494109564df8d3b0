"""All that shines in a frame: lights, headlamps, jets, and the scenery's own lamps and signs."""

from collections.abc import Hashable, Iterator
from math import radians, tau
from typing import NamedTuple

from components.airframes import Tilt
from components.base import Entity
from components.flight import Body, Controls, Thrusters
from components.light import Light
from components.looks import Nozzles, Painted
from components.shapes import Point
from components.states import OUT_OF_PLAY, Finished, Wreck
from components.units import STEP
from hovercab.art.pen import Colour
from hovercab.art.scenery.decos.kinds import GLOWS
from hovercab.art.scenery.signs import NEON
from hovercab.heap import shift_cache
from hovercab.loading.shifts.description import Deco, Sign
from hovercab.render.context import FrameContext
from systems.shared.jets import firing_jets
from systems.shared.lamps import aim_of, holders_of, place_of, power_of
from systems.world import World

COLOURS = NEON | {"warm": "#ffb858"}  # deep, since it is added to a blue night
HEADLAMP = Light(reach=200, spread=62, angle=7, source="none")
FIRE = "#ff8020"
JET_REACH, JET_POWER, FLAME_LENGTH = 66.0, 0.9, 7.0
BLAST_REACH, BLAST_SECONDS = 170.0, 1.2
LAMP_REACH = 1.9  # times that of a decoration's painted glow
SIGN_REACH, WIDEST_SIGN = 56.0, 200.0  # past its longer side's end
AIM_STEP = radians(0.5)  # the finest that rays are, so a slow beam is not cast anew in vain
LOOKS_AHEAD = 0.0, 0.5, 1.0, 1.5  # seconds


class Source(NamedTuple):
    """One light, as a frame needs it. Angles are in radians."""

    x: float
    y: float
    reach: float
    colour: Colour
    aim: float = 0.0
    spread: float = tau
    shadows: bool = True
    holders: tuple[Entity | None, ...] = ()  # these cast none
    flicker: float = 0.0


def switched(world: World, frame: FrameContext) -> Iterator[tuple[Hashable, Source, float]]:
    """What can go on and off: each with a name that it keeps, and its power just now."""
    step = world.clock.step
    for thing, (body, light) in world.query(Body, Light, without=OUT_OF_PLAY):
        yield thing, _source(world, frame, thing, body, light), power_of(light, step)
    for craft, (body, _) in world.query(Body, Controls, without=(Light, *OUT_OF_PLAY)):
        lamp = _source(world, frame, craft, body, HEADLAMP)
        nose = body.width * (-0.35 if body.faces_left else 0.35)
        yield (craft, "headlamp"), lamp._replace(x=lamp.x + nose), 1.0
    for craft, (body, jets, nozzles) in world.query(Body, Thrusters, Nozzles, without=OUT_OF_PLAY):
        if firing := [*firing_jets(body, jets, nozzles)]:
            x, y = frame.place(body)
            x += sum(at[0] + FLAME_LENGTH * way[0] for _, at, way, _ in firing) / len(firing)
            y += sum(at[1] + FLAME_LENGTH * way[1] for _, at, way, _ in firing) / len(firing)
            flames = Source(x, y, JET_REACH, FIRE, shadows=False, flicker=0.15)
            yield (craft, "jets"), flames, JET_POWER * max(power for *_, power in firing)
    for craft, (body, wreck) in world.query(Body, Wreck):
        blast = Source(*frame.middle(body), BLAST_REACH, FIRE, flicker=0.3)
        yield (craft, "blast"), blast, max(0.0, 1 - (step - wreck.since) * STEP / BLAST_SECONDS)
    for thing, (body, painted) in world.query(Body, Painted):
        if glow := glow_of(painted.piece):
            (x, y), (home_x, home_y) = frame.place(body), painted.home
            moved = glow._replace(x=glow.x + x - home_x, y=glow.y + y - home_y, holders=(thing,))
            yield (thing, "glow"), moved, frame.theme.light.lamps


def courses(world: World, frame: FrameContext) -> Iterator[Point]:
    """Where each craft is, and where it will soon be."""
    for _, (body, _) in world.query(Body, Controls, without=Finished):
        x, y = frame.middle(body)
        yield from {(x + body.vx * later, y + body.vy * later) for later in LOOKS_AHEAD}


@shift_cache(512)
def glow_of(piece: object) -> Source | None:
    """The light of a piece of scenery, if it gives any."""
    if isinstance(piece, Sign):
        box = piece.outline
        reach = SIGN_REACH + min(max(box.width, box.height), WIDEST_SIGN) / 2
        x, y = box.x + box.width / 2, box.y + box.height / 2
        return Source(x, y, reach, NEON[piece.colour], shadows=False)
    if isinstance(piece, Deco) and (glow := GLOWS.get(piece.kind)):
        return Source(piece.x, piece.y - glow.rise, LAMP_REACH * glow.reach, glow.colour)
    return None


def _source(world: World, frame: FrameContext, thing: Entity, body: Body, light: Light) -> Source:
    tilt = world.find(thing, Tilt)
    aim = aim_of(light, body, world.clock.step) + (radians(tilt.angle) if tilt else 0.0)
    return Source(
        *place_of(light, body, frame.middle(body)),
        light.reach,
        COLOURS[light.colour],
        round(aim / AIM_STEP) * AIM_STEP,
        radians(light.spread),
        light.shadows,
        holders_of(world, thing),
        light.flicker,
    )
