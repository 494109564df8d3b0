"""Draw the README's picture: the pilot in mid-flight, while a passenger calls."""

import argparse
import os
import sys
from copy import copy
from functools import partial
from math import dist
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from components.flight import Body, Thrusters
from components.places import Deck
from components.units import STEP
from hovercab.loading.mods.shelf import Shelf
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight

if TYPE_CHECKING:
    from hovercab.ui.show.show import Show

SHIFT, SIZE = "3", (1280, 800)
PICTURE = Path(__file__).parent.parent / "docs" / "hover-cab.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shift", nargs="?", default=SHIFT, help="a file, a name or a number")
    parser.add_argument("--out", type=Path, default=PICTURE)
    options = parser.parse_args()
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"  # arcade reads it as it is imported
    from hovercab.ui.show.show import Show
    from hovercab.ui.studio import studio

    campaign, path = Shelf().locate(options.shift)
    shift, words = campaign.library.load(path), campaign.library.language()
    script = prove(shift).controls
    rehearsal, show = (Show(Flight(shift), campaign, words) for _ in "12")
    appeals = []
    for controls in script:
        rehearsal.advance(STEP, partial(copy, controls))
        appeals.append(_appeal(rehearsal))
    for controls in script[: appeals.index(max(appeals)) + 1]:
        show.advance(STEP, partial(copy, controls))
    with studio(SIZE) as take:
        Image.fromarray(take(show.draw)).convert("RGB").save(options.out, "PNG", optimize=True)


def _appeal(show: "Show") -> float:
    """With a bubble at its full size: more for more flames, and for a cab far from any deck."""
    world, craft = show.flight.world, show.flight.craft
    jets, cab = world.find(craft, Thrusters), world.get(craft, Body)
    if not jets or not any(0.3 < bubble.age < 1.9 for bubble in show.bubbles.by_rider.values()):
        return 0
    decks = [(it.x + it.width / 2, it.y) for _, (it, _) in world.query(Body, Deck)]
    room = min(dist((cab.x + cab.width / 2, cab.y), deck) for deck in decks)
    return max(-jets.firing_y, 0) * (1 + abs(jets.firing_x)) * room


if __name__ == "__main__":
    main()
