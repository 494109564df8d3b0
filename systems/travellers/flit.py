import esper

from components.flight import Body
from components.shapes import Point
from components.travellers import BIRD_POSES, POSES_A_SECOND, Bird, BirdPose
from components.units import STEPS_PER_SECOND
from systems.query import Query
from systems.shared.travel import travel
from systems.world import World

POSE_STEPS = STEPS_PER_SECOND // POSES_A_SECOND
FLIGHT_STEPS = len(BIRD_POSES) * POSE_STEPS
BIRDS = Query(Body, Bird)


class Flit(esper.Processor):
    """A bird flies the way that it has planned: an eased line, raised by an arc."""

    serves = Bird

    def process(self, world: World) -> None:
        for thing, (body, bird) in world[BIRDS]:
            x, y = bird.offset
            if bird.left_at is not None and world.clock.step <= bird.left_at + FLIGHT_STEPS:
                bird.offset = way_at((world.clock.step - bird.left_at) / FLIGHT_STEPS, bird)
                body.faces_left = perch_of(bird, bird.perch) < perch_of(bird, bird.left_perch)
            travel(world, thing, body, bird.offset[0] - x, bird.offset[1] - y)


def perch_of(bird: Bird, perch: int) -> Point:
    return bird.perches[perch - 1] if perch else (0.0, 0.0)


def way_at(t: float, bird: Bird) -> Point:
    """Where its latest flight has it, for t from 0 to 1."""
    (x1, y1), (x2, y2) = perch_of(bird, bird.left_perch), perch_of(bird, bird.perch)
    eased = t * t * (3 - 2 * t)
    return x1 + (x2 - x1) * eased, y1 + (y2 - y1) * eased - bird.arc * 4 * t * (1 - t)


def pose_at(step: int, bird: Bird) -> BirdPose | None:
    """None while it sits."""
    if bird.left_at is None or step >= bird.left_at + FLIGHT_STEPS:
        return None
    return BIRD_POSES[(step - bird.left_at) // POSE_STEPS]
