"""Which branches to keep in mind: good ones, and unlike each other."""

import numpy as np

from hovercab.pilot.arrays import Flags, Floats, Ints, sortable
from hovercab.pilot.beam_search.beam import Fan
from hovercab.pilot.steady.scoring import Scores
from hovercab.pilot.steady.style import Style

PACE_CLASS = 40  # units/s
WARY_SHARE = 0.4  # more, which make for shelter, to try again when the bold ones are lost
DREAD = 8  # how much more a second from shelter counts for them


def shortlist(fan: Fan, scores: Scores, possible: Flags, style: Style) -> Ints:
    """Branches, the best first."""
    score = (scores.cost + scores.to_go).astype(np.float32)
    branches = best(score, possible, score.size)

    # Several small numbers are packed into one key, which is equal for flights that are alike.
    gear = np.rint(2 * fan.gear[-1]).astype(np.int64) * 2 + fan.beam.gear_wanted
    across = _cell(fan.x, fan.vx, style.grain) * 8 + gear[:, None, None]
    likeness = (across << 20) + _cell(fan.y, fan.vy, style.grain)
    branches = branches[_rank_among_equals(likeness.take(branches)) == 0]

    place = _bins(fan.x / style.neighbourhood) * 1024 + _bins(fan.y / style.neighbourhood)
    if style.takes_run_ups:
        place = place * 4096 + _bins(fan.vx / PACE_CLASS) * 64 + _bins(fan.vy / PACE_CLASS + 0.5)
    crowded = score.take(branches) + style.crowding * _rank_among_equals(place.take(branches))
    bold: Ints = branches[crowded.argsort(kind="stable")[: style.flights]]
    if scores.to_shelter is None:
        return bold
    exposed = crowded + DREAD * scores.to_shelter.take(branches)
    wary = branches[exposed.argsort(kind="stable")[: round(WARY_SHARE * style.flights)]]
    return np.concatenate([bold, wary[~np.isin(wary, bold)]])


def best(score: Floats, among: Flags, count: int) -> Ints:
    """The branches with the least scores. Ties go by index, so that every machine agrees."""
    branches = np.flatnonzero(among)
    in_order = np.sort(sortable(score.take(branches), branches))
    return in_order[:count] & 0xFFFFFFFF


def _bins(values: Floats) -> Ints:
    return np.floor(values).astype(np.int64)


def _cell(position: Floats, speed: Floats, grain: float) -> Ints:
    """Slow speeds are told apart more finely than fast ones."""
    pace = np.sign(speed) * np.sqrt(np.abs(speed)) * 3 / grain
    return _bins(position / grain) * 128 + _bins(pace + 64.5)


def _rank_among_equals(keys: Ints) -> Ints:
    """For each key, how many equal ones come before it."""
    index = np.arange(len(keys))
    in_order = np.sort((keys << 18) + index)
    group_starts = np.diff(in_order >> 18, prepend=np.iinfo(np.int64).min // 2) != 0
    ranks = np.empty_like(index)
    ranks[in_order & (2**18 - 1)] = index - np.maximum.accumulate(index * group_starts)
    return ranks
