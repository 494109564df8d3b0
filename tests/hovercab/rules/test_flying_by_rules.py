"""What `when` lines do in a flight."""

import pytest

from components.events import Crashed, Earned, LimitMet, Said, Sounded, TookOff
from components.flight import Body, Controls, Fuel, Thrusters
from components.hazards import Deadly, Swing
from components.labels import Hidden, Label
from components.loads import Tow
from components.mask import Mask
from components.places import Sea
from components.resources import Air, Gravity, Wind
from components.riders import Coming, Riding, Waiting
from components.rules import CounterIs, RuleState, RuleTrace, Spawned
from components.states import Standing
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from hovercab.play.warnings import warnings_about
from systems.rules.limits import LIMITS
from systems.rules.names import counter
from tests.helpers import library_of, shift_of

PADS = "pad 1 40 300 100 as home\npad 2 490 180 100 as far\nriders 1>2 2>up\n"
REST, UP = Controls(), Controls(y=-100)


class Trial(Flight):
    """A flight between two labelled pads. The cab's corner starts at 74, 284."""

    def __init__(self, text, library=None):
        super().__init__(read_shift(PADS + text, library) if library else shift_of(PADS + text))
        self.events = []

    def run(self, seconds, controls=REST):
        for _ in range(round(seconds * 120)):
            self.events += self.step(controls)
        return self

    def count(self, name="n"):
        return counter(self.world, name)

    def named(self, label):
        return [thing for thing, (it,) in self.world.query(Label) if it.name == label]

    def part(self, label, kind=Body):
        return self.world.get(self.craft if label == "craft" else self.named(label)[0], kind)

    def is_hidden(self, label):
        return self.world.find(self.named(label)[0], Hidden) is not None

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def test_the_manuals_first_example():
    flight = Trial(
        "block steel 200 300 100 10 as bridge hidden\n"
        "spawn zone 50 200 as z Body.width=80 Body.height=60\n"
        "when Entered z once do show bridge then pay 500\n"
        "when every 5 do count n 1\n"
        "when TookOff if n > 2 do set craft Thrusters.up=330 then wait 3 then hide bridge\n"
    )
    assert flight.run(15).count() == 3
    flight.run(1, UP)
    assert flight.part("craft", Thrusters).up == 330
    assert (flight.savings.cents, flight.is_hidden("bridge")) == (500, False)
    assert not flight.run(1.9).is_hidden("bridge")
    assert flight.run(0.2).is_hidden("bridge")


@pytest.mark.parametrize(
    ("trigger", "steps"),
    [("start", [1]), ("after 0", [1]), ("after 0,5", [60]), ("every 0.33", [40, 79, 119])],
)
def test_timers_fire_on_their_step(trigger, steps):
    report = fly(Trial(f"when {trigger} do pay 1"), [REST] * 120)
    assert [it["step"] for it in report["events"] if it["type"] == "Earned"] == steps


def test_once_is_used_up_only_when_the_tests_hold():
    flight = Trial("when every 1 do count n\nwhen every 1 if n >= 3 once do count m n").run(6)
    assert flight.count("m") == 3


def test_each_firing_waits_by_itself():
    assert Trial("when every 1 do wait 2.5 then count n").run(6).count() == 3


@pytest.mark.parametrize(
    "line",
    [
        "block brick 60 230 60 10",
        "oval rock 60 220 60 20",
        "poly ice 60 240 120 240 90 220",
        "beam 60 240 120 240",
        "pad 3 60 235 60",
        "fuel 60 235 60 50",
        "lift 3 60 235 60 230 4",
        "mover van 60 200 60 10 0 5 4",
        "spawn door 84 180",
    ],
)
def test_what_is_hidden_is_not_solid(line):
    def crashes(more):
        return bool(Trial(f"{line} as it {more}").run(2, UP).of(Crashed))

    assert crashes("")
    assert not crashes("hidden")
    assert crashes("hidden\nwhen start do show it")
    assert crashes("hidden\nwhen start do toggle it")
    assert not crashes("\nwhen TookOff do hide it")
    assert not crashes("\nwhen start do remove it then show it")
    assert not crashes("\nwhen start do move it 200 0")


def test_a_signs_label_comes_first_and_its_text_stays_text():
    shift = shift_of(
        PADS + "sign red 1 50 90 20 as ever hidden\nsign AS s hidden red 1 80 90 20 as #1"
    )
    assert [(it.text, it.label, it.hidden) for it in (*shift.scenery, *shift.props)] == [
        ("as ever hidden", None, False),
        ("as #1", "s", True),
    ]


def test_a_cab_falls_from_a_hidden_pad_and_the_next_starts_on_another():
    flight = Trial("when after 0.5 do hide home").run(5)
    assert [type(it) for it in flight.events[:2]] == [TookOff, Crashed]
    assert flight.part("craft", Standing).deck == flight.pads[2]


@pytest.mark.parametrize("action", ["hide", "remove"])
def test_with_no_pad_left_the_start_pad_comes_back(action):
    flight = Trial(f"when start do {action} home far").run(5)
    assert (flight.phase, flight.is_hidden("home")) == ("playing", False)


@pytest.mark.parametrize("when", [0.5, 1.5])
def test_a_rider_waits_for_their_pad(when):
    flight = Trial(f"start 2\nwhen after {when} do hide home then wait 2 then show home").run(2)
    assert (len(flight.world.query(Coming)), len(flight.world.query(Waiting))) == (1, 0)
    assert flight.run(2).world.query(Waiting)


def test_a_rider_asks_for_a_hidden_pad_and_walks_off_one():
    flight = Trial(
        "when start do hide far\n"
        "when Boarded once do wait 1 then show far then teleport 520 162\n"
        "when Paid far do hide far then wait 0.1 then show far then teleport 520 162\n"
        "when Boarded if riders = 1 do count n"
    ).run(12)
    assert flight.count() == 2
    assert flight.world.query(Riding)


def test_new_cabs_start_on_the_lowest_pad_that_is_there():
    assert shift_of("pad 1 40 300 99 as a hidden\npad 2 490 180 99\nriders 1>up").start == 2


def test_what_is_set_on_a_craft_outlasts_it_but_its_fuel_does_not():
    flight = Trial("when start do set craft Thrusters.up=330 Fuel.level=7 then wait 1 then crash")
    assert flight.run(0.5).part("craft", Fuel).level == 7
    assert flight.run(3).part("craft", Thrusters).up == 330
    assert flight.part("craft", Fuel).level == 100
    assert Trial("").part("craft", Thrusters).up != 330


def test_the_world_is_set_and_steps_stay_in_range():
    world = (
        Trial(
            "when start do set world Gravity.factor=0,5 Wind.steady=-30 Sea.surface=390\n"
            "when every 0.1 do set world Air.thickness+=0.1 sea.surface -= 1"
        )
        .run(1)
        .world
    )
    assert (world.resource(Gravity).factor, world.resource(Wind).steady) == (0.5, -30)
    assert world.resource(Air).thickness == 0.5
    assert [sea.surface for _, (sea,) in world.query(Sea)] == [380]


def test_set_adds_and_drops_components_of_a_hidden_thing():
    flight = Trial(
        "mover van 200 100 30 10 50 0 4 as m hidden\nblock rock 300 100 9 9 as b\n"
        "when start do set m -Deadly Swing.dx=80 then set b Swing.dy=40 Swing.seconds=2\n"
        "when after 2 do show m"
    )
    assert flight.run(1).is_hidden("m")
    assert flight.part("b").y == pytest.approx(140, abs=0.1)
    assert flight.run(1).part("m").x == pytest.approx(280)
    assert flight.part("m").previous_x == pytest.approx(280)
    assert not flight.world.query(Deadly)


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("lift 3 200 100 40 300 4 as it", "Swing.seconds=9"),
        ("spawn ferry 200 100 as it", "Ferry.speed=90"),
    ],
)
def test_a_new_pace_makes_nothing_leap(line, change):
    flight = Trial(f"{line}\nwhen after 1.5 do set it {change}").run(1.4)
    for _ in range(30):
        body = flight.run(1 / 120).part("it")
        assert abs(body.x - body.previous_x) + abs(body.y - body.previous_y) < 2


def test_a_resized_thing_is_solid_as_far_as_it_reaches():
    flight = Trial("oval rock 0 220 40 20 as o\nwhen start do set o Body.width=160")
    assert flight.run(1.5, UP).of(Crashed)
    assert flight.part("o", Mask).pixels.width == 160


@pytest.mark.parametrize("craft", ["cab", "leaner"])
def test_a_resized_craft_stays_on_its_feet_and_lands(craft):
    flight = Trial(f"craft {craft}\nwhen start do set craft Body.width=16 Body.height=8")
    flight.run(0.1).run(0.2, UP).run(2)
    assert (flight.phase, flight.part("craft").y) == ("playing", 292)


def test_speed_given_to_a_standing_cab_throws_it():
    assert Trial("when start do set craft Body.vy=-100").run(0.5).part("craft").y < 260


def test_a_moved_pad_takes_the_cab_along_at_once_or_in_time():
    flight = Trial("when start do move home 10 -10 then move home to 150 250 in 1").run(0.5)
    assert flight.part("craft").x == pytest.approx(134)
    flight.run(1)
    assert (flight.part("craft").x, flight.part("home").vx) == (pytest.approx(184), 0)


def test_a_moved_lift_keeps_its_new_way():
    flight = Trial("lift 3 200 100 40 300 4 as it\nwhen after 1 do move it by 50 -20").run(4)
    assert (flight.part("it").x, flight.part("it", Swing).home_y) == (250, 80)


def test_zones_are_entered_and_left_by_leaps_and_crashes():
    flight = Trial(
        "spawn zone 300 100 as z\nwhen Left z do count n\n"
        "when start do teleport 310 120 then wait 0.1 then teleport 200 100 then wait 0.1 "
        "then teleport 310 120 then wait 0.1 then crash"
    )
    events = fly(flight, [REST] * 60)["events"]
    assert [(it["type"], it["step"]) for it in events if it.get("label") == "z"] == [
        ("Entered", 1), ("Left", 13), ("Entered", 25), ("Left", 37),
    ]  # fmt: skip
    assert flight.count() == 2


def test_a_thin_zone_is_not_missed():
    flight = Trial(
        "spawn zone 0 200 as z Body.width=200 Body.height=0.5\nwhen Entered z do count n\n"
        "when start do set craft Body.vy=-900"
    )
    assert flight.run(0.2).count() == 1


def test_a_load_comes_along_through_a_teleport():
    flight = Trial(
        "spawn crate 300 200 as c\n"
        "when start do teleport 295 170 then wait 0.05 then teleport 100 100"
    )
    assert flight.run(0.1).part("c", Tow).craft == flight.craft
    assert abs(flight.part("c").x - flight.part("craft").x) < 20


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("Pressed b", 1), ("Pressed", 1), ("Pressed far", 0), ("Touched b", 1), ("Touched wall", 1),
        ("Crashed wall", 1), ("Crashed b", 0), ("TookOff home", 1), ("TookOff far", 0),
        ("TookOff craft", 1), ("Touched home", 1), ("Entered b", 1), ("Crashed if speed > 50", 1),
        ("TookOff if speed > 50", 0), ("Crashed if fuel < 100", 1), ("Crashed if aboard > 0", 0),
    ],
)  # fmt: skip
def test_events_name_their_things(trigger, times):
    flight = Trial(
        f"spawn button 83 250 as b\nblock rock 0 200 200 9 as wall\nwhen {trigger} do count n"
    )
    assert flight.run(0.1).run(2, UP).count() == times


def test_a_button_that_a_rule_waits_for_needs_no_door():
    assert not warnings_about(Trial("spawn button 83 250 as b\nwhen Pressed b do pay 1"))
    assert not warnings_about(Trial("spawn button 83 250\nwhen Pressed do pay 1"))
    assert warnings_about(Trial("spawn button 83 250\nwhen TookOff do pay 1"))


def test_a_thing_that_a_rule_sets_going_is_not_idle():
    fan = "spawn fan 300 250 as f Field.dx=0\nwhen after 1 do "
    assert warnings_about(Trial(fan + "hide f"))
    assert not warnings_about(Trial(fan + "set f Field.dx=90"))


def test_a_thing_can_be_mounted_on_a_labelled_lift():
    flight = Trial("lift 3 200 100 40 300 4 as it\nspawn button 200 80 as b Mounted.on=it").run(2)
    assert flight.part("b").y == pytest.approx(280)


def test_a_charge_stops_at_an_empty_purse():
    assert Trial("when start do pay 300 then pay -100").run(0.1).savings.cents == 200
    assert Trial("when start do pay -100").run(0.1).savings.cents == 0


def test_say_and_sound_become_events():
    flight = Trial('when start do say "Now, and then # 9" then say Don\'t! then sound refuel # hm')
    assert [it.text for it in flight.run(0.1).of(Said)] == ["Now, and then # 9", "Don't!"]
    assert [it.sound for it in flight.of(Sounded)] == ["refuel"]


def test_a_sent_event_is_heard_once_in_the_same_step_and_is_reported():
    flight = Trial(
        "when TookOff do send Alarm far then send FuelLow\n"
        "when ALARM far do pay 1\nwhen alarm home do pay 2\nwhen FuelLow do pay 4"
    )
    events = [(it["step"], it["type"]) for it in fly(flight, [UP] * 9)["events"]]
    assert events == [(1, "TookOff"), (1, "Earned"), (1, "Earned"), (2, "Alarm"), (2, "FuelLow")]
    assert flight.savings.cents == 5


def test_spawned_things_share_a_label_and_it_is_the_one_that_was_touched():
    flight = Trial(
        "when start do spawn button 83 250 as coin then spawn button 300 250 as coin\n"
        "when Touched coin do remove it then pay 10"
    ).run(1, UP)
    assert (flight.savings.cents, len(flight.named("coin"))) == (10, 1)


def test_chance_is_fair_and_repeats():
    text = "when every 0.01 if chance 25% do count n\nwhen every 0.01 if chance 1 do count m"
    first, second = Trial(text).run(10), Trial(text).run(10)
    assert 200 < first.count() == second.count() < 300
    assert first.count("m") == 1000


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("when start do send A\nwhen A do send A", "loop"),
        ("when every 0.1 do send A\nwhen A do send B then send B\nwhen B do send A", "loop"),
        ("when TookOff do send TookOff", "loop"),
        ("when start do teleport 200 200\nwhen Teleported do teleport 200 200", "loop"),
        ("when start do send A\nwhen A do wait 0 then send A then send A", "work"),
        ("when every 0.001 do wait 999 then pay 1\n" * 20, "waits"),
        ("when every 0.001 do spawn button 300 300", "things"),
        ("when start do count n\nwhen every 0.01 do count n n", "counter"),
    ],
)
def test_a_runaway_is_held_and_told_once(text, limit):
    flight = Trial(text).run(0.1, UP).run(2)
    told = [(it.limit, it.line) for it in flight.of(LimitMet)]
    assert {it for it, _ in told} == {limit}
    assert len(told) == 1 or "999" in text
    assert len(told) == len(set(told))
    assert len(flight.world.query(Spawned)) <= LIMITS["things"]
    assert len(flight.world.resource(RuleState).pending) <= LIMITS["waits"]


def test_too_much_work_in_a_step_switches_rules_off():
    flight = Trial(("when every 0.001 do count n" + " then count m" * 49 + "\n") * 51).run(0.05)
    assert [it.limit for it in flight.of(LimitMet)] == ["work"]
    assert flight.count() == 300


def test_the_events_that_rules_cause_come_to_an_end(monkeypatch):
    monkeypatch.setitem(LIMITS, "events", 10)
    flight = Trial("when every 0.01 do pay 1").run(0.5)
    assert (flight.savings.cents, [it.limit for it in flight.of(LimitMet)]) == (10, ["events"])


def test_what_falls_out_of_the_field_makes_room():
    flight = Trial("when every 0.02 do spawn button 300 390 Momentum Body.vy=900").run(6)
    assert not flight.of(LimitMet)


def test_a_snapshot_holds_all_that_rules_remember():
    flight = Trial(
        "oval rock 200 100 40 20 as o\nspawn zone 60 250 as z\n"
        "when every 0.1 if chance 0.5 do toggle o then wait 0.35 then pay 3\n"
        "when every 0.25 do set o Body.width+=3 then move o 2 0 in 0.2 then spawn shot 300 99\n"
        "when Left z once do send Out\nwhen Out do set craft Thrusters.up+=9"
    ).run(0.5)
    saved = flight.world.snapshot()
    first = fly(flight, [UP] * 120), flight.world.snapshot()
    flight.world.restore(saved)
    assert fly(flight, [UP] * 120) == first[0]
    for entity, parts in flight.world.snapshot().entities.items():
        assert {type(it): it for it in parts} == {type(it): it for it in first[1].entities[entity]}


def test_a_trace_says_which_test_failed():
    flight = Trial("when every 1 if fuel > 0 and n = 0 do count n")
    flight.world.set(trace := RuleTrace())
    flight.run(2)
    assert [(it.step, it.firing.rule.line, it.failed) for it in trace.trials] == [
        (120, 4, None),
        (240, 4, CounterIs(name="n", op="=", value=0)),
    ]


BLUEPRINTS = {
    "blueprints/coin.toml": 'rules = """\n'
    'when Touched do remove self then wait 0.1 then pay 5\n"""\n'
    "[Body]\nwidth = 10\nheight = 10",
    "blueprints/gold.toml": 'extends = "coin"\nrules = ["when start do count n"]',
    "blueprints/dud.toml": 'extends = "coin"\nwithout = ["rules"]',
    "blueprints/bug.toml": 'rules = "when Stomped self do pay 7"\n'
    "[Body]\nwidth = 40\nheight = 9\n[Stompable]",
    "blueprints/hot.toml": 'extends = "cab"\nrules = ["when every 1 do set self Fuel.level-=10"]',
    "blueprints/twin.toml": 'rules = "when start do spawn twin 1 0 from self then spawn twin 0 1"',
    "blueprints/blink.toml": 'rules = "when every 1 do hide self then wait 0.5 then show self"',
}


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return library_of(tmp_path_factory.mktemp("mod"), BLUEPRINTS)


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("spawn coin 85 250\nspawn gold 85 230 Body.width=12\n"
         "spawn coin 300 250\nspawn dud 85 260", 10),
        ("when start do spawn gold 85 250", 5),
        ("spawn hail 85 240 Body.width=9 Body.height=1 Spawner.sends=coin "
         "Spawner.ahead=0.9 Spawner.seconds=1 Spawner.rest=9", 5),
    ],
)  # fmt: skip
def test_each_thing_has_its_blueprints_rules(mod, text, cents):
    assert sum(it.cents for it in Trial(text, mod).run(1.3, UP).of(Earned)) == cents


def test_a_thing_answers_the_event_that_removed_it(mod):
    assert Trial("spawn bug 300 200\nwhen start do teleport 304 170", mod).run(1).savings.cents == 7


def test_a_craft_carries_rules(mod):
    assert Trial("craft hot", mod).run(3).part("craft", Fuel).level == 70


def test_a_hidden_things_clock_stands_still_but_its_wait_goes_on(mod):
    flight = Trial("spawn blink 9 99 as b", mod)
    assert [flight.run(0.4).is_hidden("b") for _ in range(7)] == [0, 0, 1, 0, 0, 0, 1]


def test_a_blueprint_that_spawns_itself_is_held(mod):
    assert [it.limit for it in Trial("spawn twin 9 99", mod).run(0.2).of(LimitMet)] == ["things"]
