"""Whatever has a Look and is neither deck nor rider: craft, with their parts, and movers."""

from math import atan2, pi, sin

from components.base import Entity
from components.flight import Body, Gear, Thrusters
from components.looks import Look, Nozzles
from components.places import Deck
from components.riders import Rider, Riding
from components.states import Finished, Shielded, Wreck
from components.units import STEP
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import VEHICLES, mover
from hovercab.art.sprites.specks import halo
from hovercab.loading.passengers import Passenger
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.show.moment import Moment
from systems.shared.jets import firing_jets

FLAME_SIZES = {"main": 1.0, "side": 0.85, "roof": 0.6}
WRECK_FADING_SECONDS = 1.8


def draw_things(screen: Screen, now: Moment) -> None:
    for entity, (body, look) in now.world.query(Body, Look, without=(Deck, Rider, Finished)):
        if look.shapes:
            _draw_shaped(screen, now, entity, body, look)
        elif body.width and body.height:
            x, y = now.place(body)
            picture = mover(look.name, body.width, body.height, now.theme)
            turned = look.name in VEHICLES and body.vx < 0
            screen.put(picture, x + body.width * turned, y, wide=-1 if turned else 1)


def _draw_shaped(screen: Screen, now: Moment, entity: Entity, body: Body, look: Look) -> None:
    world, (x, y), alpha = now.world, now.place(body), 1.0
    if wreck := world.find(entity, Wreck):
        age = (world.clock.step - wreck.since) * STEP
        drift = now.effects.reaction_to("Crashed", wreck.cause).wreck_drift
        x, y, alpha = body.x, body.y + drift * age, 1 - age / WRECK_FADING_SECONDS
        if not drift or alpha <= 0:
            return
    elif (jets := world.find(entity, Thrusters)) and (nozzles := world.find(entity, Nozzles)):
        _draw_flames(screen, now, body, jets, nozzles)

    corner, wide = (x + body.width, -1) if body.faces_left else (x, 1)
    gear = world.find(entity, Gear)
    if out := gear.position if gear else 1.0:
        legs = crafts.legs(look.shapes, now.theme)
        screen.put(legs, corner, y - legs.height * (1 - out), wide=wide, alpha=alpha)
    hull = crafts.hull(look.shapes, now.theme, _aboard(now, entity))
    screen.put(hull, corner, y, wide=wide, alpha=alpha)

    shield = world.find(entity, Shielded)
    if shield and not wreck and (shield.until is None or screen.blink(now.seconds, 6)):
        bubble, pulse = crafts.shield(body.width, body.height), 0.65 + 0.2 * sin(now.seconds * 5)
        screen.put(bubble, x + body.width / 2, y + body.height / 2, alpha=pulse)


def _draw_flames(
    screen: Screen, now: Moment, body: Body, jets: Thrusters, nozzles: Nozzles
) -> None:
    left, top = now.place(body)
    for name, (x, y), (dx, dy), power in firing_jets(body, jets, nozzles):
        waver = 0.13 * sin(now.seconds * 61 + x) + 0.09 * sin(now.seconds * 97 + 2 * x)
        flicker = 1 + waver if screen.settings.flashes else 1.0
        size = FLAME_SIZES[name] * (0.4 + 0.6 * power)
        x, y = left + x, top + y
        screen.put(halo("#ff9a3c", 15), x + 5 * dx, y + 5 * dy, alpha=0.5 * size * flicker)
        angle = atan2(dy, dx) - pi / 2
        screen.put(crafts.flame(), x, y, angle=angle, wide=size, tall=size * flicker)


def _aboard(now: Moment, craft: Entity) -> Passenger | None:
    riders = now.world.query(Rider, Riding)
    return next((now.passenger(r) for _, (r, riding) in riders if riding.craft == craft), None)
