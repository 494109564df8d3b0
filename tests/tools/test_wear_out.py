from unittest.mock import Mock

import pytest

from hovercab.ui.scenes.cards.career_end import Ending
from hovercab.ui.window import Scene
from tools.routes import Guide
from tools.wear_out import Run, kinds_of


@pytest.fixture
def run():
    run = Run(Mock(), seed=0)
    run.deeds.update(kinds_of(Scene))
    run.flown = dict.fromkeys(run.flown, 30)
    run.megabytes = [200, 250, 280, 290, 281, 291, 330, 280, 292]
    return run


def test_warming_up_and_one_high_reading_are_no_growth(run):
    assert run.faults() == []


def test_a_leak_of_a_megabyte_a_minute_is_a_fault(run):
    run.megabytes = [280 + minute for minute in range(30)]
    assert run.faults() == ["Memory grew by 10.0 MB; 5 are allowed"]


def test_a_scene_that_was_missed_is_a_fault(run):
    del run.deeds[Ending]
    assert run.faults() == ["The monkey never touched: Ending"]


def test_a_mode_that_was_missed_is_a_fault(run):
    run.flown["war"] = 0
    assert run.faults() == ["The monkey never flew: war"]


def test_a_scene_with_no_way_out_is_a_fault():
    with pytest.raises(TimeoutError, match="stuck"):
        Guide(Mock(overlays=[]), Mock(choices={}), wait=Mock()).go_home()
