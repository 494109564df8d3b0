"""All that is public. Programs and mods import from here alone: the rest may change."""

from pathlib import Path

from components.base import Component
from components.events import Event
from components.flight import Body, Controls, Fuel, Thrusters
from components.mask import Mask
from components.riders import Rider
from components.units import STEP
from hovercab.loading.library import Library
from hovercab.loading.mistakes import ContentError
from hovercab.play.flight import Flight
from systems.world import World

__all__ = [
    "STEP",
    "Body",
    "Component",
    "ContentError",
    "Controls",
    "Event",
    "Flight",
    "Fuel",
    "Mask",
    "Rider",
    "Thrusters",
    "World",
    "start_flight",
]


def start_flight(shift: str | Path) -> Flight:
    """A new flight of a shift, named as on the command line; or a ContentError."""
    library = Library()
    return Flight(library.load(library.locate(str(shift))), library.cab)
