"""Mistakes, the proof, mods and the export."""

import time
import zipfile

import pytest
from PIL import Image

from components.flight import Controls, Fuel
from hovercab.editor.advice import PLAINLY, plainly
from hovercab.editor.bench import Bench
from hovercab.editor.document import Document
from hovercab.editor.export import exported, stem_for
from hovercab.editor.lookout import REST, Lookout
from hovercab.editor.prover import answer
from hovercab.editor.proving import Question
from hovercab.editor.ruler import measure
from hovercab.editor.tools.making import Make
from hovercab.editor.underlay import load_underlay
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.checking import load_mod
from hovercab.loading.mods.shelf import Shelf
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from tests.editing import SHELF, bench_of, drag, row
from tests.helpers import LIBRARY, TWO_PADS, shift_of, write_mod

STRAIGHT_UP = "pad 1 280 120 80\nriders 1>up\n"
MOD = {
    "blueprints/ball.toml": 'extends = "orb"\n[Deadly]',
    "blueprints/orb.toml": '[[shapes]]\noval = [0, 0, 24, 24]\npaint = "steel"',
    "blueprints/unused.toml": 'extends = "van"',
}


@pytest.mark.parametrize(
    ("added", "key"),
    [
        ("riders 1>up", "last_not_up"),
        ("start 7", "no_such_pad"),
        ("pad 1 300 300 50", "pad_twice"),
        ("pad 3 630 300 50", "pad_outside"),
        ("gate 600 700", "gate_wrong"),
        ("mover van 0 99 9 9 600 0 0.5", "too_fast"),
        ("spawn portal 9 99 Portal.twin=far", "no_label"),
        ("riders 1>1", "same_pad"),
        ("craft van", None),
        ("blok", None),
    ],
)
def test_a_mistake_is_blamed_on_its_row_and_the_rest_can_be_flown(added, key):
    bench = bench_of(
        f"pad 1 40 300 100\nblock ice 300 200 9 9\n{added}\npad 2 490 180 100\nriders 1>2 2>up"
    )
    checked = bench.now.checked
    (fault,) = checked.faults
    assert fault.row == bench.text.rows[2].id
    assert (plainly(fault.message) or [None])[0] == key
    assert len(checked.shift.scenery) == 1
    Flight(checked.shift).step(Controls())


@pytest.mark.parametrize("text", ["", "riders 1>2", "fuel 0 99 50\n" * 201], ids=len)
def test_a_shift_with_no_pad_or_past_a_limit_can_be_shown(text):
    checked = bench_of(text).now.checked
    assert checked.faults
    Flight(checked.shift).step(Controls())


def test_every_plain_wording_has_its_text():
    assert {
        f"ed_fault_{key}" for key in PLAINLY.keys() - {"no_riders"}
    } <= LIBRARY.language().interface.keys()


@pytest.mark.parametrize(
    ("added", "key"),
    [("block ice 300 0 20 400", "walled_off"), ("block ice 490 170 100 9", "no_room")],
)
def test_the_pilot_says_where_it_is_stuck_and_why(added, key):
    told = []
    answer(
        Question(text=f"gate 0 80\n{TWO_PADS}{added}", file=b"a.txt", mods=(), trusted=False),
        told.append,
    )
    assert (told[-1].cleared, told[-1].is_final) == (False, True)
    assert plainly(told[-1].snags[0].message)[0] == key
    assert told[-1].snags[0].place[0] >= 290


def test_the_proof_runs_in_another_process_and_an_edit_cancels_it():
    bench, lookout = bench_of(STRAIGHT_UP), Lookout()

    def rest():
        lookout.advance(0, bench.now)
        assert lookout.proving is None
        lookout.advance(REST, bench.now)
        return lookout.proving.process

    first = rest()
    bench.select([row(bench, "pad")])
    bench.nudge(1, 0)
    second = rest()
    lookout.advance(7, bench.now)
    assert lookout.seconds == pytest.approx(7)
    assert first.wait(60) != 0
    assert second.wait(120) == 0
    while lookout.verdict is None:
        time.sleep(0.01)
    verdict = lookout.verdict
    assert (verdict.cleared, lookout.seconds) == (True, None)
    assert lookout.proof_of(bench.now) == verdict.controls
    bench.nudge(1, 0)
    assert lookout.proof_of(bench.now) == ()
    assert verdict.ways[0][0][1] > 100 > 40 > verdict.ways[0][-1][1]


@pytest.mark.parametrize(("x", "y"), [(490, 180), (160, 90), (250, 380)])
def test_the_ruler_is_near_what_the_pilot_needs(x, y):
    shift = shift_of(f"pad 1 40 300 40\npad 2 {x} {y} 40\nriders 1>2 2>up")
    flight, seconds = Flight(shift), 0
    for controls in prove(shift).controls:
        events = {type(event).__name__ for event in flight.step(controls)}
        seconds = flight.steps / 120 if "TookOff" in events else seconds
        if "Landed" in events:
            break
    found = measure([(60, 300), (x + 20, y)], shift)
    assert found.seconds == pytest.approx(flight.steps / 120 - seconds, rel=0.3)
    assert found.tanks == pytest.approx(
        1 - flight.world.get(flight.craft, Fuel).level / 100, rel=0.3
    )


def test_a_loose_shift_uses_an_installed_mod_and_takes_what_it_needs_along(
    tmp_path, no_shipped_mods
):
    write_mod(tmp_path / "mods" / "toys", MOD)
    bench = bench_of(f'name Ball "Game"\n{TWO_PADS}', Shelf(folder=tmp_path / "mods"))
    assert "ball" in bench.supplies.names("blueprints")
    assert len(bench.now.library.mods) == 1
    drag(Make(bench, "spawn", "ball"), (300, 200))
    assert bench.now.checked.faults == ()

    archive = tmp_path / "out.zip"
    archive.write_bytes(exported(bench.text, bench.now.library, "a.txt"))
    assert sorted(zipfile.ZipFile(archive).namelist()) == [
        *("blueprints/ball.toml", "blueprints/orb.toml", "mod.toml", "shifts/ball-game.txt")
    ]
    campaign = load_mod(open_mod(archive), trusted=False)
    shift = campaign.library.load(campaign.shifts[0])
    assert (campaign.name, shift.spawns[0].blueprint.shapes) == (
        'Ball "Game"',
        bench.now.checked.shift.spawns[0].blueprint.shapes,
    )


def test_a_mistaken_shift_in_a_mod_opens_with_that_mods_things(tmp_path):
    folder = write_mod(
        tmp_path / "toys", MOD | {"shifts/a.txt": "spawn ball 9 99\nblok\n" + TWO_PADS}
    )
    checked = Bench(Document.open(folder / "shifts" / "a.txt"), SHELF).now.checked
    assert (len(checked.faults), len(checked.shift.spawns)) == (1, 1)


def test_python_that_is_not_trusted_does_not_run(tmp_path):
    code = {"mod.py": "raise SystemExit", "shifts/a.txt": TWO_PADS}
    now = Bench(Document.open(write_mod(tmp_path, code) / "shifts" / "a.txt"), SHELF).now
    assert (now.checked.faults, now.can_be_proved) == ((), False)


@pytest.mark.parametrize(("name", "stem"), [("../Größe: 2", "größe-2"), ("?!", "shift")])
def test_a_title_never_becomes_a_path(name, stem):
    assert stem_for(name) == stem


def test_a_picture_is_fitted_to_the_field_and_a_broken_one_gets_a_message(tmp_path):
    Image.new("P", (3000, 1000)).save(path := tmp_path / "a.png")
    assert load_underlay(path, 640, 400).place == pytest.approx((0, 187, 640, 400), abs=1)
    path.write_bytes(path.read_bytes()[:90])
    with pytest.raises(ContentError, match="no PNG"):
        load_underlay(path, 640, 400)
