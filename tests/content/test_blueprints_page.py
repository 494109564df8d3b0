"""The examples of docs/parts.md."""

import re

import pytest

from components.flight import Controls
from hovercab.loading.blueprints.parts import FOR_THINGS
from hovercab.play.report import fly
from tests.helpers import ROOT, flight_of, kinds_in, shift_of

PAGE = (ROOT / "docs" / "parts.md").read_text(encoding="utf-8")
[SHIFT] = re.findall(r"```shift\n(.*?)```", PAGE, re.DOTALL)
EXAMPLES = re.findall(r"```part\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.split()[1])
def test_an_example_begins_well(example):
    events = fly(flight_of(SHIFT + example), [Controls()] * 480)["events"]
    assert {"Boarded", "Crashed"} & {event["type"] for event in events} == {"Boarded"}


def test_each_part_that_the_page_names_is_shown():
    crafts = re.findall(r"`([a-z-]+)`", PAGE.partition("## Craft")[2].partition("```")[0])
    texts = [*EXAMPLES, *(f"craft {name}" for name in crafts)]
    shown = {kind.__name__ for text in texts for kind in kinds_in(shift_of(SHIFT + text))}
    assert set(re.findall(r"\w+", PAGE)) & set(FOR_THINGS) <= shown
