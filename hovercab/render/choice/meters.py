"""The cards of the riders aboard."""

from components.choice import Demand
from components.flight import Body
from components.riders import Riding
from hovercab.art.edges import Edges, overlap
from hovercab.art.interface.fares import HEIGHT
from hovercab.render.canvas import Canvas
from hovercab.render.choice import cards
from hovercab.render.places.decks import plates
from hovercab.render.system import RenderSystem
from systems.world import World


class DrawMeters(RenderSystem):
    """One under the other, with their tips melting. Each moves aside for a pad's number."""

    serves = Demand
    with_several = "never"

    def draw(self, world: World, canvas: Canvas) -> None:
        aboard = [(it.since, who) for who, (it,) in world.query(Riding) if it.craft == canvas.craft]
        if not aboard:
            return
        cab = cards.on_screen(canvas, cards.box_of(world.get(canvas.craft, Body)))
        numbers = [cards.on_screen(canvas, box) for box in plates(world, canvas)]
        for _, person in sorted(aboard):
            width = cards.width_of(cards.signs_of(world, canvas, person))
            x, y = canvas.hud_place(width, HEIGHT + 3)
            # In a field that scrolls it would never keep still, so there it fades instead.
            shifts = range(0, 1 if canvas.shift.scrolls else 121, 10)
            corner = cards.clearest(((x + dx, y) for dx in shifts), width, numbers)
            box = cards.box_at(corner, width)
            alpha = min(cards.strength(box, other) for other in (cab, *_under(box, numbers)))
            cards.draw_card(world, canvas, person, corner, alpha)


def _under(box: Edges, others: list[Edges]) -> list[Edges]:
    return [it for it in others if (both := overlap(box, it))[0] < both[2] and both[1] < both[3]]
