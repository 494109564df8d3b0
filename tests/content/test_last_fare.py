"""The finale can be finished, whenever the cab is lost."""

from pathlib import Path

import content
from components.assists import EndlessCabs
from components.bosses import Boss
from components.events import Earned
from components.flight import Body, Controls
from components.places import Deck, Lock
from components.players import Owner
from components.riders import Rider, Riding, Waiting
from components.states import Shielded, Wreck
from components.units import steps
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.pilot.model.lab import Lab
from hovercab.play.flight import Flight
from systems.shared.crashes import crash
from systems.shared.fights import wanted_switch

MOD = Path(content.__file__).parent / "mods" / "city-limits"


def test_with_a_crash_after_every_hit_he_still_pays_it_all_and_calls_a_cab():
    shift = load_mod(Mod(MOD)).library.load(MOD / "shifts" / "the-last-fare.txt")
    lab = Lab(Flight(shift))
    world, craft, paid = lab.world, lab.craft, []
    world.add(world.get(craft, Owner).player, EndlessCabs())

    def wait(seconds):
        for _ in range(steps(seconds)):
            world.steer(craft, Controls())
            paid.extend(it.cents for it in world.step() if isinstance(it, Earned))

    def visit(thing):
        box, above = world.get(thing, Body), 16.5 if world.find(thing, Deck) else 1
        world.add(craft, Shielded())
        lab.put(box.x + box.width / 2 - 16, box.y - above, box.vx, box.vy + 10, gear=1)
        wait(0.05)

    wait(3)
    [(_, (dot, _))] = world.query(Rider, Riding)
    visit(dot.destination)
    [(hat, _)] = world.query(Boss)
    for _ in range(12):
        visit(wanted_switch(world, hat))
        crash(world, craft, "hit")
        wait(4.2)
        assert not world.find(craft, Wreck)
    wait(2)
    assert paid == [10] * 12
    assert (len(world.query(Rider, Waiting)), len(world.query(Lock))) == (1, 0)
