"""Where each of several players is bound."""

from math import atan2, dist, pi

from components.flight import Body
from components.matches import Round
from components.places import Deck
from components.players import Player
from components.states import Standing
from components.units import CEILING
from hovercab.art.edges import grown
from hovercab.art.interface.players import badge, pointer
from hovercab.render.canvas import Canvas
from hovercab.render.goal import goal_in
from hovercab.render.places.decks import MAKING_WAY
from hovercab.render.system import RenderSystem
from systems.world import World

INSET, ABOVE, PITCH, RADIUS = 16.0, 24.0, 13.0, 4.4


class DrawPointers(RenderSystem):
    """A player's badge hops over their goal, or points to it from the edge of the view."""

    serves = Round
    with_several = "each"

    def draw(self, world: World, canvas: Canvas) -> None:
        goal, standing = goal_in(world, canvas), world.find(canvas.craft, Standing)
        if goal.place is None or (standing and standing.deck == goal.place):
            return
        player, body = world.get(canvas.player, Player), world.get(goal.place, Body)
        size, (x, y) = 1 / canvas.view.zoom, canvas.middle(body)
        aside = (player.number - 2.5) * PITCH  # so that those with one goal stand in a row
        left, top = canvas.view.to_field(*canvas.view.below_the_bar[:2])
        left, top, right, bottom = grown((left, top, *canvas.view.edges[2:]), -INSET * size)
        over = y - (ABOVE if world.find(goal.place, Deck) else body.height / 2 + ABOVE)
        if over < CEILING + RADIUS:  # such as the gate
            over = y + body.height / 2 + ABOVE
        at_x = min(max(x + aside, left), right)
        at_y = min(max(over + (0 if at_x == x + aside else aside), top), bottom)
        way = atan2(y - at_y, x + aside - at_x) - pi / 2
        canvas.hud_boxes.append(grown(canvas.view.to_screen(at_x, at_y) * 2, 2 * RADIUS + 2))
        at_y -= 4 * canvas.hop
        apart = dist((at_x, at_y + 4), canvas.middle(world.get(canvas.craft, Body)))
        alpha = min(1.0, max(0.0, apart / MAKING_WAY - 1))
        canvas.sprite(
            pointer(player.colour), at_x, at_y, angle=way, wide=size, tall=size, alpha=alpha
        )
        canvas.sprite(
            badge(player.number, player.colour, RADIUS * size, True), at_x, at_y, alpha=alpha
        )
