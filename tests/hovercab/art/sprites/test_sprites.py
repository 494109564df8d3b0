import numpy as np
import pytest

from components.looks import Look
from components.mask import Poses
from hovercab.art.sprites import crafts
from hovercab.art.sprites.hazards import mover
from hovercab.art.sprites.lettering import fitted, width_of
from hovercab.art.sprites.places import deck
from hovercab.loading.raster import unpack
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
        for who in (None, *LIBRARY.passengers)
    ]
    assert len(np.unique(hulls, axis=0)) == 8


@pytest.mark.parametrize("text", ["Neu", "Schicht neu beginnen", "Donau" * 500, "a\0\n😀"])
def test_any_text_is_made_to_fit(text):
    assert width_of(*fitted(text, 10, 80)) <= 80.01


def test_a_long_text_shrinks_before_it_is_cut():
    text, size = fitted("Schicht neu beginnen", 10, 80)
    assert text == "Schicht neu beginnen"
    assert size < 10
