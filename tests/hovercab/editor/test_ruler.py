import pytest

from components.flight import Fuel
from hovercab.editor.ruler import Measure, Ruler, measure
from hovercab.pilot.proof import prove
from hovercab.play.flight import Flight
from tests.editing import drag, workspace_of
from tests.helpers import TWO_PADS, shift_of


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


def test_the_ruler_measures_a_path_in_a_scale_that_is_dragged_out():
    ruler = Ruler()
    tool = Measure(workspace_of(""), ruler)
    drag(tool, (0, 0), (30, 40))
    ruler.calibrate(10)
    for point in (100, 100), (400, 100), (400, 500):
        drag(tool, point)
    found = measure(ruler.points, shift_of(TWO_PADS))
    assert (found.units, found.fare, ruler.metres_per_unit) == (700, 200 + 500, 0.2)
    assert tool.cancel()
    assert (ruler.points, ruler.metres_per_unit) == ([], 0.2)


@pytest.mark.parametrize("craft", ["cab", "balloon", "glider"])
@pytest.mark.parametrize("gravity", [0, 1.8])
def test_the_ruler_takes_any_craft(craft, gravity):
    found = measure([(0, 0), (90, 90)], shift_of(f"{TWO_PADS}craft {craft}\ngravity {gravity}"))
    assert found.seconds > 0
    assert found.tanks >= 0
