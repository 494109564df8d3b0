import numpy as np
import pytest

from components.looks import Look
from components.mask import Poses
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import mover
from hovercab.art.sprites.places import deck
from systems.shared.raster import unpack
from tests.helpers import CAB, LIBRARY


def alpha_of(sprite, width, height):
    """A pixel a unit, from the sprite's origin."""
    pixels, (left, top, _, _) = sprite.bake(1)
    return pixels[-int(top) :, -int(left) :, 3][:height, :width]


def test_nothing_solid_of_the_cab_is_invisible():
    solid = unpack(CAB.get(Poses).right)[:13]
    alpha = alpha_of(crafts.hull(CAB.get(Look).shapes, LIBRARY.theme("day")), 32, 13)
    assert alpha[solid].min() > 200


@pytest.mark.parametrize("look", ["van", "drone", "steel"])
def test_a_mover_fills_its_deadly_box(look):
    assert alpha_of(mover(look, 30, 14, LIBRARY.theme("day")), 30, 14).min() > 128


def test_a_deck_fills_its_solid_box():
    assert alpha_of(deck(60, 5, False, False), 60, 5).min() == 255


def test_the_cabs_window_shows_who_is_aboard():
    shapes = CAB.get(Look).shapes
    hulls = [
        crafts.hull(shapes, LIBRARY.theme("day"), who).bake(2)[0]
        for who in ((), *zip(LIBRARY.passengers))
    ]
    assert len(np.unique(hulls, axis=0)) == 1 + len(LIBRARY.passengers)
