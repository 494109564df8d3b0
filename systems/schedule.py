"""The order of the systems: one step of the game, from top to bottom."""

from collections.abc import Mapping
from typing import TypeAlias

import esper

from systems.appear import Appear
from systems.blow import Blow
from systems.board import Board
from systems.break_fragile import BreakFragile
from systems.carry import Carry
from systems.cue_events import CueEvents
from systems.cue_exhaust import CueExhaust
from systems.drop_off import DropOff
from systems.enjoy_near_misses import EnjoyNearMisses
from systems.enjoy_speed import EnjoySpeed
from systems.fall import Fall
from systems.fire_jets import FireJets
from systems.forget_cues import ForgetCues
from systems.give_directions import GiveDirections
from systems.hail import Hail
from systems.hit_gate import HitGate
from systems.hit_hazards import HitHazards
from systems.hit_lifts import HitLifts
from systems.hit_scenery import HitScenery
from systems.leave_by_gate import LeaveByGate
from systems.lift_off import LiftOff
from systems.move import Move
from systems.move_gear import MoveGear
from systems.pose import Pose
from systems.refuel import Refuel
from systems.rescue import Rescue
from systems.respawn import Respawn
from systems.sink import Sink
from systems.slow_down import SlowDown
from systems.swing import SwingToAndFro
from systems.top_up import TopUp
from systems.touch_down import TouchDown
from systems.tow_away import TowAway
from systems.turn import Turn
from systems.walk_off import WalkOff
from systems.warn_of_low_fuel import WarnOfLowFuel
from systems.wear_off_shields import WearOffShields
from systems.weigh import Weigh
from systems.work_the_gear import WorkTheGear

Stages: TypeAlias = Mapping[str, tuple[type[esper.Processor], ...]]

STAGES: Stages = {
    # The gear comes first, so that its key is ignored in the step of a lift-off.
    "input": (WorkTheGear, MoveGear, LiftOff, Turn),
    "jets": (Weigh, FireJets, TopUp, WarnOfLowFuel),
    "wind": (Blow,),
    "gravity": (Fall,),
    "drag": (SlowDown,),
    "move": (SwingToAndFro, Carry, Move, LeaveByGate),
    "touchdown": (TouchDown, BreakFragile, DropOff),
    # The first check to fail names the crash. A new cab comes last, and so sits this step out.
    "collision": (Pose, WearOffShields, HitScenery, HitLifts, HitHazards, HitGate, Sink, Respawn),
    "riders": (
        *(Rescue, Appear, Hail, Board, GiveDirections, EnjoySpeed, EnjoyNearMisses, WalkOff),
        *(Refuel, TowAway),
    ),
    "effects": (ForgetCues, CueEvents, CueExhaust),
}


def in_order(stages: Stages = STAGES) -> list[type[esper.Processor]]:
    """Every system of every stage, as `World` takes them."""
    return [system for stage in stages.values() for system in stage]
