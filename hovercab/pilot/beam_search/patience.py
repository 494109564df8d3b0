"""When a search that gets no nearer gives up."""

from hovercab.pilot.model.motion import BEAT_SECONDS
from hovercab.pilot.model.survey import Survey

PROGRESS_SECONDS = 0.1  # less than this counts as none
PATIENCE_SECONDS = 4.0
PERIODS_AWAITED, LONGEST_PERIOD = 1.2, 120.0  # of whatever moves, on top of that


def patience(survey: Survey) -> float:
    """The beats for which a search goes on without progress."""
    wind = survey.model.wind
    period = max(survey.traffic.longest_period, wind.seconds if wind.gust else 0)
    return (PATIENCE_SECONDS + PERIODS_AWAITED * min(period, LONGEST_PERIOD)) / BEAT_SECONDS
