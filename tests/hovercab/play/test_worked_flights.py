"""Whole flights, against reports from separate implementations of the rules."""

import json

import pytest

from hovercab.loading.key_scripts import each_step, load_key_script
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import FLIGHTS, LIBRARY


@pytest.mark.parametrize("keys", sorted(FLIGHTS.glob("*.keys")), ids=lambda path: path.stem)
def test_a_worked_flight_gives_its_report(keys):
    shift = LIBRARY.load(FLIGHTS / f"{keys.name.split('.')[0]}.txt")
    expected = json.loads(keys.with_suffix(".json").read_text())

    report = fly(Flight(shift), each_step(load_key_script(keys)))

    assert report == {**expected, "cab": pytest.approx(expected["cab"], abs=1e-6)}
