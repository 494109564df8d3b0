"""The systems that set rules off: by the clock as a step begins, and by events as it ends."""

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from operator import attrgetter

import esper

from components.base import Entity
from components.events import NO_CRAFT, Crashed, Event, Signal, TookOff
from components.labels import Contacts, Label
from components.players import Owner
from components.rules import CRAFT, SELF, After, Every, Firing, OnEvent, Rule, Rules, RuleState
from components.states import Standing
from components.units import steps
from systems.query import Query
from systems.rules.names import usual_crafts
from systems.rules.runner import Runner
from systems.shared.lots import ROUNDS, by_lot
from systems.shared.queries import CABS
from systems.world import World

CARRIERS = Query(Rules)
STATE = Query(RuleState)


def indexed(rules: Sequence[Rule]) -> Rules:
    """The component for these rules. With its index, a rule costs nothing until it is set off."""
    listeners: dict[str, dict[str, tuple[int, ...]]] = defaultdict(dict)
    timers: dict[tuple[float, bool], list[int]] = defaultdict(list)
    for number, rule in enumerate(rules):
        if isinstance(trigger := rule.trigger, OnEvent):
            by_label = listeners[trigger.event.lower()]
            by_label[trigger.label] = (*by_label.get(trigger.label, ()), number)
        else:
            seconds = trigger.seconds if isinstance(trigger, After | Every) else 0
            timers[seconds, isinstance(trigger, Every)].append(number)
    agenda = ((max(1, steps(seconds)), tuple(them), 1) for (seconds, _), them in timers.items())
    return Rules(rules=tuple(rules), listeners=dict(listeners), agenda=tuple(sorted(agenda)))


class FireTimers(esper.Processor):
    """Waits that are over go on, and then `start`, `after` and `every` fire."""

    serves = Rules

    def process(self, world: World) -> None:
        state, now = world.resource(RuleState), world.clock.step
        state.heard, runner = state.outbox, None
        if state.pending and state.pending[0].due <= now:
            count = bisect(state.pending, now, key=attrgetter("due"))
            over, state.pending = state.pending[:count], state.pending[count:]
            runner = Runner(world)
            for pending in over:
                runner.resume(pending)
        has_timers = False
        for carrier, (rules,) in world[CARRIERS]:
            if rules.agenda:
                rules.age, has_timers = rules.age + 1, True
                if rules.agenda[0][0] <= rules.age:
                    _fire_due(world, runner := runner or Runner(world), carrier, rules)
        if state.outbox:
            # Those that rules have heard already are only news to others, and once will do.
            for event in (*dict.fromkeys(state.heard), *state.outbox[len(state.heard) :]):
                world.emit(event)
            state.outbox = ()
        elif not (has_timers or runner):
            world.sleep(self, CARRIERS, STATE, until=state.pending[0].due if state.pending else inf)


def _fire_due(world: World, runner: Runner, carrier: Entity, rules: Rules) -> None:
    craft, others = usual_crafts(world, carrier)
    for number in _take_due(rules):
        if world.find(carrier, Rules) is rules:  # a rule may have hidden it by now
            rule = rules.rules[number]
            firing = Firing(rule=rule, number=number, carrier=carrier, craft=craft, others=others)
            runner.fire(rules, firing)


def _take_due(rules: Rules) -> list[int]:
    due: list[int] = []
    agenda, soonest = [*rules.agenda], rules.age + 1
    while agenda and agenda[0][0] < soonest:
        _, numbers, time = agenda.pop(0)
        due += numbers
        if type(every := rules.rules[numbers[0]].trigger) is Every:
            age = steps(every.seconds * (time + 1))  # so no rounding adds up
            insort(agenda, (age if age > soonest else soonest, numbers, time + 1))
    rules.agenda = tuple(agenda)
    return sorted(due)


class FireOnEvents(esper.Processor):
    """Each event of the step sets off the rules that wait for it, and so do the events of those."""

    serves = Rules

    def process(self, world: World) -> None:
        state, events = world.resource(RuleState), world.events(Event)
        heard = set(map(id, state.heard))
        new = [*state.unheard, *(event for event in events if id(event) not in heard)]
        if world[ROUNDS]:  # a `once` must not go to the first player
            cabs = [craft for craft, _ in by_lot(world, world[CABS])]
            new.sort(key=lambda it: cabs.index(it.craft) if it.craft in cabs else len(cabs))
        runner, chained, sent = Runner(world), False, 0
        while new:
            for event in new:
                _announce(world, event, runner, chained)
            seen, events = len(events), world.events(Event)
            new = [*events[seen:], *state.outbox[sent:]]
            chained, sent = True, len(state.outbox)
        state.unheard, state.heard = (), tuple(events)
        world.sleep(self, Event)


class KeepLateEvents(esper.Processor):
    """Events that a mod emits after FireOnEvents are kept for the rules of the next step."""

    serves = Rules
    wakes_for = Event

    def process(self, world: World) -> None:
        state = world.resource(RuleState)
        state.unheard, state.heard = tuple(world.events(Event)[len(state.heard) :]), ()


def _announce(world: World, event: Event, runner: Runner, chained: bool) -> None:
    name = (event.name if isinstance(event, Signal) else type(event).__name__).lower()
    # What the event has just removed still has its say: `when Stomped self`.
    things, about = list(_subjects(world, event)), {}
    carriers = [(it, rules) for it, (rules,) in world[CARRIERS] if name in rules.listeners]
    for it in things:
        if it not in world and (gone := world.last_known(it, Rules)) and name in gone.listeners:
            carriers.append((it, gone))
        if label := world.last_known(it, Label):
            about[label.name] = it
    for carrier, rules in carriers:
        by_label = rules.listeners[name]
        if event.craft not in (carrier, NO_CRAFT) and world.find(carrier, Owner):
            continue  # a craft's own rules are not set off by another craft
        craft, others = (
            usual_crafts(world, carrier) if event.craft == NO_CRAFT else (event.craft, ())
        )
        named: dict[str, Entity | None] = {"": things[0] if things else None}
        if event.craft != NO_CRAFT:
            named[CRAFT] = named[""]
        if carrier in things or carrier == event.craft:
            named[SELF] = carrier
        found = [(n, it) for key, it in (named | about).items() for n in by_label.get(key, ())]
        for number, thing in sorted(found):
            if world.last_known(carrier, Rules) is not rules:
                break  # a rule has hidden it
            rule = rules.rules[number]
            firing = Firing(
                rule=rule, number=number, carrier=carrier, craft=craft, others=others, thing=thing
            )
            runner.fire(rules, firing, chained=chained)


def _subjects(world: World, event: Event) -> Iterator[Entity]:
    """What an event is about: its own thing or deck, or else where its craft is."""
    contacts = world.find(event.craft, Contacts) or Contacts()
    if (thing := getattr(event, "thing", getattr(event, "deck", None))) is not None:
        yield thing
    elif isinstance(event, TookOff) and contacts.deck is not None:
        yield contacts.deck
    elif isinstance(event, Crashed):
        yield from contacts.touching
    elif standing := world.find(event.craft, Standing):
        yield standing.deck
