"""Several cabs: their colours and numbers, why one crashed, and the jets of rivals."""

from components.flight import Body, Thrusters
from components.matches import Passable, Round
from components.players import Owner, Player
from components.states import OUT_OF_PLAY, Finished, Wreck
from components.units import CEILING
from hovercab.art.interface.marks import note
from hovercab.art.interface.players import badge
from hovercab.render.camera import WRECK_STEPS
from hovercab.render.canvas import Canvas
from hovercab.render.matches.badges import RADIUS
from hovercab.render.mixer import Mixer
from hovercab.render.system import RenderSystem, SoundSystem
from systems.world import World

FAINT = 0.8
ABOVE = 9.0  # the roof
NOTE_ABOVE = 40.0  # a wreck, and so above a pad's number
RIVALS_LEVEL = 0.35  # so that a player still hears their own jets


class DrawCabNumbers(RenderSystem):
    """Each cab has its player's colour and badge. One that others fly through is faint."""

    serves = Round
    alike_in_panes = True

    def prepare(self, world: World, canvas: Canvas) -> None:
        for craft, (owner,) in world.query(Owner):
            appearance = canvas.appearance(craft)
            appearance.livery = world.get(owner.player, Player).colour
            if world.find(craft, Passable):
                appearance.alpha = FAINT

    def draw(self, world: World, canvas: Canvas) -> None:
        for _, (body, owner) in world.query(Body, Owner, without=OUT_OF_PLAY):
            player, (x, y) = world.get(owner.player, Player), canvas.place(body)
            canvas.sprite(
                badge(player.number, player.colour, RADIUS), x + body.width / 2, y - ABOVE
            )


class DrawWreckNotes(RenderSystem):
    """A line over the wreck says why it is one."""

    serves = Round
    with_several = "each"

    def draw(self, world: World, canvas: Canvas) -> None:
        wreck = world.find(canvas.craft, Wreck)
        is_news = wreck and world.clock.step - wreck.since < WRECK_STEPS
        if wreck and is_news and not world.find(canvas.craft, Finished):
            colour = world.get(canvas.player, Player).colour
            line = note(canvas.language.crash(wreck.cause), 7.5 / canvas.view.zoom, colour)
            x, y = canvas.middle(world.get(canvas.craft, Body))
            left, top, right, _ = canvas.view.edges
            x = min(max(x, left + line.width / 2), right - line.width / 2)
            canvas.sprite(
                line, x, y - NOTE_ABOVE if y - NOTE_ABOVE - 10 > top + CEILING else y + 30
            )


class HumRivals(SoundSystem):
    """The main jet of a cab that nobody watches is heard, softly, when it is near."""

    serves = Round

    def sound(self, world: World, mixer: Mixer) -> None:
        for craft, (body, jets, _) in world.query(Body, Thrusters, Owner):
            if jets.firing_y < 0 and craft not in mixer.listeners:
                mixer.hum(mixer.effects.sounds.jets["main"], -RIVALS_LEVEL * jets.firing_y, body)
