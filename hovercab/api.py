"""All that is public. Programs and mods import from here alone: the rest may change."""

from collections.abc import Iterable
from math import ceil
from pathlib import Path

from esper import Processor as System
from msgspec import Meta

from components.base import Component, Running
from components.declarations import Link
from components.events import Crashed, Event, Landed, Paid, TookOff
from components.flight import Body, Controls, Drag, Fuel, Gear, Momentum, Thrusters, Weight
from components.hazards import Deadly, Swing
from components.mask import Mask
from components.places import Deck, Lock
from components.resources import Air, Gravity
from components.riders import Rider, Riding
from components.shapes import Box, Outline, Oval, Polygon
from components.states import NOT_FLYING, OUT_OF_PLAY, Shielded, Standing
from components.units import STEP
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.code import Setup
from hovercab.loading.mods.shelf import Shelf
from hovercab.play.flight import Flight
from hovercab.speech.speaker import RATE as SPEECH_RATE
from hovercab.speech.speaker import Speaker, SpeechError
from systems.flight.fall import Fall
from systems.flight.fire_jets import FireJets
from systems.flight.move import Move
from systems.flight.slow_down import SlowDown
from systems.flight.touch_down import TouchDown
from systems.shared.crashes import crash
from systems.shared.pixels import touches
from systems.shared.raster import extent, pack, rasterize
from systems.world import World

__all__ = [  # noqa: RUF022 (grouped as in the manual)
    "World", "System", "Component", "Event", "Meta", "Running", "Link", "STEP", "Setup",
    "Body", "Mask", "Controls", "Thrusters", "Fuel", "Gear", "Weight", "Drag", "Momentum",
    "Deck", "Swing", "Deadly", "Lock", "Rider", "Riding", "Air", "Gravity",
    "Standing", "Shielded", "NOT_FLYING", "OUT_OF_PLAY",
    "TookOff", "Landed", "Paid", "Crashed", "crash",
    "FireJets", "Fall", "SlowDown", "Move", "TouchDown",
    "Box", "Oval", "Polygon", "mask_of", "touching",
    "Speaker", "SpeechError", "SPEECH_RATE",
    "start_flight", "Flight", "ContentError",
]  # fmt: skip


def mask_of(*outlines: Outline) -> Mask:
    """For a Body that holds the outlines. They count from its top left corner."""
    width, height = (ceil(max(extent(outline)[side] for outline in outlines)) for side in (2, 3))
    return Mask(pixels=pack(rasterize(outlines, 0, 0, width, height)))


def touching(a: Body, a_mask: Mask, b: Body, b_mask: Mask) -> bool:
    """Whether two things have a solid pixel in common."""
    return bool(touches(a, a_mask, [(0, (b, b_mask))]))


def start_flight(
    shift: str | Path, *, mods: Iterable[str | Path] = (), trust: bool = False
) -> Flight:
    """A new flight of a shift, named as on the command line; or a ContentError."""
    campaign, path = Shelf(list(map(Path, mods)), trust=trust).locate(str(shift))
    return Flight(campaign.library.load(path))
