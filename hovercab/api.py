"""All that is public. Programs and mods import from here alone: the rest may change."""

from collections.abc import Iterable
from math import ceil
from pathlib import Path

from esper import Processor as System
from msgspec import Meta

from components.airframes import Balloon, Booster, Tilt, Wings
from components.base import Component, Effect, Running
from components.bosses import Boss, Phase
from components.declarations import Link, link_to, means, part
from components.effects import Cue
from components.equipment import Armour, Comfort, Fender, Hook, Stabiliser
from components.events import (
    NO_CRAFT,
    Appeared,
    Boarded,
    BonusCab,
    BossBeaten,
    BossBurst,
    BossHurt,
    BossMet,
    Bounced,
    Bumped,
    Cleared,
    Collected,
    Crashed,
    Delivered,
    Dented,
    DoorMoved,
    Earned,
    Entered,
    Event,
    FuelLow,
    GameOver,
    GateOpened,
    GearMoved,
    Hitched,
    Incident,
    Landed,
    Launched,
    Left,
    LimitMet,
    LoadLost,
    Paid,
    Pressed,
    Reached,
    Respawned,
    Rewired,
    Said,
    SetDown,
    Shoved,
    Signal,
    Sounded,
    Spent,
    Spoke,
    Spotted,
    Startled,
    Stomped,
    StreakEnded,
    StreakGrew,
    Teleported,
    Ticked,
    TimeBought,
    TimeLost,
    TimeShort,
    TookOff,
    Touched,
    TurnBegan,
    Vanished,
)
from components.flight import Body, Controls, Drag, Fuel, Gear, Momentum, Seat, Thrusters, Weight
from components.hazards import Deadly, Swing
from components.labels import Label, Zone
from components.light import Darkness, Light, Lookout
from components.loads import Tow
from components.looks import Look, Nozzles, Spin, Voiced
from components.machines import (
    Bouncy,
    Door,
    Field,
    Pickup,
    Portal,
    Pusher,
    Reversed,
    Stompable,
    Switch,
)
from components.mask import Mask
from components.matches import RaceGate, Way
from components.places import Deck, Gate, Lock, Pump, Scenery, Sea
from components.players import Owner, Player, Purse, Spares
from components.resources import Air, Bounds, Gravity, Wind
from components.riders import Rider, Riding
from components.rules import Action, Condition, Firing, LabelName
from components.shapes import Box, Outline, Oval, Polygon, Shape
from components.spawners import Spawner
from components.states import NOT_FLYING, OUT_OF_PLAY, Shielded, Standing, Wreck
from components.timed import Beam, Blink, GravityDial, Grow, Tide
from components.traits import (
    Delicate,
    Fragile,
    Heavy,
    Hurried,
    LovesNearMisses,
    LovesSpeed,
    Party,
    Queasy,
)
from components.travellers import Bird, Chase, Ferry, Mounted, Patrol
from components.units import STEP
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.looks.effects import Burst
from hovercab.loading.mods.code import Setup
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.flight import Flight
from hovercab.play.match import match_of
from hovercab.render.canvas import Canvas, glow
from hovercab.render.context import FrameContext
from hovercab.render.mixer import Mixer
from hovercab.render.recording import RecordingCanvas, RecordingMixer
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.speech.speaker import RATE as SPEECH_RATE
from hovercab.speech.speaker import Speaker, SpeechError
from systems.flight.fall import Fall
from systems.flight.fire_jets import FireJets
from systems.flight.move import Move
from systems.flight.slow_down import SlowDown
from systems.flight.touch_down import TouchDown
from systems.part import Draft, Idle, Objective, PartSystem
from systems.query import Query
from systems.rules.names import counter, things_named
from systems.shared.announcing import play_sound, say
from systems.shared.boxes import centre, jump, overlap
from systems.shared.crashes import crash
from systems.shared.hiding import hide, show
from systems.shared.incidents import tell
from systems.shared.money import pay
from systems.shared.pixels import touches
from systems.shared.placing import spawn_blueprint
from systems.shared.raster import extent, pack, rasterize
from systems.world import World

__all__ = [  # noqa: RUF022 (grouped as in the manual)
    "World", "System", "Component", "Event", "Meta", "Running", "Link", "STEP", "Setup",
    "Query", "part", "means", "link_to", "PartSystem", "Draft", "Idle", "Objective",
    "Body", "Controls", "Momentum", "Weight", "Drag", "Thrusters", "Fuel", "Gear", "Seat", "Deadly",
    "Nozzles", "Scenery", "Deck", "Pump", "Lock", "Balloon", "Wings", "Tilt", "Boss", "Phase",
    "Swing", "Tow", "Field", "Portal", "Pusher", "Stompable", "Switch", "Door", "Spawner", "Ferry",
    "Patrol", "Bird", "Chase", "Mounted", "Spin", "Voiced",
    "Rider", "Heavy", "Fragile", "LovesSpeed", "LovesNearMisses",
    "Mask", "Look", "Gate", "Sea", "Player", "Owner", "Purse", "Spares", "Air", "Gravity", "Wind",
    "Bounds",
    "Standing", "Shielded", "Riding", "Wreck", "NOT_FLYING", "OUT_OF_PLAY",
    "GearMoved", "TookOff", "Landed", "Spoke", "Boarded", "Paid", "Earned", "GateOpened", "FuelLow",
    "BonusCab", "Crashed", "Respawned", "Cleared", "GameOver", "Incident", "Said", "Sounded",
    "Startled", "Shoved", "Stomped", "Teleported", "Hitched", "SetDown", "Delivered", "LoadLost",
    "Pressed", "Ticked", "DoorMoved", "Launched", "Spent", "BossMet", "BossHurt", "BossBeaten",
    "BossBurst", "Entered", "Left", "Touched", "Signal", "LimitMet", "NO_CRAFT",
    "Bouncy", "Reversed", "Pickup", "Booster", "Blink", "Beam", "Grow", "Tide", "GravityDial",
    "Light", "Darkness", "Lookout", "Spotted",
    "Bounced", "Rewired", "Collected", "Appeared", "Vanished",
    "RaceGate", "Bumped", "Reached", "TurnBegan",
    "Fender", "Armour", "Stabiliser", "Comfort", "Hook", "Dented",
    "Zone", "Label", "Action", "Condition", "Firing", "LabelName", "things_named", "counter",
    "hide", "show",
    "crash", "spawn_blueprint", "say", "play_sound", "pay", "tell", "jump", "centre", "overlap",
    "RenderSystem", "SoundSystem", "Canvas", "Mixer", "FrameContext", "RecordingCanvas",
    "RecordingMixer", "Effect", "Cue", "Burst", "glow",
    "Delicate", "Hurried", "Party", "Queasy", "StreakEnded", "StreakGrew",
    "TimeBought", "TimeLost", "TimeShort",
    "FireJets", "Fall", "SlowDown", "Move", "TouchDown",
    "Box", "Oval", "Polygon", "Shape", "mask_of", "touching",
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
    shift: str | Path,
    *,
    mods: Iterable[str | Path] = (),
    trust: bool = False,
    players: int = 1,
    way: Way | None = None,
) -> Flight:
    """A new flight of a shift, named as on the command line; or a ContentError."""
    campaign, path = ModRegistry(list(map(Path, mods)), trust=trust).locate(str(shift))
    loaded = campaign.library.load(path)
    return Flight(loaded, match=match_of(players, way or loaded.way))
