"""The order of the systems: one step of the game, from top to bottom.

A system that `serves` a kind of component does not run until something has one.
Mods place their systems by these names, so the names are kept for good.
"""

import esper

from systems.airframes.boost import Boost
from systems.airframes.drift import Drift
from systems.airframes.glide import Glide
from systems.airframes.lean import Lean
from systems.airframes.topple import Topple
from systems.airframes.turn_burners import TurnBurners
from systems.bosses.change_phases import ChangePhases
from systems.bosses.end_fights import EndFights
from systems.bosses.engage import Engage
from systems.bosses.hurt_bosses import HurtBosses
from systems.crashes.hit_gate import HitGate
from systems.crashes.hit_hazards import HitHazards
from systems.crashes.hit_in_passing import HitInPassing
from systems.crashes.hit_lifts import HitLifts
from systems.crashes.hit_scenery import HitScenery
from systems.crashes.pose import Pose
from systems.crashes.respawn import Respawn
from systems.crashes.sink import Sink
from systems.crashes.tow_away import TowAway
from systems.crashes.wear_off_shields import WearOffShields
from systems.effects.cue_events import CueEvents
from systems.effects.cue_exhaust import CueExhaust
from systems.effects.forget_cues import ForgetCues
from systems.equipment.fend_off import FendOff
from systems.equipment.offer_jobs import OfferJobs
from systems.equipment.pamper import Pamper
from systems.equipment.stabilise import Stabilise
from systems.equipment.take_hits import TakeHits
from systems.flight.blow import Blow
from systems.flight.fall import Fall
from systems.flight.fire_jets import FireJets
from systems.flight.leave_by_gate import LeaveByGate
from systems.flight.lift_off import LiftOff
from systems.flight.move import Move
from systems.flight.move_gear import MoveGear
from systems.flight.refuel import Refuel
from systems.flight.slow_down import SlowDown
from systems.flight.top_up import TopUp
from systems.flight.touch_down import TouchDown
from systems.flight.turn import Turn
from systems.flight.warn_of_low_fuel import WarnOfLowFuel
from systems.flight.work_the_gear import WorkTheGear
from systems.loads.haul import Haul
from systems.loads.hitch import Hitch
from systems.loads.lose_loads import LoseLoads
from systems.loads.set_loads_down import SetLoadsDown
from systems.machines.bounce import Bounce
from systems.machines.collect import Collect
from systems.machines.miswire import Miswire, Unwire
from systems.machines.press_switches import PressSwitches
from systems.machines.push_by_fields import PushByFields
from systems.machines.roll_doors import RollDoors
from systems.machines.shove import Shove
from systems.machines.spot import Spot
from systems.machines.stomp import Stomp
from systems.machines.teleport import Teleport
from systems.matches.bump import Bump
from systems.matches.end_round import EndRound
from systems.matches.keep_scores import KeepScores
from systems.matches.park import GiveUpOnCab, Park
from systems.matches.pass_checkpoints import PassCheckpoints
from systems.matches.set_off import SetOff
from systems.matches.take_turns import EndTurn, EvenOutTurns, PassCab
from systems.matches.turn_back import TurnBack
from systems.part import Stages
from systems.riders.appear import Appear
from systems.riders.board import Board
from systems.riders.call_riders import CallRiders
from systems.riders.drop_off import DropOff
from systems.riders.give_directions import GiveDirections
from systems.riders.hail import Hail
from systems.riders.open_gate import OpenGate
from systems.riders.rescue import Rescue
from systems.riders.walk_off import WalkOff
from systems.rules.sense import NoteCrafts, WatchTouches, WatchZones
from systems.rules.triggers import FireOnEvents, FireTimers, KeepLateEvents
from systems.rules.upkeep import Slide, SweepUp
from systems.rush.count_down import CountDown
from systems.rush.queue_riders import QueueRiders
from systems.spawners.launch import Launch
from systems.spawners.spend import Spend
from systems.streaks.count_near_misses import CountNearMisses
from systems.streaks.keep_streaks import KeepStreaks
from systems.timed.come_and_go import ComeAndGo
from systems.timed.flood import Flood
from systems.timed.revolve import Revolve
from systems.timed.shine import Shine
from systems.timed.swell import Swell
from systems.timed.turn_gravity import TurnGravity
from systems.traits.break_fragile import BreakFragile
from systems.traits.enjoy_near_misses import EnjoyNearMisses
from systems.traits.enjoy_speed import EnjoySpeed
from systems.traits.hurry import Hurry
from systems.traits.jolt import Jolt
from systems.traits.sicken import Sicken
from systems.traits.weigh import Weigh
from systems.travellers.carry import Carry
from systems.travellers.flit import Flit
from systems.travellers.follow import Follow
from systems.travellers.look_ahead import LookAhead
from systems.travellers.march import March
from systems.travellers.pursue import Pursue
from systems.travellers.sail import Sail
from systems.travellers.startle import Startle
from systems.travellers.swing import SwingToAndFro

STAGES: Stages = {
    # The gear comes before LiftOff, so that its key is ignored in the step of a lift-off.
    "input": (
        PassCab, NoteCrafts, FireTimers, ComeAndGo, Miswire, SetOff, WorkTheGear, MoveGear, LiftOff,
        Turn,
    ),
    "jets": (Weigh, FireJets, Boost, Lean, TurnBurners, Drift, TopUp, WarnOfLowFuel),
    "wind": (Blow, Stabilise, PushByFields, Glide),
    "gravity": (TurnGravity, Fall),
    "drag": (SlowDown,),
    # Whatever can be a deck moves before Carry, and all things before they act on a craft.
    "move": (
        Swell, SwingToAndFro, Move, Sail, March, Startle, Flit, Pursue, Slide, Follow, Carry,
        LookAhead, RollDoors, Launch, Shove, Teleport, Haul, TurnBack, LeaveByGate, Revolve,
    ),
    "touchdown": (
        Topple, TouchDown, Park, BreakFragile, Jolt, DropOff, SetLoadsDown, OfferJobs, Hitch,
    ),
    # The first check to fail names the crash. A new cab comes last, and so sits this step out.
    "collision": (
        Pose, Bounce, FendOff, Shine, WearOffShields, TakeHits, Spend,
        HitScenery, HitLifts, Stomp, HitHazards, HitGate, HitInPassing, Sink, Bump, LoseLoads,
        Respawn, Flood,
    ),
    # A fight is settled first, since its Lock holds the gate.
    "riders": (
        Engage, Collect, Spot, PressSwitches, HurtBosses, EndFights, ChangePhases,
        Rescue, GiveUpOnCab, QueueRiders, CallRiders, Appear, Hail, Board, GiveDirections, OpenGate,
        Pamper, EnjoySpeed, EnjoyNearMisses, Hurry, Sicken, WalkOff, Refuel, TowAway,
        CountNearMisses, KeepStreaks, CountDown, PassCheckpoints,
    ),
    # Rules answer the step's events before those become cues, so what they do is seen at once.
    "effects": (
        Unwire,
        SweepUp, WatchZones, WatchTouches, FireOnEvents, KeepScores, EndTurn, EndRound,
        EvenOutTurns, ForgetCues, CueEvents, CueExhaust,
        KeepLateEvents,
    ),
}  # fmt: skip


def in_order(stages: Stages = STAGES) -> list[type[esper.Processor]]:
    """Every system of every stage, as `World` takes them."""
    systems = [system for stage in stages.values() for system in stage]
    return sorted(systems, key=lambda system: system is KeepLateEvents)  # after any of a mod's
