from components.units import steps
from hovercab.api import RecordingCanvas, Swing
from hovercab.render.travellers.swings import ForetellSwings
from tests.hovercab.render.helpers import world_with


def test_its_course_is_foretold():
    world, frame = world_with(Swing(dx=-80, seconds=2, home_x=100)), RecordingCanvas()
    ForetellSwings().update(world, frame)
    course, swing = frame.course_of(world, 1)
    assert (course.corner_at(swing, steps(1)), course.reach(swing)) == ((20, 0), (20, 0, 100, 0))
