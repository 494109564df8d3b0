import numpy as np

from components.flight import Body
from components.mask import Mask, Poses
from components.places import Deck, Scenery
from components.resources import Bounds
from hovercab.pilot.chart import Chart
from systems.shared.pixels import touches
from tests.helpers import TWO_PADS, flight_of


def test_the_chart_is_blocked_where_the_masks_touch():
    flight = flight_of(TWO_PADS + "oval rock 150 260 40 30\nbeam 130 250 200 310")
    world, cab = flight.world, flight.craft
    it = world.get(cab, Poses)
    poses = it.right, it.left, it.right_on_legs
    solids = [*world.query(Body, Mask, Scenery), *world.query(Body, Mask, Deck)]
    chart = Chart(poses, [parts[:2] for _, parts in solids], Bounds(), sea=np.inf)
    xs, ys = np.random.default_rng(0).uniform((90, 225), (210, 320), (500, 2)).T

    for pose, pixels in enumerate(poses):
        assert chart.hits(np.array(pose), xs, ys).tolist() == [
            bool(touches(Body(x=x, y=y, width=32, height=16), Mask(pixels=pixels), solids))
            for x, y in zip(xs, ys, strict=True)
        ]
