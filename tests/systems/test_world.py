import gc

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.base import Effect
from components.events import Event, FuelLow, TookOff
from components.flight import Body, Drag, Weight
from components.resources import Gravity
from components.states import Standing
from systems.flight.fall import Fall
from systems.query import Query
from systems.world import World


class Glow(Effect):
    brightness: int = 0


def entities(found):
    return [entity for entity, _ in found]


def test_a_query_gives_the_oldest_first_whatever_the_history():
    world = World()
    bodies = [world.spawn(Body()) for _ in range(40)]
    for entity in reversed(bodies):
        world.add(entity, Drag())
    assert entities(world.query(Body, Drag)) == bodies


def test_a_query_follows_every_change():
    world = World()
    a, b = world.spawn(Body()), world.spawn(Body(), Standing(deck=0))
    assert entities(world.query(Body, without=Standing)) == [a]
    world.remove(b, Standing)
    assert entities(world.query(Body, without=Standing)) == [a, b]
    world.despawn(a)
    assert entities(world.query(Body, without=Standing)) == [b]
    assert world.find(a, Body) is None


def test_worlds_live_side_by_side():
    earth, moon = World(Fall), World(Fall)
    moon.set(Gravity(factor=0))
    here, there = earth.spawn(Body(), Weight()), moon.spawn(Body(), Weight())

    for _ in range(3):
        earth.step()
        moon.step(2)

    assert earth.get(here, Body).vy > 0 == moon.get(there, Body).vy
    assert (earth.clock.step, moon.clock.step) == (3, 6)


def test_dropped_worlds_do_not_pile_up_in_esper():
    gc.collect()
    World()
    before = len(esper.list_worlds())
    for _ in range(20):
        World()
    assert len(esper.list_worlds()) <= before


def test_events_are_seen_by_kind_and_last_one_step():
    world = World()
    world.emit(TookOff(craft=1))
    world.emit(FuelLow(craft=1))

    assert world.events(FuelLow) == [FuelLow(craft=1)]
    assert world.step() == [TookOff(craft=1), FuelLow(craft=1)]
    assert world.step() == []


def test_a_snapshot_keeps_ids_and_can_be_restored_twice():
    world = World(Fall)
    gone, stone = world.spawn(Body()), world.spawn(Body(), Weight())
    world.despawn(gone)
    snapshot = world.snapshot()

    for _ in range(2):
        world.step(10)
        assert world.spawn(Body()) == stone + 1
        world.restore(snapshot)
        assert world.query(Body) == [(stone, (Body(),))]
        assert world.clock.step == 0


def test_effects_are_not_wound_back():
    world = World()
    lamp = world.spawn(glow := Glow())
    snapshot = world.snapshot()
    glow.brightness = 9
    world.restore(snapshot)

    assert snapshot.entities[lamp] == ()
    assert world.get(lamp, Glow).brightness == 9


KINDS = Body, Drag, Weight
QUESTIONS = [((Body,), ()), ((Body, Drag), ()), ((Drag,), Weight), ((Weight,), (Body, Drag))]
CHANGES = st.tuples(
    st.sampled_from(["spawn", "despawn", "add", "remove", "rebuild", "snapshot", "restore"]),
    st.integers(0, 9),
    st.lists(st.sampled_from(KINDS), unique=True),
)


@given(st.lists(CHANGES, max_size=30))
def test_after_any_changes_a_query_is_what_a_new_world_would_answer(changes):
    world = World()
    saved = world.snapshot()
    for change, number, kinds in changes:
        alive = sorted(world.snapshot().entities)[1:]
        parts = [Body(x=number) if kind is Body else kind() for kind in kinds]
        if change == "spawn":
            world.spawn(*parts)
        elif change == "snapshot":
            saved = world.snapshot()
        elif change == "restore":
            world.restore(saved)
            for entity, had in saved.entities.items():
                assert sorted(map(repr, world.parts(entity))) == sorted(map(repr, had))
        elif alive:
            arguments = {"despawn": (), "remove": kinds}.get(change, parts)
            getattr(world, change)(alive[number % len(alive)], *arguments)

        fresh = World()
        fresh.restore(world.snapshot())
        for wanted, without in QUESTIONS:
            found = world.query(*wanted, without=without)
            assert found == fresh.query(*wanted, without=without)
            assert all(part is world.get(e, type(part)) for e, parts in found for part in parts)


class Fade(esper.Processor):
    serves = Glow

    def process(self, world):
        world.emit(FuelLow(craft=1))


def test_a_system_runs_only_once_its_component_has_turned_up():
    world = World(Fade, Fall)
    thing = world.spawn(body := Body(), Weight())
    assert (world.step(), body.vy > 0) == ([], True)
    world.add(thing, Glow())
    assert len(world.step()) == 1


def test_it_runs_in_that_very_step_if_its_turn_is_still_to_come():
    class Kindle(esper.Processor):
        def process(self, world):
            world.spawn(Glow())

    assert len(World(Kindle, Fade).step()) == 1
    assert len(World(Fade, Kindle).step(2)) == 1


KINDS = {"body": Body, "drag": Drag, "weight": Weight}
CHANGES = st.tuples(
    st.integers(0, 3),
    st.sampled_from(["add", "remove", "rebuild", "ask"]),
    st.sampled_from([*KINDS]),
)


@given(st.lists(CHANGES, max_size=30))
def test_a_prepared_query_gives_what_a_search_would_whenever_it_is_first_asked(changes):
    world, dragged = World(), Query(Body, Drag, without=Weight)
    things = [world.spawn() for _ in range(4)]
    for index, change, name in [*changes, (0, "ask", "body")]:
        if change == "ask":
            held = {it: {type(part): part for part in world.parts(it)} for it in things}
            found = [it for it in things if held[it].keys() == {Body, Drag}]
            assert entities(world[dragged]) == found
            assert all(body is held[it][Body] for it, (body, _) in world[dragged])
        else:
            kind = KINDS[name]
            getattr(world, change)(things[index], kind if change == "remove" else kind())


def system_that(ran, act=lambda world: None, **conditions):
    def process(_, world):
        ran.append(world.clock.step)
        act(world)

    return type("Sleeper", (esper.Processor,), {"process": process, **conditions})


def test_a_system_runs_only_while_its_query_finds_something():
    world = World(system_that(ran := [], wakes_for=Query(Body, without=Drag)))
    world.step()
    thing = world.spawn(Body())
    world.step()
    awake = world.snapshot()
    world.add(thing, Drag())
    world.step()
    assert ran == [2]
    world.restore(awake)
    world.step()
    assert ran == [2, 3]


def test_an_event_wakes_a_later_system_for_that_step_alone():
    def take_off(world):
        if world.clock.step == 2:
            world.emit(TookOff(craft=1))

    kinds = {kind: [] for kind in (TookOff, Event, FuelLow)}
    sleepers = [system_that(ran, wakes_for=kind) for kind, ran in kinds.items()]
    World(system_that([], take_off), *sleepers).step(3)
    assert kinds == {TookOff: [2], Event: [2], FuelLow: []}


def test_a_narrowed_query_follows_what_passes_its_test():
    world, either = World(), Query(Body).where(lambda has: Drag in has or Weight in has)
    plain, dragged = world.spawn(Body()), world.spawn(Body(), Drag())
    assert entities(world[either]) == [dragged]
    world.add(plain, Weight())
    world.remove(dragged, Drag)
    assert entities(world[either]) == [plain]
    world.add(plain, body := Body())
    assert world[either][0][1][0] is body


@pytest.mark.parametrize(
    ("disturb", "wakes"),
    [
        (lambda world, thing, early: None, 10),
        (lambda world, thing, early: world.spawn(Drag()), 10),
        (lambda world, thing, early: setattr(world.get(thing, Body), "x", 1.0), 5),
        (lambda world, thing, early: world.spawn(Body()), 5),
        (lambda world, thing, early: world.despawn(thing), 5),
        (lambda world, thing, early: world.restore(early), 1),
        (lambda world, thing, early: world.emit(TookOff(craft=thing)), 5),
        (lambda world, thing, early: world.emit(FuelLow(craft=thing)), 10),
    ],
)
def test_a_system_sleeps_until_its_time_or_a_change_to_what_it_watches(disturb, wakes):
    def doze(world):
        if ran == [1, 2]:
            world.sleep(world.systems[0], Query(Body), TookOff, until=10)

    world = World(system_that(ran := [], doze))
    thing = world.spawn(Body())
    early = world.snapshot()
    world.step(4)
    disturb(world, thing, early)
    world.step(8)
    assert ran[:4] == [1, 2, wakes, wakes + 1]


def test_a_system_cannot_sleep_on_what_would_never_wake_it():
    world = World(system_that([], lambda world: world.sleep(world.systems[0], Body)))
    with pytest.raises(TypeError, match="a Query or a class of event"):
        world.step()


@pytest.mark.parametrize("first", [Query(Body), system_that([])])
def test_a_sleep_that_does_not_name_its_system_is_refused(first):
    with pytest.raises(TypeError, match="the system itself first"):
        World().sleep(first)


def test_a_system_that_is_woken_still_waits_for_what_it_serves():
    world = World(system_that(ran := [], wakes_for=Query(Body), serves=Drag))
    world.spawn(Body())
    world.step()
    world.spawn(Drag())
    world.step()
    assert ran == [2]


@pytest.mark.parametrize(
    "conditions",
    [
        {"wakes_for": (TookOff, FuelLow)},
        {"wakes_for": "Landed"},
        {"wakes_for": Body},
        {"serves": ()},
    ],
)
def test_a_condition_that_could_never_be_met_is_refused(conditions):
    with pytest.raises(TypeError, match=f"`{next(iter(conditions))}` must be one"):
        World(system_that([], **conditions))
