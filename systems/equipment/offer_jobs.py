from math import dist

import esper

from components.base import Entity
from components.equipment import Hook, Job
from components.flight import Body, Gear
from components.loads import Tow
from components.places import Deck, Lock
from components.resources import Blueprints
from components.states import Standing
from systems.shared.boxes import centre
from systems.shared.placing import spawn_blueprint
from systems.shared.queries import DECKS
from systems.world import World


class OfferJobs(esper.Processor):
    """A hook brings one load, to the pad nearest its craft. It is bound for the craft's own pad."""

    serves = Hook

    def process(self, world: World) -> None:
        if world.clock.step == 1:
            for _, (hook, standing) in world.query(Hook, Standing)[:1]:
                _bring(world, hook.load, standing.deck)
        ready = any(gear.position == 0 for _, (_, gear) in world.query(Hook, Gear))
        for _, (tow, job) in world.query(Tow, Job):
            tow.reach = job.reach if ready else 0


def _bring(world: World, name: str, home: Entity) -> None:
    parts = {type(part): part for part in world.resource(Blueprints).parts[name.lower()]}
    tow, size, there = parts.get(Tow), parts[Body], centre(world.get(home, Body))
    pads = [pad for it, (pad, deck) in world[DECKS] if deck.number and it != home]
    if pads and isinstance(tow, Tow) and isinstance(size, Body):
        pad = min(pads, key=lambda it: dist(centre(it), there))
        x, y = pad.x + (pad.width - size.width) / 2, pad.y - size.height
        load = spawn_blueprint(world, name, x, y, Job(reach=tow.reach))
        world.get(load, Tow).goal = world.get(home, Deck).number
        world.remove(load, Lock)
