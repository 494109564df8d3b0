"""What the window adds to the still is as solid as it looks."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from pyglet import gl

from components.flight import Body, Controls
from components.hazards import Deadly
from components.places import Deck, Gate
from components.units import STEP, TOP, steps
from hovercab.art.interface import marks
from hovercab.art.sprite import sprite
from hovercab.art.sprites import crafts, places
from hovercab.play.flight import Flight
from hovercab.render.hud import wind_gauge
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.photograph import photograph
from tests.helpers import CAMPAIGN, LIBRARY

SECONDS = 0.75  # lifts and movers are under way, and no rider has come yet
SCALE = 2
SIGNS = [(places, "post"), (places, "plate"), (places, "pump"), (marks, "arrow")]
CAB = [(crafts, "hull"), (crafts, "legs"), (crafts, "shield")]


@sprite
def nothing(canvas):
    return 0, 0, 1, 1


def widened(pixels):
    side = 2 * SCALE + 1
    return sliding_window_view(np.pad(pixels, SCALE, "edge"), (side, side)).any(axis=(2, 3))


def opacity_of(shift, monkeypatch):
    """From two pictures, with black and with white in place of the scenery."""
    pictures = []
    for grey in (0, 1):

        def plain(screen, *_, grey=grey):
            screen.copy()  # a screen is cleared when it is first used
            gl.glClearColor(grey, grey, grey, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

        monkeypatch.setattr(Screen, "scenery", plain)
        pictures.append(
            photograph(
                CAMPAIGN, Flight(shift), [Controls()] * steps(SECONDS), (640 * SCALE, 400 * SCALE)
            )[..., 0]
        )
    return 1 - (pictures[1].astype(int) - pictures[0]) / 255


def solids_of(shift):
    world, solid = Flight(shift).world, np.zeros((400 * SCALE, 640 * SCALE), bool)
    world.step(steps(SECONDS - STEP))  # the picture is a step behind the rules
    for kind in (Deck, Deadly, Gate):
        for _, (it, _) in world.query(Body, kind):
            edges = it.x, it.y, it.x + it.width, it.y + it.height
            left, top, right, bottom = (max(round(edge * SCALE), 0) for edge in edges)
            solid[top:bottom, left:right] = True
    return solid


@pytest.mark.parametrize("path", CAMPAIGN.shifts, ids=lambda path: path.stem)
def test_decks_lifts_movers_and_the_gate_agree_with_their_masks(path, monkeypatch):
    for module, name in SIGNS + CAB:
        monkeypatch.setattr(module, name, lambda *_: nothing())
    monkeypatch.setattr(wind_gauge, "_draw_gauge", lambda *_: None)
    shift = LIBRARY.load(path)
    opacity, solid = opacity_of(shift, monkeypatch)[TOP * SCALE :], solids_of(shift)[TOP * SCALE :]
    assert opacity[~widened(~solid)].min() > 0.7  # a drone's cage lets a little through
    assert opacity[~widened(solid)].max() < 0.7  # lamps and the beacon only glow
