"""The order of the systems: one step of the game, from top to bottom.

A system that `serves` a kind of component is left out of a shift in which nothing has one.
"""

from collections.abc import Mapping
from typing import TypeAlias

import esper

from systems.appear import Appear
from systems.blow import Blow
from systems.board import Board
from systems.break_fragile import BreakFragile
from systems.carry import Carry
from systems.change_phases import ChangePhases
from systems.cue_events import CueEvents
from systems.cue_exhaust import CueExhaust
from systems.drift import Drift
from systems.drop_off import DropOff
from systems.end_fights import EndFights
from systems.engage import Engage
from systems.enjoy_near_misses import EnjoyNearMisses
from systems.enjoy_speed import EnjoySpeed
from systems.fall import Fall
from systems.fire_jets import FireJets
from systems.flit import Flit
from systems.follow import Follow
from systems.forget_cues import ForgetCues
from systems.give_directions import GiveDirections
from systems.glide import Glide
from systems.hail import Hail
from systems.haul import Haul
from systems.hit_gate import HitGate
from systems.hit_hazards import HitHazards
from systems.hit_lifts import HitLifts
from systems.hit_scenery import HitScenery
from systems.hitch import Hitch
from systems.hurt_bosses import HurtBosses
from systems.launch import Launch
from systems.lean import Lean
from systems.leave_by_gate import LeaveByGate
from systems.lift_off import LiftOff
from systems.look_ahead import LookAhead
from systems.lose_loads import LoseLoads
from systems.march import March
from systems.move import Move
from systems.move_gear import MoveGear
from systems.open_gate import OpenGate
from systems.pose import Pose
from systems.press_switches import PressSwitches
from systems.push_by_fields import PushByFields
from systems.refuel import Refuel
from systems.rescue import Rescue
from systems.respawn import Respawn
from systems.roll_doors import RollDoors
from systems.sail import Sail
from systems.set_loads_down import SetLoadsDown
from systems.shove import Shove
from systems.sink import Sink
from systems.slow_down import SlowDown
from systems.spend import Spend
from systems.startle import Startle
from systems.stomp import Stomp
from systems.swing import SwingToAndFro
from systems.teleport import Teleport
from systems.top_up import TopUp
from systems.topple import Topple
from systems.touch_down import TouchDown
from systems.tow_away import TowAway
from systems.turn import Turn
from systems.turn_burners import TurnBurners
from systems.walk_off import WalkOff
from systems.warn_of_low_fuel import WarnOfLowFuel
from systems.wear_off_shields import WearOffShields
from systems.weigh import Weigh
from systems.work_the_gear import WorkTheGear

Stages: TypeAlias = Mapping[str, tuple[type[esper.Processor], ...]]

STAGES: Stages = {
    # The gear comes first, so that its key is ignored in the step of a lift-off.
    "input": (WorkTheGear, MoveGear, LiftOff, Turn),
    "jets": (Weigh, FireJets, Lean, TurnBurners, Drift, TopUp, WarnOfLowFuel),
    "wind": (Blow, PushByFields, Glide),
    "gravity": (Fall,),
    "drag": (SlowDown,),
    # Whatever can be a deck moves before Carry, and all things before they act on a craft.
    "move": (
        *(SwingToAndFro, Move, Sail, March, Startle, Flit, Follow, Carry, LookAhead, RollDoors),
        *(Launch, Shove, Teleport, Haul, LeaveByGate),
    ),
    "touchdown": (Topple, TouchDown, BreakFragile, DropOff, SetLoadsDown, Hitch),
    # The first check to fail names the crash. A new cab comes last, and so sits this step out.
    "collision": (
        *(Pose, WearOffShields, Spend, HitScenery, HitLifts, Stomp, HitHazards, HitGate, Sink),
        *(LoseLoads, Respawn),
    ),
    "riders": (
        *(Engage, PressSwitches, HurtBosses, EndFights, ChangePhases),
        *(Rescue, Appear, Hail, Board, GiveDirections, OpenGate, EnjoySpeed, EnjoyNearMisses),
        *(WalkOff, Refuel, TowAway),
    ),
    "effects": (ForgetCues, CueEvents, CueExhaust),
}


def in_order(stages: Stages = STAGES) -> list[type[esper.Processor]]:
    """Every system of every stage, as `World` takes them."""
    return [system for stage in stages.values() for system in stage]
