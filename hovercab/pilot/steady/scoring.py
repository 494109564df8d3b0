"""How promising each branch of a fan is, in seconds."""

import numpy as np

from components.base import Value
from components.units import STEPS_PER_SECOND
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.beam_search.beam import Fan
from hovercab.pilot.model.motion import BEAT
from hovercab.pilot.model.survey import WEAKEST_PUSH, Survey
from hovercab.pilot.model.traffic import Timetable
from hovercab.pilot.steady.style import Style
from hovercab.pilot.steady.time_map import CUSHION, TimeMap

# What fuss costs, in seconds. These keep the flight calm.
THROTTLING = 0.012
SWITCHING_A_JET = 0.035
TURNING_ROUND = 0.05
MOVING_THE_GEAR = 0.03
CLOSE_SHAVE = 0.05  # for a beat right beside a wall
COMFORTABLE_ROOM = 7

REACTION_SECONDS = 0.12
BRAKING_SHARE = 0.85  # of the jets' push that the pilot counts on
LOOKS_AHEAD = 5  # at so many points on the way to a standstill
INTO_A_WALL = 0.03  # seconds for each unit that the craft would overrun
SLOWEST_WAY = 6  # a map that changes faster than this has been read through a wall
WEIGHT_OF_AIM = 0.7

GEAR_OUT_WITHIN, GEAR_IN_BEYOND = 0.8, 1.4  # seconds from the deck
WRONG_GEAR = 0.25

# For a craft under the lift that it wants: seconds, and times the way out of its lane.
TO_TURN_ROUND, OUT_AND_BACK = 0.8, 3


class Scores(Value):
    """Over all the branches of a fan."""

    cost: Floats  # so far
    to_go: Floats
    to_shelter: Floats | None  # out of all lanes, if there are any


class Scorer:
    def __init__(self, survey: Survey, time_map: TimeMap, style: Style) -> None:
        self.survey = survey
        self.time_map = time_map
        self.style = style
        traffic = survey.traffic
        self._may_aim_at = time_map.may_aim_at()
        thing = None if time_map.stop is None else traffic.index(time_map.stop)
        self._lift = thing if thing is not None and traffic.swings[thing] else None

    def scores(self, fan: Fan, step: int, table: Timetable) -> Scores:
        """`step` is the one before the beat."""
        chart, time_map = self.survey.chart, self.time_map
        run_x = self._run_x(fan.vx, step + BEAT)
        run_y = self._run_y(fan.vy)
        pixel = chart.row(fan.y) * chart.columns + chart.column(fan.x)

        here = time_map.to_stop.at(fan.x, fan.y)
        to_go = (1 - WEIGHT_OF_AIM) * here + WEIGHT_OF_AIM * self._from_aim(fan, here, run_x, run_y)
        if self._lift is not None:
            to_go = np.hypot(to_go, self._to_lift(fan, run_x, table, self._lift))
        to_go += WRONG_GEAR * self.gear_is_wrong(fan.beam.gear_wanted[:, None, None], here)
        to_go[~chart.open.take(pixel)] = np.inf

        tightness = np.maximum(COMFORTABLE_ROOM - chart.room.take(pixel), 0) / COMFORTABLE_ROOM
        shave = CLOSE_SHAVE * self.style.poise * tightness * np.minimum(here, 1)
        return Scores(
            cost=self._fuss(fan) + shave,
            to_go=to_go,
            to_shelter=self._to_shelter(fan, run_x, run_y),
        )

    def gear_is_wrong(self, wanted: Flags, seconds: Floats) -> Flags:
        if self.time_map.stop is None:
            return wanted & (seconds > GEAR_OUT_WITHIN)
        return np.where(wanted, seconds > GEAR_IN_BEYOND, seconds < GEAR_OUT_WITHIN)

    def _fuss(self, fan: Fan) -> Floats:
        beam = fan.beam
        poise = self.style.poise
        thrift = self.style.thrift
        turning = TURNING_ROUND * (fan.faces_left != beam.faces_left[:, None])
        across = poise * (_changing(beam.control_x, fan.control_x) + turning) + thrift * fan.burn_x
        # The main jet must carry the craft sooner or later. The roof jet adds to that, too.
        down = poise * _changing(beam.control_y, fan.control_y)
        down += thrift * 2 * fan.burn_y * (fan.control_y > 0)
        so_far = beam.cost + MOVING_THE_GEAR * beam.gear_key
        total: Floats = (so_far[:, None] + across)[:, :, None] + down[:, None, :]
        return total

    def _run_x(self, vx: Floats, step: int) -> Floats:
        model = self.survey.model
        wind = model.wind.steady
        if model.wind.gust:
            wind = float(model.winds(step, STEPS_PER_SECOND)[::8].mean())
        return _run(vx, model.jets.side + wind, model.jets.side - wind, model.air)

    def _run_y(self, vy: Floats) -> Floats:
        model = self.survey.model
        return _run(vy, model.jets.down + model.gravity, model.jets.up - model.gravity, model.air)

    def _from_aim(self, fan: Fan, here: Floats, run_x: Floats, run_y: Floats) -> Floats:
        """The seconds from where the craft could stop; more, if a wall comes first."""
        chart = self.survey.chart
        time_map = self.time_map
        survey = self.survey
        run_x = run_x.astype(np.float32)
        run_y = run_y.astype(np.float32)
        stride = (np.abs(run_x) + np.abs(run_y)) / LOOKS_AHEAD
        greatest_gain = (
            SLOWEST_WAY * (stride + 2 * time_map.cell) / min(survey.cruise_x, survey.cruise_y)
        )
        clear = np.ones(fan.shape, bool)
        last = here
        looks = np.zeros(fan.shape, np.int8)
        for look in range(1, LOOKS_AHEAD + 1):
            rows = chart.row(fan.y + run_y * (look / LOOKS_AHEAD))
            columns = chart.column(fan.x + run_x * (look / LOOKS_AHEAD))
            seconds = time_map.to_stop.rough(rows, columns)
            clear &= self._may_aim_at.take(rows * chart.columns + columns)
            clear &= last - seconds < greatest_gain
            last = np.where(clear, seconds, last)
            looks += clear
        overrun = last + INTO_A_WALL * stride * (LOOKS_AHEAD - looks)
        return np.where(clear, time_map.to_stop.at(fan.x + run_x, fan.y + run_y), overrun)

    def _to_shelter(self, fan: Fan, run_x: Floats, run_y: Floats) -> Floats | None:
        shelter = self.time_map.to_shelter
        if shelter is None:
            return None
        return shelter.at(fan.x, fan.y) / 2 + np.minimum(
            shelter.at(fan.x + run_x, fan.y + run_y), 1
        )

    def _to_lift(self, fan: Fan, run_x: Floats, table: Timetable, lift: int) -> Floats:
        """The map leads to a lift's whole way. This is what is left, to where its deck is now."""
        survey, model = self.survey, self.survey.model
        _, tops = survey.traffic.places(lift)
        deck_y, deck_vy = table.y[-1, lift], table.vy[-1, lift]
        if survey.traffic.top_speed(lift) > self.style.chases_lifts_up_to:
            deck_y, deck_vy = tops.min(), 0.0
        depth = fan.y + model.height - deck_y
        aim_depth = depth + self._run_y(fan.vy - deck_vy)
        climb = np.abs(aim_depth) / survey.cruise_y
        from_above = np.where(
            aim_depth < 0, climb, INTO_A_WALL * np.maximum(aim_depth - CUSHION, 0)
        )
        from_above += (1 - WEIGHT_OF_AIM) * -depth / survey.cruise_y

        left, aim_x = table.x[-1, lift], fan.x + run_x
        way_out = np.minimum(aim_x + model.width - left, left + survey.traffic.width[lift] - aim_x)
        lane_below = tops.max() - deck_y + model.height  # from further down, the map knows best
        way_out = np.maximum(way_out + COMFORTABLE_ROOM, 0) * (depth < lane_below)
        way_up = np.clip(aim_depth + CUSHION, 0, lane_below + CUSHION)
        round_it = TO_TURN_ROUND + OUT_AND_BACK * way_out / survey.cruise_x
        from_below = round_it + way_up / survey.cruise_y
        seconds: Floats = np.where(depth <= 0, from_above, from_below)
        return seconds


def _changing(before: Ints, control: Ints) -> Floats:
    before = before[:, None]
    switched = np.abs(np.sign(control) - np.sign(before))
    cost: Floats = THROTTLING * (control != before) + SWITCHING_A_JET * switched
    return cost


def _run(speed: Floats, push_to_plus: float, push_to_minus: float, air: float) -> Floats:
    """How far a craft goes until it has braked to a standstill."""
    push = np.where(speed > 0, max(push_to_minus, WEAKEST_PUSH), max(push_to_plus, WEAKEST_PUSH))
    braking = BRAKING_SHARE * push + air * np.abs(speed) / 2
    run: Floats = speed * (REACTION_SECONDS + np.abs(speed) / (2 * braking))
    return run
