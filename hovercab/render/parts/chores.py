"""What has to be done first: the arrow over it, and the padlock on the gate."""

from components.bosses import Boss
from components.flight import Body
from components.places import Deck, Gate, Lock
from hovercab.art.interface import marks
from hovercab.art.sprites.parts import machines
from hovercab.render.context import FrameContext
from hovercab.render.field.decks import MARKER_HEIGHT
from hovercab.render.target import SpriteTarget


def draw_chores(screen: SpriteTarget, now: FrameContext) -> None:
    if now.world.query(Lock):
        for _, (gate, _) in now.world.query(Body, Gate):
            screen.put(machines.padlock(), *now.middle(gate))
    thing = now.errand.chore
    if thing is None or now.world.find(thing, Deck):  # a deck has its own marker
        return
    body = now.world.get(thing, Body)
    boss = now.world.find(thing, Boss)
    if not boss or boss.fighting:
        y = now.place(body)[1] - MARKER_HEIGHT - 6 * now.hop
        screen.put(marks.arrow(), now.middle(body)[0], y - 2)
