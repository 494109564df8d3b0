import esper

from components.base import Entity
from components.bosses import Boss
from components.events import BossBeaten, BossHurt, Pressed, Stomped
from components.flight import Body
from components.hazards import Deadly, Swing
from components.machines import Field, Pusher, Stompable
from components.spawners import Spawner
from components.travellers import Ferry, Patrol
from systems.shared.boxes import jump
from systems.shared.fights import is_beaten, wanted_switch
from systems.shared.incidents import tell
from systems.world import World

WHAT_IT_FIGHTS_WITH = (Deadly, Stompable, Swing, Ferry, Patrol, Spawner, Field, Pusher)


class HurtBosses(esper.Processor):
    """Pressing the wanted switch takes a life, and makes the boss faster. The last disarms it."""

    serves = Boss

    def process(self, world: World) -> None:
        for pressed in (*world.events(Pressed), *world.events(Stomped)):
            for thing, (body, boss) in world.query(Body, Boss):
                if boss.fighting and pressed.thing == wanted_switch(world, thing):
                    boss.hits, boss.since = boss.hits + 1, world.clock.step
                    tell(world, BossBeaten if is_beaten(boss) else BossHurt, thing, pressed.craft)
                    if is_beaten(boss):
                        world.remove(thing, *WHAT_IT_FIGHTS_WITH)
                        jump(body, body.x, body.y)
                        body.vx = body.vy = 0.0
                    else:
                        _enrage(world, thing, boss)


def _enrage(world: World, thing: Entity, boss: Boss) -> None:
    faster = (1 + boss.fury * boss.hits) / (1 + boss.fury * (boss.hits - 1))
    if ferry := world.find(thing, Ferry):
        ferry.tempo *= faster
    if patrol := world.find(thing, Patrol):
        patrol.speed *= faster
