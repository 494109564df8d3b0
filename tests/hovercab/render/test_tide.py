from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import frame_of


def surfaces(text):
    flight = flight_of(TWO_PADS + text)
    flight.world.step()
    return [it.y for it in frame_of(flight).sprites if it.picture.name == "shallow_water"]


def test_a_sea_is_drawn_where_a_rule_has_put_it():
    assert surfaces("when start do set world Sea.surface=350") == [350]
    assert surfaces("sea 390\nwhen start do set world Sea.surface-=20") == [370]
    assert surfaces("sea 390") == []  # it is painted with the scenery
