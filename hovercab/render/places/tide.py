"""A sea that comes or moves in mid-flight."""

from components.places import Sea
from components.units import SCREEN_WIDTH
from hovercab.art.scenery.sea import DARK_DEPTH, deep_water, shallow_water
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from systems.world import World


class DrawTide(RenderSystem):
    """A sea that is not painted with the scenery is drawn where its surface now is."""

    serves = Sea

    def draw(self, world: World, canvas: Canvas) -> None:
        left, _, right, bottom = canvas.view.edges
        water = canvas.theme.water
        for _, (sea,) in world.query(Sea) if canvas.shift.sea is None else ():
            for x in range(int(left // SCREEN_WIDTH) * SCREEN_WIDTH, int(right), SCREEN_WIDTH):
                canvas.sprite(shallow_water(water), x, sea.surface)
                for y in range(DARK_DEPTH, int(bottom - sea.surface) + 1, DARK_DEPTH):
                    if canvas.view.shows(x, sea.surface + y, SCREEN_WIDTH, DARK_DEPTH):
                        canvas.sprite(deep_water(water), x, sea.surface + y)
