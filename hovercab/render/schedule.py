"""The order of the render and sound systems: one frame, from the back to the front, then sound.

A system that `serves` a kind of component runs only while something has one. Mods place their
systems by these names, so the names are kept for good.
"""

from collections.abc import Mapping
from typing import TypeAlias

from hovercab.render.airframes.balloons import DrawBurners, DrawThrottles, HumBurners
from hovercab.render.airframes.boosters import DrawBoosters, HumBoosters
from hovercab.render.airframes.tilt import DrawTilt, HumTilt
from hovercab.render.airframes.wings import DrawAttack, DrawWings, HumWings
from hovercab.render.bosses.damage import DrawDamage
from hovercab.render.bosses.fights import DrawLifeMeters, DrawPhases, FrameArenas, PlayBossTune
from hovercab.render.camera import FollowCraft, ShakeCamera
from hovercab.render.choice.meters import DrawMeters
from hovercab.render.choice.multiplier import ChimeMultiplier, DrawMultiplier
from hovercab.render.choice.tags import DrawFareArrows, DrawFareTags
from hovercab.render.choice.turns import TakeTurns
from hovercab.render.effects.notices import DrawNotices
from hovercab.render.effects.particles import DrawParticles
from hovercab.render.effects.sounds import PlayCues, PlayRuleTune
from hovercab.render.flight.hums import HumJets, HumPumps
from hovercab.render.flight.race import DrawGhost, DrawRaceClock
from hovercab.render.flight.rush import DrawPacer, DrawPacersPurse, DrawRushClock
from hovercab.render.goal import ChooseGoal, DrawGoalArrow
from hovercab.render.hud.compass import DrawCompass
from hovercab.render.hud.crash_line import DrawCrashLine
from hovercab.render.hud.faster import DrawFasterHint
from hovercab.render.hud.landing_aid import DrawLandingAid
from hovercab.render.hud.lessons import DrawLessons
from hovercab.render.hud.minimap import DrawMinimap
from hovercab.render.hud.radio import DrawRadio
from hovercab.render.hud.status_bar import DrawStatusBar
from hovercab.render.hud.warnings import DrawWarnings
from hovercab.render.hud.wind_gauge import DrawCeilingGauge, DrawWindGauge
from hovercab.render.light.darkness import DrawDarkness, DrawLights
from hovercab.render.light.lookouts import DrawDoubts
from hovercab.render.loads.cables import DrawCables
from hovercab.render.machines.bumpers import DrawBumpers
from hovercab.render.machines.doors import DrawDoors
from hovercab.render.machines.fields import DrawFields, HumFields
from hovercab.render.machines.pickups import DrawPickups
from hovercab.render.machines.portals import DrawPortals
from hovercab.render.machines.pushers import DrawPushers, HumPushers
from hovercab.render.machines.reversals import DrawReversals
from hovercab.render.machines.stompables import DrawStompables
from hovercab.render.machines.switches import DrawCountdowns, DrawSwitches
from hovercab.render.matches.bar import DrawPlayersBar
from hovercab.render.matches.cabs import DrawCabNumbers, DrawWreckNotes, HumRivals
from hovercab.render.matches.pointers import DrawPointers
from hovercab.render.matches.race import DrawRaceGates
from hovercab.render.matches.split import DrawPaneFrames, DrawSpareMap, SplitScreen
from hovercab.render.matches.turns import DrawTurn, FollowTurn
from hovercab.render.places.decks import DrawDecks
from hovercab.render.places.gates import DrawGates, DrawPadlocks
from hovercab.render.places.pieces import DrawPieces, DrawTracks
from hovercab.render.places.tide import DrawTide
from hovercab.render.places.zones import HideZones
from hovercab.render.riders.bubbles import DrawBubbles, SayBubbles
from hovercab.render.riders.figures import DrawRiders
from hovercab.render.spawners.spawners import DrawClouds, DrawSpawners, DrawTrails
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.things.rims import DrawRims
from hovercab.render.things.things import DrawDecor, DrawThings
from hovercab.render.timed.beams import DrawBeams, HumBeams
from hovercab.render.timed.blinking import DrawBlinking
from hovercab.render.timed.gravity import DrawGravityDials, DrawGravityGauge, HumGravity
from hovercab.render.timed.growth import DrawGrowth, HumGrowth
from hovercab.render.timed.spinning import DrawSpin
from hovercab.render.timed.tides import DrawTideMarks, HumTides
from hovercab.render.travellers.birds import DrawBirds, DrawBirdWays
from hovercab.render.travellers.ferries import DrawFerryPaths, HumFerries
from hovercab.render.travellers.patrols import DrawWalkers, HumPatrols
from hovercab.render.travellers.swings import ForetellSwings

Layers: TypeAlias = Mapping[str, tuple[type[RenderSystem | SoundSystem], ...]]

LAYERS: Layers = {
    # These draw nothing: they settle what the player is after, and what is in view.
    "camera": (
        FollowTurn, ChooseGoal, ForetellSwings, FrameArenas, FollowCraft, SplitScreen, ShakeCamera,
    ),

    # In the field, over the painted scenery.
    "backdrop": (DrawCeilingGauge, DrawTracks, DrawPieces, DrawSpin, DrawDecor),
    # The dark hides only what is before it.
    "dark": (DrawDarkness,),
    "regions": (
        DrawFields, DrawFerryPaths, DrawBirdWays, DrawDoors, DrawPortals, DrawClouds, DrawTrails,
        HideZones, DrawReversals, DrawGrowth, DrawTideMarks, DrawGravityDials, DrawRaceGates,
    ),
    "behind": (
        DrawRims, DrawStompables, DrawCables, DrawBurners, DrawWings, DrawBoosters, DrawPickups,
    ),
    "places": (DrawGates, DrawDecks, DrawTide),
    "particles": (DrawParticles,),
    # Words lie behind the things, so that none ever hides the cab.
    "words": (DrawFareTags, DrawBubbles, DrawNotices),
    "things": (DrawGhost, DrawPacer, DrawPushers, DrawWalkers, DrawThings, DrawRiders),
    "front": (
        DrawBirds, DrawSpawners, DrawSwitches, DrawDamage, DrawPhases, DrawPadlocks, DrawGoalArrow,
        DrawThrottles, DrawTilt, DrawAttack, DrawBumpers, DrawBlinking, DrawBeams,
        DrawLights, DrawDoubts, DrawCabNumbers,
    ),
    # It does not shake with the field.
    "aids": (DrawLandingAid, DrawPointers, DrawWreckNotes),

    # On the screen. Of these, only the bar shows behind a card.
    "hud": (
        DrawSpareMap,
        DrawMultiplier, DrawMeters,
        DrawMinimap, DrawWindGauge, DrawCompass, DrawWarnings, DrawCountdowns, DrawLifeMeters,
        DrawCrashLine, DrawRaceClock, DrawLessons, DrawGravityGauge,
        DrawFasterHint, DrawRadio, DrawFareArrows, DrawTurn,
    ),
    "bar": (DrawPaneFrames, DrawPlayersBar, DrawStatusBar, DrawRushClock, DrawPacersPurse),

    "sound": (
        PlayCues, SayBubbles, HumJets, HumPumps, HumBurners, HumWings, HumTilt,
        HumFields, HumFerries, HumPatrols, HumPushers, PlayRuleTune, PlayBossTune,
        HumBoosters, HumBeams, HumGrowth, HumTides, HumGravity, TakeTurns, ChimeMultiplier,
        HumRivals,
    ),
}  # fmt: skip
