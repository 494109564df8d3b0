"""Birds, and the ways that ferries and fierce birds will take."""

from itertools import pairwise

from components.bosses import Boss
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.places import Scenery
from components.travellers import Bird, Ferry
from hovercab.art.sprites.parts import creatures, machines
from hovercab.art.style import RED, WHITE
from hovercab.render.context import FrameContext
from hovercab.render.parts.lines import draw_dots
from hovercab.render.target import SpriteTarget
from systems.shared.boxes import centre
from systems.travellers.flit import FLIGHT_STEPS, pose_at, way_at

WAY_DOTS = 30


def draw_paths(screen: SpriteTarget, now: FrameContext) -> None:
    for _, (body, ferry) in now.world.query(Body, Ferry, without=(Scenery, Boss)):
        x, y = centre(body)
        stops = (0, 0), *ferry.path, *([(0, 0)] if ferry.loop else [])
        places = [(x - ferry.offset[0] + dx, y - ferry.offset[1] + dy) for dx, dy in stops]
        for start, end in pairwise(places):
            draw_dots(screen, now, start, end, WHITE, 0.4)
        for place in places:
            screen.put(machines.dot(WHITE), *place, wide=2, tall=2, alpha=0.6)

    step = now.world.clock.step
    for _, (body, bird, _) in now.world.query(Body, Bird, Deadly):
        if bird.left_at is not None and pose_at(step, bird):
            x, y = centre(body)
            for dot in range((step - bird.left_at) * WAY_DOTS // FLIGHT_STEPS + 1, WAY_DOTS + 1):
                dx, dy = way_at(dot / WAY_DOTS, bird)
                at = x - bird.offset[0] + dx, y - bird.offset[1] + dy
                screen.put(machines.dot(RED), *at, alpha=0.7)


def draw_birds(screen: SpriteTarget, now: FrameContext) -> None:
    for entity, (body, bird, look) in now.world.query(Body, Bird, Look):
        pose = pose_at(now.world.clock.step, bird)
        x, y = now.middle(body)
        wide, tall = body.width / creatures.BIRD_SIZE[0], body.height / creatures.BIRD_SIZE[1]
        wide *= -1 if body.faces_left else 1
        if not look.shapes:
            pecks = pose is None and (now.seconds * 0.7 + entity * 0.37) % 2 < 0.15
            picture = creatures.bird(pose, now.world.find(entity, Deadly) is not None, pecks)
            screen.put(picture, x, y, wide=wide, tall=tall)
        elif pose:
            screen.put(creatures.bird_wing(pose[1]), x, y, wide=wide, tall=tall)
