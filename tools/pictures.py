"""Draw the README's picture or the editor's: `python -m tools.pictures readme`."""

import argparse
import time
from copy import copy
from functools import partial
from math import dist
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from components.flight import Body, Thrusters
from components.places import Deck
from components.units import STEP
from hovercab.cli.shared.files import PNG, reserve
from hovercab.cli.shared.graphics import needing_graphics
from hovercab.cli.shared.status import CommandError
from hovercab.editor.document import Document
from hovercab.editor.text.items import items_in
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import prove, shipped_proof
from hovercab.play.flight import Flight
from hovercab.render.riders.bubbles import Bubbles

if TYPE_CHECKING:
    from hovercab.render.flight_view import FlightView

SIZE = 1280, 800
DOCS = Path(__file__).parent.parent / "docs"


def main() -> None:
    pictures = {
        "readme": (flights, "3,hot-plate,moths,big-wheel", "hover-cab.png"),
        "editor": (editor, "the-works", "editor.png"),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", choices=pictures)
    parser.add_argument(
        "shift", nargs="?", help="a name or a number; for `readme`, four with commas"
    )
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    draw, shift, file = pictures[options.picture]
    out = options.out or DOCS / file
    try:
        reserve((out, PNG))
    except CommandError as error:
        parser.error(str(error))
    with needing_graphics(unseen=True):
        draw(options.shift or shift).save(out, "PNG", optimize=True)


def editor(name: str) -> Image.Image:
    """A proved shift, with a moving thing selected."""
    from hovercab.editor.session import EditorSession
    from tools.benchmarks.game import opened

    with opened(SIZE) as game:
        editing = EditorSession(game, game.leave, Document.open(ModRegistry().locate(name)[1]))
        state = editing.state
        state.work.select([row for row, _ in items_in(state.work.text, "lift", "mover")][:1])
        while state.work.now.can_be_proved and state.verdict is None:
            game.on_update(0.1)
            time.sleep(0.1)
        while not editing.scene.picture.kept.is_kept:
            game.on_draw()
        data = game.ctx.screen.read(viewport=(0, 0, *SIZE))
    return Image.frombytes("RGB", SIZE, data).transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def flights(names: str) -> Image.Image:
    """Four, in two rows."""
    sheet, (width, height) = Image.new("RGB", SIZE), (side // 2 for side in SIZE)
    for n, name in enumerate(names.split(",")):
        sheet.paste(flight(name).reduce(2), (n % 2 * width, n // 2 * height))
    return sheet


def flight(name: str) -> Image.Image:
    """The ace in mid-flight, while a passenger calls."""
    from hovercab.render.flight_view import FlightView
    from hovercab.ui.studio import studio

    campaign, path = ModRegistry().locate(name)
    shift = campaign.library.load(path)
    words = campaign.library.language()
    script = (shipped_proof(campaign, shift) or prove(shift)).controls
    rehearsal, show = (FlightView(Flight(shift), campaign, words) for _ in range(2))
    appeals = []
    for controls in script:
        rehearsal.advance(STEP, partial(copy, controls))
        appeals.append(_appeal(rehearsal))
    for controls in script[: appeals.index(max(appeals)) + 1]:
        show.advance(STEP, partial(copy, controls))
    with studio(SIZE) as take:
        return Image.fromarray(take(show.draw)).convert("RGB")


def _appeal(show: "FlightView") -> float:
    """With a bubble at its full size: more for more flames, and for a cab far from any deck."""
    world, craft = show.flight.world, show.flight.craft
    jets = world.find(craft, Thrusters)
    cab = world.get(craft, Body)
    bubbles = show.now.own(world, Bubbles).by_speaker.values()
    if not jets or not any(0.3 < bubble.age < 1.9 for bubble in bubbles):
        return 0
    decks = [(it.x + it.width / 2, it.y) for _, (it, _) in world.query(Body, Deck)]
    decks.append((cab.x, 0))  # under the ceiling, a bubble has no room
    room = min(dist((cab.x + cab.width / 2, cab.y), deck) for deck in decks)
    return max(-jets.firing_y, 0) * (1 + abs(jets.firing_x)) * room


if __name__ == "__main__":
    main()
