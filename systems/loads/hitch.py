from math import dist

from components.base import Entity
from components.events import Hitched
from components.flight import Body
from components.loads import Tow
from components.places import Deck, Lock
from components.states import Standing
from systems.part import Objective, PartSystem
from systems.query import Query
from systems.shared.cables import LOADS, crew_of, hook_of, is_short_handed, ring_of, set_crew
from systems.shared.incidents import tell
from systems.shared.lots import by_lot
from systems.shared.queries import FLYING_CRAFTS
from systems.world import World

LOCKED = Query(Tow, Lock)


class Hitch(PartSystem):
    """A craft takes up a load that it flies close to, and lets go when both are down."""

    serves = Tow

    def process(self, world: World) -> None:
        for load, (body, tow) in world[LOADS]:
            crew = crew_of(tow)
            if crew and tow.resting and any(world.find(it, Standing) for it in crew):
                set_crew(tow, *(it for it in crew if not world.find(it, Standing)))
            elif tow.delivered or (crew and not is_short_handed(world, tow)):
                continue
            elif (craft := _free_craft_near(world, body, tow)) is not None:
                set_crew(tow, *crew, craft)
                tell(world, Hitched, load, craft)
        for load, (tow, _) in world[LOCKED]:
            if tow.delivered or tow.goal is None:
                world.remove(load, Lock)

    def on_spawn(self, world: World, thing: Entity) -> None:
        body = world.get(thing, Body)
        world.get(thing, Tow).spot = body.x, body.y

    def on_show(self, world: World, thing: Entity) -> None:
        set_crew(world.get(thing, Tow))

    def objective(self, world: World, thing: Entity) -> Objective | None:
        tow = world.get(thing, Tow)
        decks = (deck for deck, (its,) in world.query(Deck) if tow.goal and its.number == tow.goal)
        if tow.delivered or (goal := next(decks, None)) is None:
            return Objective(thing=thing, action="wait", place=thing)
        if is_short_handed(world, tow):
            is_begun = tow.craft is not None
            return Objective(
                thing=thing,
                action="fetch",
                place=thing,
                bound_for=goal,
                crafts=tow.cabs,
                urgent=is_begun,
            )
        return Objective(
            thing=thing,
            action="carry",
            place=goal,
            craft=tow.craft,
            helpers=tow.helpers,
            gently=tow.hard,
            hangs=tow.cable + world.get(thing, Body).height,
            urgent=True,
        )


def _free_craft_near(world: World, load: Body, tow: Tow) -> Entity | None:
    ring, reach = ring_of(load), tow.reach if tow.reach < tow.cable else tow.cable
    for craft, (body, _) in by_lot(world, world[FLYING_CRAFTS]):
        near = dist(hook_of(body), ring) <= reach and body is not load
        if near and all(craft not in crew_of(other) for _, (other,) in world.query(Tow)):
            return craft
    return None
