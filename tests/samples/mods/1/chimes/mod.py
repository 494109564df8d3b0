from hovercab.api import NOT_FLYING, STEP, Body, Controls, Event, System, crash

from .parts import Chime


class Rang(Event):
    echo_x: float


class Ring(System):
    def process(self, world):
        for _, (chime,) in world.query(Chime):
            chime.waited += STEP
            if chime.waited > chime.seconds:
                for craft, _ in world.query(Controls, without=NOT_FLYING):
                    world.emit(Rang(craft=craft, echo_x=world.get(chime.echo, Body).x))
                    crash(world, craft, "deafened")


def setup(mod):
    mod.add_component(Chime)
    mod.add_system(Ring, "collision", after="HitHazards")
