"""Whatever has a Look and is neither deck nor rider: drawn by its shapes, or else by its parts."""

from functools import lru_cache

from components.base import Entity
from components.bosses import Boss
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.machines import Door, Field, Portal, Pusher, Stompable, Switch
from components.places import Deck, Scenery
from components.riders import Rider
from components.shapes import Shape
from components.spawners import Spawner
from components.states import Finished
from components.travellers import Bird, Patrol
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import VEHICLES, mover
from hovercab.render.context import FrameContext
from hovercab.render.field import unshaped
from hovercab.render.field.damage import draw_battered
from hovercab.render.field.shaped import draw_shaped
from hovercab.render.target import SpriteTarget
from systems.world import World

NOT_THINGS = (Deck, Rider, Finished)
REGIONS = (Field, Portal, Spawner, Switch)  # they show in `parts`, and have no body to be seen
FIGURES = (Bird, Door, Pusher)
NOT_PLAIN = (*FIGURES, Patrol)
BODILY = (Deadly, Scenery, Stompable)
OVERHANG = 400  # shapes that are only to look at can lie this far from their Body


def draw_decor(screen: SpriteTarget, now: FrameContext) -> None:
    """What is only to look at lies behind all else."""
    portals = dict(now.world.query(Portal))
    for entity, (body, look) in now.world.query(Body, Look, without=NOT_THINGS):
        if not _are_solid(look.shapes):
            if look.shapes and now.view.shows(body.x, body.y, margin=OVERHANG):
                screen.put(crafts.decor(look.shapes, now.theme), *now.place(body))
        elif entity in portals and now.view.shows(body.x, body.y, margin=OVERHANG):
            draw_shaped(screen, now, entity, body, look)


def draw_things(screen: SpriteTarget, now: FrameContext) -> None:
    find = now.world.find
    plain = dict(now.world.query(Deadly, without=NOT_PLAIN))
    battered = [entity for entity, (boss,) in now.world.query(Boss) if boss.hits]
    for entity, (body, look) in now.world.query(Body, Look, without=NOT_THINGS):
        if not now.view.shows(body.x, body.y, body.width, body.height, OVERHANG):
            continue
        if entity in battered and (look.shapes or is_a_box(now.world, entity, look)):
            draw_battered(screen, now, entity, body, look)
        elif look.shapes:
            if _are_solid(look.shapes) and not find(entity, Portal):
                draw_shaped(screen, now, entity, body, look)
        elif not (body.width and body.height):
            continue
        elif entity in plain or is_a_box(now.world, entity, look):
            _draw_box(screen, now, body, look)
        elif find(entity, Bird):
            continue
        elif door := find(entity, Door):
            unshaped.draw_shutter(screen, now, body, door)
        elif find(entity, Pusher):
            unshaped.draw_brush(screen, now, body)
        elif patrol := _walking(now.world, entity, look):
            unshaped.draw_watchman(screen, now, body, patrol)


def is_a_box(world: World, entity: Entity, look: Look) -> bool:
    """Whether a thing without shapes is drawn as a mover is, in red and white stripes."""
    find = world.find
    if any(find(entity, kind) for kind in FIGURES) or _walking(world, entity, look):
        return False
    return any(find(entity, k) for k in BODILY) or not any(find(entity, k) for k in REGIONS)


@lru_cache(maxsize=512)
def _are_solid(shapes: tuple[Shape, ...]) -> bool:
    return any(shape.solid for shape in shapes)


def _walking(world: World, entity: Entity, look: Look) -> Patrol | None:
    patrol = world.find(entity, Patrol)
    return patrol if patrol and patrol.walks and look.name not in VEHICLES else None


def _draw_box(screen: SpriteTarget, now: FrameContext, body: Body, look: Look) -> None:
    x, y = now.place(body)
    width, height = unshaped.painted_size(body)
    turned = look.name in VEHICLES and body.vx < 0
    wide, tall = (-1 if turned else 1) * body.width / width, body.height / height
    picture = mover(look.name, width, height, now.theme)
    screen.put(picture, x + body.width * turned, y, wide=wide, tall=tall)
