"""The steady sounds of the player's craft."""

from components.flight import Fuel, Thrusters
from components.places import Pump
from components.states import Standing
from components.units import NEGLIGIBLE
from hovercab.render.mixer import Mixer
from hovercab.render.system import SoundSystem
from systems.world import World


class HumJets(SoundSystem):
    """Each jet is as loud as it is open."""

    with_several = "each"

    def sound(self, world: World, mixer: Mixer) -> None:
        if jets := world.find(mixer.craft, Thrusters):
            powers = {"main": -jets.firing_y, "roof": jets.firing_y, "side": abs(jets.firing_x)}
            own = jets.sound if jets.sound and mixer.knows(jets.sound) else ""
            for jet, name in mixer.effects.sounds.jets.items():
                if powers[jet] > 0:
                    mixer.hum(own or name, powers[jet])


class HumPumps(SoundSystem):
    """A pump is heard while it fills the tank."""

    serves = Pump
    with_several = "each"

    def sound(self, world: World, mixer: Mixer) -> None:
        standing, fuel = world.find(mixer.craft, Standing), world.find(mixer.craft, Fuel)
        pump = world.find(standing.deck, Pump) if standing else None
        if pump and fuel and min(pump.stock, fuel.capacity - fuel.level) > NEGLIGIBLE:
            mixer.hum(mixer.effects.sounds.refuelling)
