"""System identification: the experiments that give the Dynamics their figures."""

from collections.abc import Sequence
from copy import copy
from itertools import product
from math import inf

import numpy as np

from components.base import Entity
from components.flight import FULL, Body, Controls, Fuel, Gear, Weight
from components.mask import Mask
from components.resources import Bounds
from components.states import Standing, Wreck
from components.units import STEP, steps
from hovercab.pilot.arrays import Floats
from hovercab.pilot.model.dynamics import Dynamics, Lag, Lean, States, Tether, air_terms
from hovercab.pilot.model.experiments import FAINT, Findings, clear_away
from hovercab.pilot.model.forecast import BEAT, BEAT_SECONDS
from hovercab.pilot.model.lab import HANDS_OFF, SKY, Lab
from systems.shared.boxes import jump, middle
from systems.world import Snapshot, World

STICKS = Controls(x=-FULL), Controls(x=FULL), Controls(y=-FULL), Controls(y=FULL)
AXES, SIGNS = [0, 0, 1, 1], [-1, 1, -1, 1]  # of left, right, up and down
# Which of the sticks may do those: as usual, reversed, or swapped. The first wins a tie.
WIRINGS = [
    [*a, *b] for x in ((0, 1), (1, 0)) for y in ((2, 3), (3, 2)) for a, b in ((x, y), (y, x))
]
ENOUGH = 40.0  # units/s²: that each way has some push counts for more than a strong one
SPEEDS = list(product((-110.0, -40.0, 50.0, 120.0), (-70.0, 10.0, 60.0)))
NO_GEAR = Gear(soft=1, hard=1)
NO_ANSWER = 3.0  # units/s²
LAG_BEATS = 8  # for which a late answer is awaited
SAME_AIR = 50  # units of height, within which a lag is not measured again
FAR_BELOW, FALLING = 400.0, 100.0


class Identifier:
    """Measures how the craft of a world moves just now, wherever it is and whatever it carries."""

    def __init__(self, lab: Lab, findings: Findings, start: World) -> None:
        self._lab, self._findings = lab, findings
        self._lags: dict[int, tuple[Lag, float]] = {}
        self._lean = self._measure_lean(start)

    def identify(
        self, world: World, carried: Entity | None, flown: Sequence[Controls]
    ) -> tuple[Dynamics, States]:
        """The dynamics, and the craft's state in their terms. `flown` are its latest controls."""
        lab, craft, now = self._lab, self._lab.craft, world.snapshot()
        body, weight = world.get(craft, Body), world.find(craft, Weight)
        gear = copy(world.find(craft, Gear) or NO_GEAR)
        fall_limit = weight.fall_limit if weight else inf
        rightmost = world.resource(Bounds).width - body.width
        tether = None if carried is None else self._measure_tether(now, carried)

        lab.load(now, ghost=True)
        clear_away(lab.world, [*self._findings.fields, *self._findings.jolts])
        clear_away(lab.world, [] if carried is None else [carried])
        if fuel := lab.world.find(craft, Fuel):
            fuel.level = fuel.capacity
        lab.put(min(max(body.x, 2), rightmost - 2), body.y - 2, body.vx, body.vy)
        alone = lab.world.snapshot()
        sky = np.array(lab.pushes([lab.mote()], [SKY])[0])

        # A step keeps a share of the speed, so each of these is a push times that share.
        idle = self._probe(alone)
        speeds = np.array(SPEEDS) * [1, min(1, fall_limit / 100)]
        gains = np.array([self._probe(alone, *speed)[:2] for speed in speeds.tolist()]) - idle[:2]
        terms = np.column_stack([speeds / STEP, air_terms(speeds.T).T])
        fit = np.linalg.lstsq(terms, gains, rcond=None)[0]
        share = np.maximum(fit[:2].diagonal(), 1e-3)
        on_legs = self._probe(alone, *SPEEDS[-2], gear=1)[0] / (
            self._probe(alone, *SPEEDS[-2])[0] or 1
        )
        answers = np.array([self._probe(alone, controls=stick) - idle for stick in STICKS])
        answers[:, :2] /= share
        kept = (share[:, None] * [1, on_legs]) ** (1 / STEP)
        lift = fit[2:].T / share[:, None]

        best = max(
            WIRINGS, key=lambda it: (answers[it, AXES] * SIGNS).clip(0, ENOUGH).round().sum()
        )
        pushes = np.maximum(answers[best, AXES] * SIGNS, 0).reshape(2, 2)
        left, right, up, down = (STICKS[n] for n in best)
        lag = None
        pending: Floats = np.zeros(0)
        if pushes[1].max() < NO_ANSWER:
            lag, pushes[1], pending = self._measure_lag(alone)
            kept[1] = 1.0
        dynamics = Dynamics(
            width=body.width,
            height=body.height,
            rightmost=rightmost,
            gear=gear,
            fall_limit=fall_limit,
            sticks=((left, right), (up, down)),
            pushes=pushes,
            astray=answers[best, AXES[::-1]].reshape(2, 2),
            burns=answers[best, 2].reshape(2, 2),
            idle_burn=idle[2],
            kept=kept,
            bias=(idle[:2] - sky) / share,
            aerodynamics=lift if np.abs(lift).max() > 1e-4 and not lag else None,
            lean=self._lean,
            lag=lag,
            tether=tether,
        )

        lean: Floats = np.zeros(1)
        for held in flown if self._lean.allowed < 1 else ():
            lean = dynamics.lean_after(lean, np.array(held.x), STEP)
        standing, tank = world.find(craft, Standing), world.find(craft, Fuel)
        moving = world.get(standing.deck, Body) if standing else body
        load = world.get(tether.thing, Body) if tether else None
        return dynamics, States(
            place=np.array([[body.x], [body.y]]),
            speed=np.array([[moving.vx], [moving.vy]]),
            gear=np.array([gear.position]),
            gear_wanted=np.array([gear.wanted]),
            faces_left=np.array([body.faces_left]),
            fuel=np.array([tank.level if tank else 1e6]),
            lean=lean,
            pending=pending[:, None],
            load=np.array([load.x, load.y, load.vx, load.vy] if load else []).reshape(-1, 1),
        )

    def _probe(
        self,
        alone: Snapshot,
        vx: float = 0,
        vy: float = 0,
        gear: float = 0,
        controls: Controls = HANDS_OFF,
    ) -> Floats:
        """After one step: the speed on each axis and the fuel burned, all divided by a step."""
        lab = self._lab
        lab.load(alone)
        lab.put(lab.body.x, lab.body.y, vx, vy, gear)
        lab.step(1, controls)
        fuel = lab.world.find(lab.craft, Fuel)
        after: Floats = np.array(
            [lab.body.vx, lab.body.vy, fuel.capacity - fuel.level if fuel else 0]
        )
        return after / STEP

    def _measure_lag(self, alone: Snapshot) -> tuple[Lag | None, float, Floats]:
        """The lag, the push that it delays, and the pushes that are still to come."""
        free = self._climb(alone, [HANDS_OFF] * LAG_BEATS)
        if (air := round(self._lab.body.y / SAME_AIR)) not in self._lags:
            up, down = (
                np.diff(self._climb(alone, [stick] + [HANDS_OFF] * (LAG_BEATS - 1)) - free)
                for stick in STICKS[2:]
            )
            gains = max(-up, down, key=np.sum)
            if gains.sum() < FAINT:
                return None, 0.0, np.zeros(0)
            least, most = (self._climb(alone, [stick] * 2 * LAG_BEATS)[-1] for stick in STICKS[2:])
            lag = Lag(shares=gains / gains.sum(), speeds=(least, most))
            self._lags[air] = lag, gains.sum() / BEAT_SECONDS
        return *self._lags[air], np.diff(free) / BEAT_SECONDS

    def _climb(self, alone: Snapshot, beats: list[Controls]) -> Floats:
        """The vertical speed now and after each beat, with the craft kept at its height."""
        lab = self._lab
        lab.load(alone)
        y, speeds = lab.body.y, [lab.body.vy]
        for controls in beats:
            lab.step(BEAT, controls)
            speeds.append(lab.body.vy)
            lab.body.y = y
        return np.array(speeds)

    def _measure_tether(self, now: Snapshot, thing: Entity) -> Tether | None:
        """Let the thing fall from far below the craft, and see how it is pulled back."""
        lab = self._lab
        lab.load(now, ghost=True)
        lab.world.remove(thing, Mask)
        body, load = lab.body, lab.world.get(thing, Body)
        lab.put(body.x, -2 * FAR_BELOW)
        jump(load, middle(body) - load.width / 2, -FAR_BELOW)
        load.vx, load.vy = 0.0, FALLING
        lab.step()
        hanging = load.x - body.x, load.y - body.y
        share = (body.y + 2 * FAR_BELOW) / (FAR_BELOW - hanging[1] + FALLING * STEP)
        if not (body.height < hanging[1] < FAR_BELOW - 1 and 0 < share < 1):
            return None
        length = hanging[1] - body.height
        return Tether(thing=thing, hanging=hanging, height=load.height, length=length, share=share)

    def _measure_lean(self, start: World) -> Lean:
        """Land with the side stick held ever less far over, and then let go of ever earlier."""
        now, shares = start.snapshot(), (1.0, 0.5, 0.25, 0.12)
        allowed = next((share for share in shares if self._lands(now, share, 0)), 1.0)
        if allowed == 1:
            return Lean()
        waits = range(BEAT // 3, steps(1.5), BEAT // 3)
        wait = next((wait for wait in waits if self._lands(now, 1, wait)), waits[-1])
        return Lean(allowed=allowed, rate=(1 - allowed) / (wait * STEP))

    def _lands(self, start: Snapshot, share: float, let_go: int) -> bool:
        lab, held = self._lab, Controls(x=round(share * FULL))
        lab.load(start)
        if not (standing := lab.world.find(lab.craft, Standing)):
            return True
        deck, gear = lab.world.get(standing.deck, Body), lab.world.find(lab.craft, Gear)
        lab.world.remove(lab.craft, Mask)
        lab.put(lab.body.x, lab.body.y - 10)
        lab.hold(steps(0.7), held)
        lab.hold(let_go)
        x = middle(deck) - lab.body.width / 2
        lab.put(x, deck.y - lab.body.height - 0.5, deck.vx, deck.vy + (gear or NO_GEAR).soft / 2)
        lab.step(1, HANDS_OFF if let_go else held)
        return not lab.world.find(lab.craft, Wreck)
