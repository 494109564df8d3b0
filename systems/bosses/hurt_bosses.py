from collections.abc import Sequence

from msgspec.structs import replace

from components.base import Entity
from components.bosses import Boss
from components.declarations import has_role
from components.events import BossBeaten, BossHurt, Event, Pressed, Stomped
from components.flight import Body
from components.machines import Stompable, Switch
from components.travellers import Bird, Ferry, Mounted, Patrol
from systems.part import Draft, Objective, PartSystem
from systems.shared.boxes import jump
from systems.shared.fights import arena_of, is_beaten, wanted_switch
from systems.shared.incidents import tell
from systems.shared.objectives import visit
from systems.world import World


class HurtBosses(PartSystem):
    """Pressing the wanted switch takes a life, and makes the boss faster. The last disarms it."""

    serves = Boss
    wakes_for = Event

    def process(self, world: World) -> None:
        for pressed in (*world.events(Pressed), *world.events(Stomped)):
            for thing, (body, boss) in world.query(Body, Boss):
                if boss.fighting and pressed.thing == wanted_switch(world, thing):
                    boss.hits, boss.since = boss.hits + 1, world.clock.step
                    tell(world, BossBeaten if is_beaten(boss) else BossHurt, thing, pressed.craft)
                    if is_beaten(boss):
                        _disarm(world, thing)
                        jump(body, body.x, body.y)
                        body.vx = body.vy = 0.0
                    else:
                        _enrage(world, thing, boss)

    def on_check(self, thing: Draft, shift: Sequence[Draft]) -> str | None:
        if thing.find(Switch) or thing.find(Stompable) or Boss in thing.links:
            return None
        return "its Boss cannot be beaten: add `Boss.switches=LABEL`, or give it a `Switch`"

    def objective(self, world: World, thing: Entity) -> Objective | None:
        boss, place = world.get(thing, Boss), wanted_switch(world, thing)
        if place is None or not world.find(place, Body):
            task = Objective(thing=thing, action="wait", place=thing)
        elif world.find(place, Stompable):
            task = Objective(thing=thing, action="stomp", place=place)
        else:
            task = visit(world, thing, place)
        return replace(
            task, area=arena_of(world, boss), left=boss.life - boss.hits, urgent=boss.fighting
        )


def _disarm(world: World, thing: Entity) -> None:
    """It stops harming, pushing, sending and going its own way; a carrier or a perch it keeps."""
    kinds = map(type, world.parts(thing))
    weapons = [kind for kind in kinds if has_role([kind], "harms", "pushes", "sends", "travels")]
    world.remove(thing, *set(weapons) - {Mounted, Bird})


def _enrage(world: World, thing: Entity, boss: Boss) -> None:
    faster = (1 + boss.fury * boss.hits) / (1 + boss.fury * (boss.hits - 1))
    if ferry := world.find(thing, Ferry):
        ferry.tempo *= faster
    if patrol := world.find(thing, Patrol):
        patrol.speed *= faster
