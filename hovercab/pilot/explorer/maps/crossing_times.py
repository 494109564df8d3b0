"""About how fast a craft gets on, each way, under the pushes of each place."""

import numpy as np

from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.maps.time_map import CrossingTimes

CRUISE = 95.0  # units/s, of an ordinary cab
RUN_UP = 90.0  # the length of a usual stretch
STRONGEST = 130.0  # more push than this is little help, since it must also stop
CRAWL = 7.0  # units/s: what it counts as where only its speed from before can take it
BALLOON_CRAWL = 2.0
GUST_SHARE = 0.22  # of a gust's peak, on average


def crossing_times(frame: Airframe, pushes: Floats, cell: int) -> CrossingTimes:
    share = 1 / (1 + frame.towed)
    (left, up), (right, down) = frame.least[:, 0] * share, frame.most[:, 0] * share
    across = pushes[0] + frame.wind.steady + GUST_SHARE * frame.wind.gust
    falling = pushes[1] + frame.gravity
    if balloon := frame.balloon:
        loss, crawl = frame.loss(0), BALLOON_CRAWL
        speeds = [(right + across) / loss, (-left - across) / loss]
        speeds += [falling / loss + balloon.sink / 3, balloon.rise / 5 - falling / loss]
    else:
        crawl = CRAWL
        nets = [right + across, -left - across, down + falling, -up - falling]
        speeds = [np.sqrt(RUN_UP * np.clip(net, 0, STRONGEST)) for net in nets]
    times = [cell / np.maximum(speed, crawl) for speed in speeds]
    return CrossingTimes(
        across={1: times[0], -1: times[1]},
        down={1: times[2], -1: times[3]},
        crawl=np.inf if balloon else 0.99 * cell / crawl,
    )
