from components.base import Entity
from components.events import Pressed, Respawned, Ticked
from components.flight import Body, Controls
from components.machines import Door, Switch
from components.mask import Mask
from components.places import Deck, Lock
from components.rules import Rules
from components.states import Standing
from components.units import STEPS_PER_SECOND, steps
from systems.part import Idle, Objective, PartSystem
from systems.query import Query
from systems.shared.incidents import tell
from systems.shared.links import is_heard, is_named
from systems.shared.lots import by_lot
from systems.shared.objectives import visit
from systems.shared.pixels import touches
from systems.shared.queries import CRAFT_MASKS
from systems.world import World

SWITCHES = Query(Body, Mask, Switch)
LOCKED = Query(Switch, Lock)
LANDED = Query(Standing, Controls)


class PressSwitches(PartSystem):
    """A craft turns a switch on, for good or for a time."""

    serves = Switch

    def is_spent(self, world: World, thing: Entity) -> bool:
        switch = world.get(thing, Switch)
        return switch.on and not switch.held

    def must_be_held(self, world: World, thing: Entity) -> bool:
        switch = world.get(thing, Switch)
        return bool(switch.seconds and switch.doors)

    def process(self, world: World) -> None:
        now, met = world.clock.step, _met(world)
        for thing, (body, mask, switch) in world[SWITCHES]:
            if not (thing in met or switch.on or switch.held):
                continue
            craft = _presser(world, thing, body, mask) if thing in met else None
            if craft is not None:
                if not switch.held:
                    tell(world, Pressed, thing, craft)
                switch.on, switch.until = True, now + steps(switch.seconds)
            elif switch.on and switch.seconds:
                switch.on = now < switch.until
                if switch.on and (switch.until - now) % STEPS_PER_SECOND == 0:
                    tell(world, Ticked, thing)
            elif world.events(Respawned) and _shuts_a_door(world, switch):
                switch.on = False  # or the new cab would be shut out for good
            switch.held = craft is not None
        for thing, (switch, _) in world[LOCKED]:
            # A part that brings its own Lock takes more than one press.
            if switch.on and not any("Lock" in type(part).brings for part in world.parts(thing)):
                world.remove(thing, Lock)

    def objective(self, world: World, thing: Entity) -> Objective | None:
        return visit(world, thing, thing)

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if world.get(thing, Switch).doors or world.find(thing, Lock) or is_named(world, thing):
            return None
        if is_heard(world, thing, Pressed):
            return None
        if any("pressed" in rules.listeners for _, (rules,) in world.query(Rules)):
            return None
        return Idle(
            code="lone_switch", message="its Switch opens nothing: add `Switch.doors=LABEL`"
        )


def _met(world: World) -> set[Entity]:
    """The decks that any craft stands on, and the switches that any touches."""
    met = set()
    for _, (standing, _) in world[LANDED]:
        met.add(standing.deck)
    for _, (body, mask, _) in world[CRAFT_MASKS]:
        met.update(touches(body, mask, world[SWITCHES]))
    return met


def _presser(world: World, thing: Entity, body: Body, mask: Mask) -> Entity | None:
    if world.find(thing, Deck):
        for craft, (standing, _) in by_lot(world, world[LANDED]):
            if standing.deck == thing:
                return craft
        return None
    in_play = world[CRAFT_MASKS]
    if not touches(body, mask, in_play):
        return None
    return next(it[0] for it in by_lot(world, in_play) if touches(body, mask, [it]))


def _shuts_a_door(world: World, switch: Switch) -> bool:
    return any((door := world.find(entity, Door)) and door.open for entity in switch.doors)
