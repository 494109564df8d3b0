"""Words and sounds that a system asks for. They are events, so the rules stay without a window."""

from components.base import Entity
from components.events import NO_CRAFT, Said, Sounded
from components.flight import Body, Controls
from components.looks import Voiced
from components.rules import Vocabulary
from systems.shared.boxes import centre
from systems.world import World


def say(world: World, thing: Entity, text: str, voice: str = "") -> None:
    """Show a line in a bubble by a craft, a rider or any other thing, and speak it."""
    if voice and (check := world.resource(Vocabulary).check_voice):
        check(voice)
    if not voice and (own := world.find(thing, Voiced)):
        voice = own.voice
    x, y = centre(world.get(thing, Body))
    world.emit(
        Said(craft=_craft(world, thing), thing=thing, x=x, y=y, text=text, voice=voice.lower())
    )


def play_sound(world: World, thing: Entity, name: str) -> None:
    """Play one of `sounds/` once, from where a thing is."""
    x, y = centre(world.get(thing, Body))
    world.emit(Sounded(craft=_craft(world, thing), thing=thing, x=x, y=y, sound=name.lower()))


def _craft(world: World, thing: Entity) -> Entity:
    return thing if world.find(thing, Controls) else NO_CRAFT
