"""The examples of docs/parts.md."""

import re

import pytest

from components.flight import Controls
from hovercab.play.report import fly
from tests.helpers import ROOT, flight_of, kinds_in

PAGE = (ROOT / "docs" / "parts.md").read_text(encoding="utf-8")
[SHIFT] = re.findall(r"```shift\n(.*?)```", PAGE, re.DOTALL)
EXAMPLES = dict(re.findall(r"### (\w+).*?```part\n(.*?)```", PAGE, re.DOTALL))


@pytest.mark.parametrize("part", re.findall(r"### (\w+)", PAGE))
def test_an_example_has_its_part_and_its_shift_begins_well(part):
    flight = flight_of(SHIFT + EXAMPLES[part])
    events = fly(flight, [Controls()] * 480)["events"]
    assert part in {kind.__name__ for kind in kinds_in(flight.shift)}
    assert {"Boarded", "Crashed"} & {event["type"] for event in events} == {"Boarded"}
