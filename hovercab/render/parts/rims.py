"""What is deadly has thorns, what can be landed on a cushion, and what is solid a lit rim."""

from math import hypot

from components.base import Entity
from components.bosses import Boss
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.machines import Door, Stompable
from components.places import Deck, Scenery
from components.states import OUT_OF_PLAY
from hovercab.art.sprite import Sprite
from hovercab.art.sprites.parts import rims
from hovercab.render.context import FrameContext
from hovercab.render.field.things import is_a_box
from hovercab.render.field.unshaped import painted_size
from hovercab.render.target import SpriteTarget

NEAR, FAR = 30.0, 130.0  # between these gaps to the craft, a sign fades
FAINTEST = 0.7
WIDEST_CUSHION = 200


def draw_rims(screen: SpriteTarget, now: FrameContext) -> None:
    world, craft = now.world, now.world.get(now.craft, Body)
    for _, (body, look, _) in world.query(Body, Look, Scenery, without=(Deadly, Door, Deck, Boss)):
        if look.shapes:
            _put_behind(screen, now, body, rims.lit_rim(look.shapes), 0.9)
    for thing, (body, look, _) in world.query(
        Body, Look, Deadly, without=(Stompable, *OUT_OF_PLAY)
    ):
        if look.shapes or not is_a_box(world, thing, look):  # a box wears stripes instead
            _draw_thorns(screen, now, thing, body, look, _strength(body, craft), safe_on_top=False)
    for thing, (body, look, _) in world.query(Body, Look, Stompable):
        _draw_thorns(screen, now, thing, body, look, _strength(body, craft), safe_on_top=True)
        x, y = now.middle(body)[0], now.place(body)[1] - 2
        screen.put(rims.cushion(min(body.width, WIDEST_CUSHION)), x, y)


def _strength(body: Body, craft: Body) -> float:
    across = max(body.x - craft.x - craft.width, craft.x - body.x - body.width, 0)
    down = max(body.y - craft.y - craft.height, craft.y - body.y - body.height, 0)
    return max(FAINTEST, min(1.0, 1 - (1 - FAINTEST) * (hypot(across, down) - NEAR) / (FAR - NEAR)))


def _draw_thorns(
    screen: SpriteTarget,
    now: FrameContext,
    thing: Entity,
    body: Body,
    look: Look,
    alpha: float,
    *,
    safe_on_top: bool,
) -> None:
    if body.width and body.height:
        door = now.world.find(thing, Door)
        shapes = look.shapes or rims.capsule(*painted_size(body))
        alpha *= 1 - door.gap if door else 1
        _put_behind(screen, now, body, rims.thorns(shapes, safe_on_top), alpha)


def _put_behind(
    screen: SpriteTarget, now: FrameContext, body: Body, rim: Sprite, alpha: float
) -> None:
    (x, y), left = now.place(body), body.faces_left
    screen.put(rim, x + body.width * left, y, wide=-1 if left else 1, alpha=alpha)
