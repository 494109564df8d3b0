import subprocess
import sys

import pytest

from tests.conftest import DRAWS_HEADLESS

FIRST_FRAME = """
import sys
import hovercab.ui
from hovercab.cli.main import main
from hovercab.ui.window import GameWindow

def run(game):
    game.on_update(0.01)
    game.on_draw()
    print(type(game.scene).__name__, *sys.modules)

GameWindow.run = run
main([])
"""
LATER = {
    "systems.schedule",
    "hovercab.art.still",
    "hovercab.cli.check",
    "hovercab.render.schedule",
    "hovercab.speech.speaker",
    "hovercab.ui.flows.menus",
}


@pytest.mark.skipif(not DRAWS_HEADLESS, reason="it needs a window")
def test_the_first_frame_waits_for_no_rules_scenery_or_pages():
    shown = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], text=True, timeout=60)
    scene, *modules = shown.split()
    assert scene == "Title"
    assert LATER.isdisjoint(modules), LATER.intersection(modules)
