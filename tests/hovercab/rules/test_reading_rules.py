"""How `when` lines are read and written, and what their mistakes are told."""

import re
from random import Random

import pytest

from components.events import Earned
from components.flight import Body, Controls
from hovercab.cli.main import main
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.rules.reader import read_rule
from hovercab.loading.rules.writer import write_rule
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import LIBRARY, ROOT, TWO_PADS, library_of, shift_of, write_mod
from tools.random_rules import THINGS, random_rule, random_shift

BASE = TWO_PADS + "block rock 200 100 40 40 as wall\nspawn button 300 100 as lever\n"
MANUAL = (ROOT / "docs" / "when.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


def mistakes(text, library=LIBRARY):
    with pytest.raises(ContentError) as error:
        read_shift(text, library)
    return error.value.mistakes


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("WHEN Every 1,5 IF N>2 ONCE DO Pay −5", "when every 1.5 if n > 2 once do pay -5"),
        ("\twhen  start,  do\thide A, B; then crash# no", "when start do hide a b then crash"),
        (
            "when start once if n==1 and m≠n do count N",
            "when start if n = 1 and m != n once do count n 1",
        ),
        ("when start if chance 12,5 % do crash", "when start if chance 0.125 do crash"),
        (
            "when start do set Craft thrusters.UP = 330,5",
            "when start do set craft Thrusters.up=330.5",
        ),
        (
            "when start do set a Ferry.path=[80,0], [80,-9] -deadly",
            "when start do set a Ferry.path=80 0 80 -9 -Deadly",
        ),
        (
            "when start do set a Ferry.path=80,0 80,-9 -Deadly Swing.dx+=2",
            "when start do set a Ferry.path=80 0 80 -9 -Deadly Swing.dx+=2",
        ),
        (
            "when start do say Pier #9 Then crash # then pay 1",
            'when start do say "Pier #9" then crash',
        ),
        (
            "when start do say “a then b” then say 'c # d'",
            'when start do say "a then b" then say "c # d"',
        ),
        ('when start do say He said "no" to me', 'when start do say «He said "no" to me»'),
        ("when start do say 'Tis thence", 'when start do say "\'Tis thence"'),
    ],
)
def test_a_rule_is_read_as_people_type_it(typed, plain):
    written = write_rule(read_rule(typed, LIBRARY))
    assert written == plain


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("wehn start do crash", "did you mean `when`?"),
        ("when", "the trigger is missing"),
        ("when strat do crash", "did you mean `start`?"),
        ("when evry 5 do crash", "did you mean `every`?"),
        ("when TookOf do crash", "did you mean `TookOff`?"),
        ("when Pressed levr do crash", "did you mean `lever`?"),
        ("when Landed 2 do crash", "`as p2`"),
        ("when every 0 do crash", "SECONDS in `every SECONDS` is wrong"),
        ("when after do crash", "too few values: write `after SECONDS`"),
        ("when after 5s do crash", "must be a number"),
        ("when start crash", "`do` is missing"),
        ("when TookOff pay 5", "`do` is missing"),
        ("when start then crash", "`do` is missing"),
        ("when start onse do crash", "did you mean `once`?"),
        ("when TookOff onse do crash", "`once`"),
        ("when start do", "the action is missing"),
        ("when start do pay 1.000", "write `1000` or `1.0000`"),
        ("when start do shwo wall", "did you mean `show`?"),
        ("when start do show wal", "did you mean `wall`?"),
        ("when start do show wall pay 5", "put `then` between two actions"),
        ("when start do pay 5 and crash", "put `then` between two actions"),
        ("when start do pay 5 thne crash", "did you mean `then`?"),
        ("when start do hide wall thne crash", "did you mean `then`?"),
        ("when start do crash once", "comes before `do`"),
        ("when start do pay 1,000", "ambiguous"),
        ("when start do pay lots", "unknown counter `lots`"),
        ("when start do wait -1 then crash", "is wrong"),
        ("when start if feul < 5 do crash", "did you mean `fuel`?"),
        ("when start if chanse 0.5 do crash", "did you mean `chance`?"),
        ("when start if chance 30 do crash", "did you mean `30%`?"),
        ("when start if fuel 5 do crash", "<"),
        ("when start if fuel < 5 or speed > 9 do crash", "write two rules"),
        ("when start if lapz > 1 do count laps", "did you mean `laps`?"),
        ("when start do count fuel 1", "another name"),
        ("when start do hide craft", "the craft stays"),
        ("when start do move world 1 1", "can only be `set`"),
        ("when start do hide self", "blueprint"),
        ("when start do hide it", "event"),
        ("when start do set craft Thruster.up=1", "did you mean `Thrusters`?"),
        ("when start do set craft Thrusters.upp=1", "did you mean `up`?"),
        ("when start do set craft up=1", "did you mean `Thrusters.up`?"),
        ("when start do set craft Thrusters.up=9999", "`Thrusters.up` is wrong"),
        ("when start do set craft Thrusters.up", "has no value"),
        ("when start do set craft Thrusters.load=1", "unknown field"),
        ("when start do set craft Fuel.level=-1", "`Fuel.level` is wrong"),
        ("when start do set craft Gear.soft=900", "`soft` is more than `hard`"),
        ("when start do set craft Body.width=900", "too large"),
        ("when start do set craft Body.x=9", "`move LABEL to X Y`"),
        ("when start do set craft -Fuel", "cannot add or drop"),
        ("when start do set craft -Momentum", "needs Momentum"),
        ("when start do set craft Portal", "a craft cannot have Portal"),
        ("when start do set craft Gravity.factor=1", "belongs to the world"),
        ("when start do set world Fuel.low=1", "the world has no Fuel"),
        ("when start do set world Gravity.factor=110", "`Gravity.factor` is wrong"),
        ("when start do set wall Swing.dx=9", "give `Swing.seconds` too"),
        ("when start do set wall Swing.dx=9000 Swing.seconds=1", "too fast"),
        ("when start do set wall Thrusters.up=9", "it has no Thrusters"),
        ("when start do set lever Switch.doors=wall", "which has no Door"),
        ("when start do set wall Spawner.sends=shott", "did you mean `shot`?"),
        ("when start do spawn crat 1 1", "did you mean `crate`?"),
        ("when start do sound refeul", "did you mean `refuel`?"),
        ("when start do send Landed", "cannot send Landed"),
        ("when start do teleport 900 100", "out of the field"),
        ('when start do say "a then b', "no closing quote"),
        ("when start do say " + "a" * 201, "is wrong"),
        ("when start do crash" + " then crash" * 50, "the limit is 50"),
        ("block rock 1 50 9 9 as wall", "given twice"),
        ("block rock 1 50 9 9 hidden", "needs a label"),
        ("block rock 1 50 9 9 as", "needs a label"),
        ("pad 3 200 300 50 as p hiden", "did you mean `hidden`?"),
        ("when start do hide s\nsign red 9 50 90 20 OPEN as s", "`sign as s COLOUR"),
        ("spawn door 9 50 as world\nwhen start do crash", "another label"),
        ("pad 3 200 300 50 as p hidden\nstart 3", "that pad is hidden"),
        (
            "when start do send Bell then count n 1 1\nwhen Bell if nn > 1 do crash",
            "too many values",
        ),
        ("when start do say Well, then we go", "in quotes"),
        ("block rock 1 1 1 1 hidden as q", "as LABEL hidden"),
    ],
)
def test_a_mistake_gets_one_message_with_its_line(line, told):
    [mistake] = mistakes(BASE + line)
    assert mistake.line == 6
    assert told in mistake.message


def test_a_counter_that_nothing_counts_is_0_and_is_warned_of():
    [warning] = shift_of(BASE + "when start if n = 0 do crash").warnings
    assert (warning.line, warning.warning) == (6, True)


def test_labels_of_a_shift_without_rules_may_be_any_word():
    text = "spawn door 9 50 as hidden\nspawn door 30 50 as craft\nspawn button 60 50 as world "
    shift = shift_of(TWO_PADS + text + "Switch.doors=craft hidden")
    assert [(it.hidden, len(it.links)) for it in shift.spawns] == [(0, 0), (0, 0), (0, 2)]


def test_a_blueprints_mistake_has_its_own_file_and_line(tmp_path):
    rules = 'rules = [\n"when start do crash",\n# when\n"when start do hide %s",\n]'
    files = {"blueprints/a.toml": rules % "wal", "blueprints/b.toml": rules % "self thne crash"}
    library = library_of(tmp_path, files)
    for name in "ab":
        [mistake] = mistakes(BASE + f"when start do spawn {name} 9 50", library)
        assert (mistake.file[-6:], mistake.line) == (f"{name}.toml", 4)


def test_any_rule_is_read_back_as_it_was_written():
    dice = Random(0)
    for _ in range(300):
        rule = read_rule(random_rule(dice), LIBRARY)
        assert read_rule(write_rule(rule), LIBRARY) == rule


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_fly_and_fly_the_same_from_a_snapshot(seed):
    dice = Random(seed)
    flight = Flight(random_shift(dice, LIBRARY))
    keys = [it for _ in range(12) for it in [Controls(y=dice.choice((0, -100)))] * 30]
    fly(flight, keys[:120])
    saved, first = flight.world.snapshot(), fly(flight, keys)
    flight.world.restore(saved)
    assert fly(flight, keys) == first


def test_rules_that_never_fire_change_no_flight():
    keys = [Controls(x=40, y=-100)] * 600
    ruled = Flight(shift_of(THINGS.replace("\n", "\nwhen Cleared do crash\n")))
    plain = Flight(shift_of(THINGS))
    assert fly(ruled, keys)["cab"] == fly(plain, keys)["cab"]


def test_the_manuals_shift_flies():
    shift = shift_of(*examples("shift"))
    assert fly(Flight(shift), [Controls(y=-100)] * 120)["phase"] == "playing"
    assert shift.rules
    assert not shift.warnings


def test_the_manuals_blueprint_travels_in_a_replay(tmp_path, capsys):
    mod = write_mod(tmp_path / "mod", {"blueprints/coin.toml": examples("toml")[0]})
    (shift := tmp_path / "s.txt").write_text(
        TWO_PADS + 'when start do say "a # b" then spawn coin 85 250'
    )
    (keys := tmp_path / "k.keys").write_text("150 U")
    replay = str(tmp_path / "r.replay")
    assert (
        main(["fly", str(shift), "--keys", str(keys), "--mod", str(mod), "--record", replay]) == 0
    )
    assert main(["replay", replay, "--verify"]) == 0
    assert capsys.readouterr().out.count("with $1.00") == 2


def test_fly_tells_of_a_limit_once_and_succeeds(tmp_path, capsys):
    (shift := tmp_path / "s.txt").write_text(
        TWO_PADS + "when every 0.1 do send A\nwhen A do send A"
    )
    (keys := tmp_path / "k.keys").write_text("150 -")
    assert main(["fly", str(shift), "--keys", str(keys)]) == 0
    out, told = capsys.readouterr()
    assert (out + told).count("the limit of") == 1
    assert "s.txt:5:" in told


def test_the_manuals_python_adds_a_test_and_an_action(tmp_path):
    files = {"mod.py": examples("python")[0]}
    text = TWO_PADS + "when start if above 290 do flip craft\nwhen start if ABOVE 9 do flip craft"
    flight = Flight(read_shift(text, library_of(tmp_path, files, trusted=True)))
    flight.step(Controls())
    assert flight.world.get(flight.craft, Body).faces_left
    assert read_shift(text, library_of(tmp_path, files)).rules == ()  # unjudged, without consent
    assert len(mistakes(text)) == 2  # the words hold only in that mod


MOD_WITH_EVENTS = """
from hovercab.api import Body, Controls, Event, System, pay

class Rang(Event): pass
class Answer(Event): pass

class Ring(System):
    def process(self, world):
        for craft, _ in world.query(Controls):
            if world.clock.step == 2:
                world.emit(Rang(craft=craft))
            if world.events(Answer):
                pay(world, craft, 10)

def setup(mod):
    mod.add_system(Ring, "%s")
"""


@pytest.mark.parametrize("stage", ["input", "move", "effects"])
def test_rules_and_a_mods_systems_hear_each_other_once_in_any_stage(tmp_path, stage):
    library = library_of(tmp_path, {"mod.py": MOD_WITH_EVENTS % stage}, trusted=True)
    flight = Flight(read_shift(TWO_PADS + "when rang do pay 1 then send Answer", library))
    assert [it.cents for it in flight.world.step(9) if isinstance(it, Earned)] == [1, 10]
