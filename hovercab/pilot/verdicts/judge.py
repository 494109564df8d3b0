"""Works out why a shift is not cleared: from its layout, or from the planner's setback."""

from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from components.base import Component, Entity
from components.declarations import declared, has_role, linked, marked
from components.flight import Body, Drag, Gear, Thrusters, Weight
from components.labels import Label
from components.places import Deck, Origin, Pump, Scenery
from components.resources import Gravity, Wind
from components.shapes import Point
from components.units import NORMAL_GRAVITY, steps
from hovercab.loading.diagnostics import Diagnostic
from hovercab.loading.rules.slots import labels_in
from hovercab.pilot.goal import Goal, goal_at
from hovercab.pilot.itinerary import goal_of
from hovercab.pilot.legs import Setback
from hovercab.pilot.model.experiments import PLAIN
from hovercab.pilot.model.forecast import Contact, Sight, Sights
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.puzzles import Puzzles
from hovercab.pilot.rides import rides
from hovercab.pilot.tasks import Task, visit
from hovercab.pilot.verdicts.names import line_of, name_of
from hovercab.pilot.verdicts.obstacles import Obstacles
from hovercab.play.flight import Flight
from systems.shared.boxes import centre, holds

WATCH = range(0, steps(20), steps(0.37))  # the steps from now at which things are looked at
FATES = {  # by the cause of the crash, if there was one
    "": "a cab that lands there cannot stay until its business is done",
    "hit": "a cab that lands or waits there hits something",
    "no_gear": "a cab that lands or waits there hits something",
    "water": "a cab that waits there goes under water",
    "empty": "a cab that waits there is towed away, with an empty tank",
}


class Judge:
    """Says `cannot be flown` only where no part, rule or Python of the shift might help."""

    def __init__(self, flight: Flight) -> None:
        self._flight, self._world, self._shift = flight, flight.world, flight.shift
        world, shift = flight.world, flight.shift
        self._problem = partial(Diagnostic, file=shift.file)
        things = [world.parts(thing) for thing, _ in world.query(Origin)]
        extras = [set(map(type, parts)) - PLAIN - {Label} for parts in things]
        is_told = not (shift.code.mods or shift.all_rules)
        own = (declared(type(part)) for part in shift.craft.parts)
        # Whether all that happens in it is the going of things that take no notice of the craft.
        self.is_plain = (
            is_told
            and all("reserved" in it.roles or not it.files for it in own)
            and all(has_role([kind], "travels") for kinds in extras for kind in kinds)
        )
        self._walls_hold = is_told and not any(
            linked(parts, "leads_to")
            or has_role(kinds, "sends")
            or not all(declared(kind).files for kind in kinds)
            or (
                _is_solid(parts)
                and (has_role(kinds, "vanishes") or any(marked(parts, "path", "link")))
            )
            for parts, kinds in zip(things, extras, strict=True)
        )

    def certainties(self, survey: Survey, puzzles: Puzzles) -> list[Diagnostic]:
        """What rules out any flight, before the planner tries."""
        if all(trip.destination for trip in self._shift.trips):
            message = "cannot be flown: no rider wants to go up, so the gate never opens"
            return [self._problem(message=message, line=self._shift.lines.get("riders"), sure=True)]
        if not self._world.find(self._flight.craft, Gear) and self._shift.trips[0].destination:
            message = "the pilot found no way: the craft has no Gear to land on"
            return [self._problem(message=message, line=self._shift.lines.get("craft"))]
        if not self._walls_hold:
            return []
        now = survey.situation(self._world, (), fresh=False)
        tasks = rides(self._world, self._flight.craft, now.deck or 0, lambda *_: 0.0)
        shut = {it.thing: it for it in tasks if not puzzles.is_open(now, it)}
        # A shield gets a craft past what only harms.
        walls = [
            thing
            for thing in now.charted
            if survey.watcher.at_start[thing].contact >= Contact.WALL
            and not self._world.has_role(thing, "travels")
        ]
        now = (
            replace(now, chart=survey.chart(now.chart.poses, tuple(sorted(walls)))) if shut else now
        )
        problems = [
            self._no_way(survey, now, task) for task in shut.values() if task.thing != now.deck
        ]
        if not any(problems) and self.is_plain and not self._decks_move():
            problems = [self._too_heavy() or self._upwind(now, tasks)]
        return [
            replace(it, message=f"cannot be flown: {it.message}", sure=True)
            for it in problems
            if it
        ]

    def likeliest(self, survey: Survey, puzzles: Puzzles, setback: Setback | None) -> Diagnostic:
        """Why the flight that is in the world now came no further. A better pilot still might."""
        now = survey.situation(self._world, (), fresh=True)
        tasks = rides(self._world, self._flight.craft, now.deck or 0, lambda *_: 0.0)
        here = float(now.state.place[0, 0]), float(now.state.place[1, 0])
        setback = setback or Setback(why="no way", start=now.deck, task=tasks[0], nearest=here)
        problem = (
            None if puzzles.is_open(now, setback.task) else self._no_way(survey, now, setback.task)
        )
        problem = problem or self._setback(survey, puzzles, now, setback)
        return replace(problem, message=f"the pilot found {problem.message}")

    def _no_way(self, survey: Survey, now: Situation, task: Task) -> Diagnostic | None:
        """If the craft has no room at the goal, or the walls of its chart leave no way there."""
        sights, line = self._sights(survey, now, task.thing), line_of(self._flight, task.thing)
        box = sights[0].box if sights else self._world.get(task.thing, Body)
        place, wall, gear = (box.x + box.width / 2, box.y), None, now.craft.gear
        goals = [goal for sight in sights if (goal := goal_of(now, task, sight))]
        if task.action == "leave":
            place = place[0], box.y + box.height
            goals = goals or _anywhere(task, box, now)
        if not sights:
            reason, code = f"it is not there{self._rules_about(task.thing)}", "hidden"
        elif goals:
            ways = partial(Obstacles, self._shift, now.chart, tuple(now.state.place[:, 0]), goals)
            if ways().is_open():
                return None
            obstacles = ways(fine=True)
            inside, gap = obstacles.scenery()
            if gap:
                reason, code = f"the gap near {_words(gap)} is too narrow for the cab", "narrow"
                place, wall = gap, obstacles.line_at(gap, beside=True)
            else:
                wall = inside and (obstacles.line_at(inside, beside=False) or self._line_at(inside))
                by = f"the scenery of line {wall}" if wall else "scenery"
                reason = f"it is {'barred' if task.action == 'leave' else 'walled off'} by {by}"
                reason, code = (
                    reason + (self._rules_about(self._thing_at(inside)) if inside else ""),
                    "walled_off",
                )
        elif all(it.y > survey.watcher.sea for it in sights):
            sea = self._shift.lines.get("sea")
            reason, code = f"it is under the sea{f' of line {sea}' * bool(sea)}", "drowned"
        elif (widest := max(it.box.width for it in sights)) < gear.right_foot - gear.left_foot:
            legs = gear.right_foot - gear.left_foot
            reason, code = (
                f"it is too narrow: {widest:g} wide, and the legs need {legs:g}",
                "no_room",
            )
        else:
            reason, code = "there is no room on it for the cab to stand", "no_room"
        message = f"no way to {name_of(self._flight, task.thing)}: {reason}"
        # The usual gate has no line of its own.
        return self._problem(message=message, code=code, line=line or wall or None, place=place)

    def _setback(
        self, survey: Survey, puzzles: Puzzles, now: Situation, setback: Setback
    ) -> Diagnostic:
        task, wind, craft = setback.task, self._world.resource(Wind), now.craft
        line, arrived = line_of(self._flight, task.thing), setback.why == "no safe stay"
        place = setback.nearest[0] + craft.width / 2, setback.nearest[1] + craft.height / 2
        goals = [goal_of(now, task, sight) for sight in self._sights(survey, now, task.thing)]
        obstacles = Obstacles(self._shift, now.chart, setback.nearest, list(filter(None, goals)))
        strongest, code = max(wind.steady, wind.steady + wind.gust, key=abs), "stuck"
        if abs(strongest) >= craft.pushes[0].max() and not arrived and (strongest or not craft.lag):
            (reason, line), code = self._too_windy(strongest), "windy"
            reason = reason if strongest == wind.steady else f"in a gust, {reason}"
        elif survey.usual_pushes[1] >= craft.pushes[1, 0] and not (
            craft.lag or now.forecast.fields
        ):
            reason, code = "the main jet cannot lift the craft and its passenger", "heavy"
        elif not survey.watcher.sight(self._looks(now)[-1], task.thing):
            reason, code = f"it goes away{self._rules_about(task.thing)}", "hidden"
        elif setback.why == "no fuel":
            return self._out_of_fuel(puzzles, now, setback)
        elif in_the_way := obstacles.traffic(survey, self._looks(now), setback.nearest, task.thing):
            thing, place = in_the_way
            moves = self._world.has_role(thing, "travels")
            what = "lift" if self._world.find(thing, Deck) else "mover" if moves else "thing"
            does = "hits a cab that waits there" if arrived else "is in the way"
            reason = f"this {what} {does}, near {_words(place)}{self._rules_about(thing)}"
            line, code = line_of(self._flight, thing) or line, "traffic"
        elif arrived:
            reason = FATES.get(setback.cause, f"the cab is wrecked there ({setback.cause})")
        elif setback.cause not in FATES:
            reason = f"the cab is wrecked near {_words(place)} ({setback.cause})"
        elif task.is_a_visit and puzzles.is_open(now, task):
            reason = "it holds the gate shut, and nothing that the pilot did changed that"
        else:
            reason = f"it got stuck near {_words(place)}"
        message = f"no way to {name_of(self._flight, task.thing)}: {reason}"
        return self._problem(message=message, code=code, line=line, place=place)

    def _too_heavy(self) -> Diagnostic | None:
        world, craft, lines = self._world, self._flight.craft, self._shift.lines
        jets, gravity = world.find(craft, Thrusters), world.resource(Gravity).factor
        if not (jets and world.find(craft, Weight)) or NORMAL_GRAVITY * gravity < jets.up:
            return None
        message = (
            f"gravity ({gravity:g}) is too strong for the main jet, "
            f"which lifts against {jets.up / NORMAL_GRAVITY:g} at most"
        )
        return self._problem(
            message=message, code="heavy", line=lines.get("gravity") or lines.get("craft")
        )

    def _upwind(self, now: Situation, tasks: list[Task]) -> Diagnostic | None:
        """In a wind that never drops below the side jets, no way leads against it."""
        feels_it = self._world.find(self._flight.craft, Drag)
        wind = self._world.resource(Wind) if feels_it else Wind()
        downwind = 1 if wind.steady > 0 else -1
        if min(downwind * wind.steady, downwind * (wind.steady + wind.gust)) < self._side_jets():
            return None
        stops = [visit("land", now.deck or 0, self._flight.craft), *tasks]
        goals = (goal_of(now, it, now.forecast.sight(it.thing, now.step)) for it in stops)
        for start, stop in pairwise(filter(None, goals)):
            begins, ends = (downwind * (it.corner[0] + it.places) for it in (start, stop))
            if ends.max() < begins.min():
                reason, line = self._too_windy(wind.steady)
                where = "upwind" if wind.steady else "to one side"
                message = f"{reason}, and {name_of(self._flight, stop.thing)} lies {where}"
                place = centre(self._world.get(stop.thing, Body))
                return self._problem(message=message, code="windy", line=line, place=place)
        return None

    def _too_windy(self, wind: float) -> tuple[str, int | None]:
        """The reason, and its line."""
        side, lines = self._side_jets(), self._shift.lines
        if not side:
            return "the craft has no side jets", lines.get("craft")
        how = "stronger than" if abs(wind) > side else "as strong as"
        return f"the wind ({abs(wind):g}) is {how} the side jets ({side:g})", lines.get("wind")

    def _out_of_fuel(self, puzzles: Puzzles, now: Situation, setback: Setback) -> Diagnostic:
        start, stop = (name_of(self._flight, it) for it in (setback.start, setback.task.thing))
        between = f"{start} and {stop}"
        if start.startswith("pad ") and stop.startswith("pad "):
            between = "pads " + between.replace("pad ", "")
        pumps, craft = self._world.query(Pump), self._flight.craft
        usable = [it for it in pumps if puzzles.is_open(now, visit("land", it[0], craft))]
        if not pumps:
            reason, line = "there is no fuel pad", None
        elif not usable:
            reason, line = "there is no way to a fuel pad", line_of(self._flight, pumps[0][0])
        elif all(pump.stock < float("inf") for _, (pump,) in usable):
            reason, line = "the fuel pads hold too little", line_of(self._flight, usable[0][0])
        else:
            reason, line = "the fuel pads are too far away", None
        message = f"no way: out of fuel between {between}, and {reason}"
        place = centre(self._world.get(craft, Body))
        return self._problem(message=message, code="no_fuel", line=line, place=place)

    def _side_jets(self) -> float:
        jets = self._world.find(self._flight.craft, Thrusters)
        return jets.side if jets else 0.0

    def _decks_move(self) -> bool:
        return any(self._world.has_role(deck, "travels") for deck, _ in self._world.query(Deck))

    def _looks(self, now: Situation) -> list[Sights]:
        return [now.forecast.sample(now.step + 3 + ahead).changed for ahead in WATCH]

    def _sights(self, survey: Survey, now: Situation, thing: Entity) -> list[Sight]:
        sights = (survey.watcher.sight(look, thing) for look in self._looks(now))
        return list(dict.fromkeys(filter(None, sights)))

    def _thing_at(self, point: Point) -> Entity | None:
        things = self._world.query(Body, Origin)
        walls = (thing for thing, (body, _) in things if holds(body, *point))
        return next((it for it in walls if _is_solid(self._world.parts(it))), None)

    def _line_at(self, point: Point) -> int | None:
        thing = self._thing_at(point)
        return None if thing is None else line_of(self._flight, thing)

    def _rules_about(self, thing: Entity | None) -> str:
        """A clause that points to the rules which name a thing, if any do."""
        label = None if thing is None else self._world.find(thing, Label)
        lines = [
            str(rule.line)
            for rule in self._shift.rules
            if label and any(label.name in labels_in(it) for it in rule.actions)
        ]
        if not lines:
            return ""
        rules = (
            f"rules of lines {', '.join(lines[:6])}" if lines[1:] else f"rule of line {lines[0]}"
        )
        return f", and the pilot could not change that (see the {rules})"


def out_of_time(flight: Flight) -> Diagnostic:
    return Diagnostic(file=flight.shift.file, message="the pilot found no way: its time was up")


def _is_solid(parts: tuple[Component, ...]) -> bool:
    return any(isinstance(part, Scenery | Deck) for part in parts)


def _anywhere(task: Task, box: Body, now: Situation) -> list[Goal]:
    """The goal as it would be with nothing in the way."""
    return list(filter(None, [goal_at(task.action, task.thing, box, now.craft, None)]))


def _words(place: Point) -> str:
    return f"({place[0]:.0f}, {place[1]:.0f})"
