import gzip
import json
import shutil
from itertools import cycle, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from components.flight import Controls
from components.units import steps
from hovercab.cli.main import main
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import each_step, held_keys, load_key_script
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.assists import Assists
from hovercab.play.flight import Savings
from hovercab.play.log import LoggedFlight
from hovercab.replay.file import MOST_BYTES, load_replay, packed
from hovercab.replay.ghost import ghost_of
from hovercab.replay.playback import Playback
from hovercab.replay.recording import record, replay_of, result_of
from hovercab.replay.staging import stage
from tests.helpers import CAMPAIGN, FLIGHTS, LIBRARY, ROOT, TWO_PADS, shift_of, write_mod

SHIFT = LIBRARY.load(FLIGHTS / "next-door.txt")
CONTROLS = list(each_step(load_key_script(FLIGHTS / "next-door.cleared.keys")))
REPLAY = record(CAMPAIGN, SHIFT, CONTROLS)
CODE = """
from hovercab.api import Body, Controls, System

class Lean(System):
    def process(self, world):
        for _, (body, _) in world.query(Body, Controls):
            body.vx += 0.1

def setup(mod):
    mod.add_system(Lean, "wind")
"""


def saved(folder, replay=REPLAY, **changes):
    fields = json.loads(gzip.decompress(packed(replay))) | changes
    path = folder / "flight.replay"
    path.write_bytes(gzip.compress(json.dumps(fields).encode()))
    return path


def opened(path):
    replay = load_replay(path)
    return Playback(replay, stage(replay, path, ModRegistry())[1])


def recorded(shift, tmp_path, *more):
    (keys := tmp_path / "keys").write_text("200 -\n60 UR\n100 -")
    path = tmp_path / "flight.replay"
    assert main(["fly", str(shift), "--keys", str(keys), "--record", str(path), *more]) == 0
    return path


def test_a_replay_flies_the_same(tmp_path):
    playback = opened(saved(tmp_path))
    assert playback.difference() is None
    assert playback.flight.phase == "cleared"


@pytest.mark.parametrize("sample", sorted((ROOT / "tests" / "samples" / "replays").iterdir()))
def test_every_version_of_the_format_still_flies(sample):
    assert opened(sample).difference() is None


def test_it_outlives_its_shift_and_its_mod(tmp_path, capsys):
    files = {
        "shifts/a.txt": "theme mine\nspawn ball 300 100\n" + TWO_PADS.replace("1>2", "1>2:big"),
        "blueprints/cab.toml": 'extends = "cab"\n[Thrusters]\nup = 400',
        "blueprints/ball.toml": 'extends = "Old Ball"',
        "blueprints/old ball.toml": 'extends = "van"',
        "blueprints/unused.toml": 'extends = "van"',
        "passengers/big.toml": 'voice = "deep"\n[Heavy]\nweight = 1',
        "voices/deep.toml": LIBRARY.names("voices")["man"].read_text(),
        "themes/mine.toml": LIBRARY.names("themes")["day"].read_text(),
    }
    mod = write_mod(tmp_path / "mod", files)
    path = recorded(mod / "shifts/a.txt", tmp_path)
    shutil.rmtree(mod)
    capsys.readouterr()

    assert main(["replay", str(path), "--verify", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["verified"]
    assert set(load_replay(path).mods[0]) == set(files) - {"shifts/a.txt", "blueprints/unused.toml"}


def test_the_purse_and_assists_that_change_in_flight_are_kept(tmp_path):
    flight = LoggedFlight(shift_of(TWO_PADS), Savings(cents=12.5, earned=9900, spares=1))
    for assists in (Assists(endless_fuel=True), Assists(), Assists(automatic_gear=True)):
        flight.assist(assists)
        for _ in range(50):
            flight.step(Controls(y=-100))
    playback = opened(saved(tmp_path, replay_of(CAMPAIGN, flight)))
    assert playback.difference() is None
    assert playback.flight.world.snapshot() == flight.world.snapshot()
    assert playback.replay.assisted


@settings(max_examples=10)
@given(st.lists(st.integers(-10, REPLAY.result.steps + 10), min_size=1, max_size=4))
def test_seeking_to_and_fro_is_the_same_as_flying_straight_there(places):
    playback, straight = Playback(REPLAY, SHIFT), Playback(REPLAY, SHIFT)
    for place in places:
        playback.seek(place)
    straight.seek(places[-1])
    assert result_of(playback.flight) == result_of(straight.flight)
    assert playback.difference() is None


def test_five_minutes_of_eight_changes_a_second_are_under_20_kb():
    chance, flight = Random(1), LoggedFlight(LIBRARY.load(CAMPAIGN.shifts[-1]))
    flight.assist(Assists(endless_cabs=True))
    while flight.steps < steps(300):
        held = held_keys(**{key: chance.random() < 0.4 for key in ("up", "down", "left", "right")})
        for step in range(chance.randint(3, 27)):
            flight.step(replace(held, gear=step == 0 and chance.random() < 0.05))
    assert len(packed(replay_of(CAMPAIGN, flight))) < 20_000


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"keys": REPLAY.keys.replace("U", "D")}, "it had TookOff at"),
        ({"shift": "gravity 1.5\n" + REPLAY.shift}, "the file was altered"),
        ({"shift": "gravity 1.5\n" + REPLAY.shift, "rules": 0}, "version 0 of the rules"),
        ({"shift": "gravity 1.5\n" + REPLAY.shift, "rules": 1}, "could pass through a wall"),
        ({"start": {"cents": 5, "earned": 0, "spares": 3}}, "cents, and now with"),
    ],
)
def test_one_that_flies_differently_says_how_and_why(tmp_path, capsys, changes, told):
    assert main(["replay", str(saved(tmp_path, **changes)), "--verify"]) == 1
    assert told in capsys.readouterr().out


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"version": 5}, "newer version"),
        ({"keys": "999999999999 U"}, "too long"),
        ({"keys": "5 U"}, "not as long as the flight"),
        ({"shift": "pod 1 2 3"}, "its shift:1: unknown keyword"),
        ({"cast": ["nobody"]}, "its passengers"),
        *(
            ({"mods": [{name: "raise SystemExit"}]}, "damaged or was altered")
            for name in ("mod.py", "../x.toml", "blueprints/../../x.toml", "blueprints/x.py")
        ),
    ],
)
def test_one_that_cannot_be_flown_is_refused(tmp_path, capsys, changes, told):
    assert main(["replay", str(saved(tmp_path, **changes)), "--verify"]) == 2
    assert told in capsys.readouterr().err


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "empty"),
        (packed(REPLAY)[:-30], "cut short"),
        (b"240 U\n", "no replay"),
        (gzip.compress(b" " * (MOST_BYTES + 1), 1), "too large"),
        (gzip.compress(b"[" * 100_000), "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_file_gets_a_message(tmp_path, data, told):
    (path := tmp_path / "bad.replay").write_bytes(data)
    with pytest.raises(ContentError, match=told):
        load_replay(path)


@settings(max_examples=60)
@given(st.data())
def test_no_change_of_its_text_raises_anything_but_our_own_error(tmp_path_factory, data):
    text = bytearray(gzip.decompress(packed(REPLAY)))
    at = data.draw(st.integers(0, len(text)))
    text[at : at + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
    path = tmp_path_factory.getbasetemp() / "changed.replay"
    path.write_bytes(gzip.compress(text, 1))
    try:
        playback = opened(path)
    except ContentError as error:
        told = str(error)
    else:
        told = str(path)
        playback.seek(10)
    assert str(path) in told


def test_python_comes_from_a_trusted_mod_and_never_from_the_replay(tmp_path, capsys):
    mod = write_mod(tmp_path / "mod", {"mod.py": CODE, "shifts/a.txt": TWO_PADS})
    path = recorded(mod / "shifts/a.txt", tmp_path, "--trust")
    assert b"Lean" not in gzip.decompress(path.read_bytes())

    verify = ["replay", str(path), "--verify"]
    assert main([*verify, "--trust"]) == 2
    assert "needs the Python of the mod `Mine`" in capsys.readouterr().err
    assert main([*verify, "--mod", str(mod)]) == 2
    assert main([*verify, "--mod", str(mod), "--trust"]) == 0
    (mod / "mod.py").write_text(CODE.replace("0.1", "0.2"))
    assert main([*verify, "--mod", str(mod), "--trust"]) == 1
    assert "Python has changed" in capsys.readouterr().out


def test_a_ghost_is_flown_on_the_shift_as_it_is_now():
    ghost = ghost_of(REPLAY, shift_of(SHIFT.text + "\ndeco tree 20 300"))
    assert (ghost.steps, ghost.way[-1].x) == (REPLAY.result.steps, REPLAY.result.x)
    assert list(ghost.fares) == REPLAY.result.steps_of("Paid")
    heavy = shift_of("gravity 1.5\n" + SHIFT.text)
    assert ghost_of(REPLAY, heavy) is None


def test_a_recording_stops_with_the_shift():
    assert record(CAMPAIGN, SHIFT, islice(cycle(CONTROLS), 10**9)) == REPLAY


def test_recording_never_overwrites_the_keys(tmp_path):
    (keys := tmp_path / "keys").write_text("20 U")
    assert main(["fly", "1", "--keys", str(keys), "--record", str(keys)]) == 2
    assert keys.read_text() == "20 U"


def test_the_version_of_the_rules_alone_makes_no_difference(tmp_path):
    assert REPLAY.rules == 2
    assert main(["replay", str(saved(tmp_path, rules=1)), "--verify"]) == 0


def test_no_replay_is_made_that_could_not_be_read():
    with pytest.raises(ContentError, match="cannot be kept as a replay"):
        replay_of(CAMPAIGN, LoggedFlight(shift_of(TWO_PADS), Savings(cents=1e13)))
