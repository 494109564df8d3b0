import esper

from components.effects import Cue, Cues
from components.events import (
    Crashed,
    Event,
    GateOpened,
    GearMoved,
    Incident,
    Landed,
    Spoke,
    TookOff,
)
from components.flight import Body
from components.places import Gate
from components.states import Standing
from systems.shared.boxes import middle
from systems.shared.queries import WATCHED
from systems.world import World


class CueEvents(esper.Processor):
    """Every event becomes a cue, at the place where it happened."""

    serves = Cues
    wakes_for = Event

    def process(self, world: World) -> None:
        for event in world.events(Event):
            for _, (cues,) in world[WATCHED]:
                cues.latest += (_cue(world, event),)


def _cue(world: World, event: Event) -> Cue:
    if isinstance(event, Incident):
        return Cue(name=type(event).__name__, variant=event.look, x=event.x, y=event.y, event=event)
    body = world.get(event.craft, Body)
    variant, depth = "", 0.5  # from the body's top to its bottom
    match event:
        case TookOff():
            depth = 1.0
        case Landed(touchdown=variant) | Crashed(cause="water" as variant):
            depth = 1.0
        case Crashed():
            variant = event.cause
        case GearMoved():
            variant = "out" if event.out else "in"
        case Spoke():
            variant = event.call
            if world.find(event.rider, Standing):
                body = world.get(event.rider, Body)
        case GateOpened():
            body = next((gate for _, (gate, _) in world.query(Body, Gate)), body)
    return Cue(
        name=type(event).__name__,
        variant=variant,
        x=middle(body),
        y=body.y + body.height * depth,
        vx=body.vx,
        vy=body.vy,
        event=event,
    )
