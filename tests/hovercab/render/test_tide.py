import pytest

from hovercab.art import skia
from hovercab.art.pen import pixels_of
from hovercab.art.scenery.sea import deep_water, shallow_water
from hovercab.loading.looks.themes import Water
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import frame_of


def surfaces(text):
    flight = flight_of(TWO_PADS + text)
    flight.world.step()
    return [it.y for it in frame_of(flight).sprites if it.picture.name == "shallow_water"]


def test_a_sea_is_drawn_where_a_rule_has_put_it():
    assert surfaces("when start do set world Sea.surface=350") == [350]
    assert surfaces("sea 390\nwhen start do set world Sea.surface-=20") == [370]
    assert surfaces("sea 390") == []  # it is painted with the scenery


@pytest.mark.parametrize("painter", [shallow_water, deep_water])
def test_water_hides_what_is_sunk_by_its_murk(painter):
    def opacity(murk):
        surface = skia.Surface(64, 48)
        water = Water(surface="#4080c0", deep="#102040", foam="#ffffff", murk=murk)
        surface.getCanvas().drawPicture(painter(water).picture)
        return pixels_of(surface)[47, 30, 3] / 255

    assert [opacity(1), opacity(0.5)] == pytest.approx([1, 0.5], abs=0.02)
