"""Portals. Twins share a colour and an emblem; ripples run into a way in, and out of a way out."""

from math import atan2, cos, sin, tau

from components.flight import Body
from components.machines import Portal
from components.shapes import WAYS
from hovercab.art.interface import marks
from hovercab.art.sprites.parts import machines
from hovercab.art.sprites.specks import halo
from hovercab.art.style import WHITE
from hovercab.render.context import FrameContext
from hovercab.render.parts.emblems import Emblems
from hovercab.render.target import SpriteTarget

RIPPLES = 3
SPARKS = 3
LARGEST = 400


def draw_portals(screen: SpriteTarget, now: FrameContext, emblems: Emblems) -> None:
    for entity, (body, portal) in now.world.query(Body, Portal):
        x, y = now.middle(body)
        number = emblems.of_portal.get(entity, 0)
        width, height = (min(max(side, 4), LARGEST) for side in (body.width, body.height))
        wide = body.width / width
        tall = body.height / height
        colour = machines.colour_of(number)
        is_a_way_in = portal.twin is not None
        picture = machines.vortex(width, height, colour)
        screen.put(picture, x, y, wide=wide, tall=tall, alpha=1 if is_a_way_in else 0.6)
        for ripple in range(RIPPLES):
            age = (now.seconds * 0.6 + ripple / RIPPLES) % 1
            size = 1 - age if is_a_way_in else age
            ring = machines.ripple(width, height, colour)
            screen.put(ring, x, y, wide=wide * size, tall=tall * size, alpha=0.8 * size)
        for spark in range(SPARKS * is_a_way_in):
            turn = now.seconds * 2.2 + tau * spark / SPARKS
            screen.put(
                halo(WHITE, 4), x + body.width / 2 * cos(turn), y + body.height / 2 * sin(turn)
            )
        screen.put(machines.emblem(number, True), x, y)
        if portal.aim != "same":
            dx, dy = WAYS[portal.aim]
            for chevron in range(2):
                age = (now.seconds * 0.9 + chevron / 2) % 1
                out = 4 + 14 * age
                at = x + dx * (body.width / 2 + out), y + dy * (body.height / 2 + out)
                screen.put(marks.chevron(), *at, angle=atan2(dy, dx), alpha=sin(age * tau / 2))
