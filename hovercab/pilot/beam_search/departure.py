"""Where and when a leg begins: a craft that stands on a deck."""

import numpy as np

from components.base import Entity, Value
from components.flight import Body
from components.states import Shielded, Standing
from hovercab.pilot.beam_search.beam import Beam, standing
from hovercab.pilot.model.chart import standing_pose
from hovercab.pilot.model.survey import Survey
from hovercab.pilot.model.traffic import Timetable
from systems.world import World


class Departure(Value):
    step: int
    deck: Entity
    along: float  # the craft's x, less the deck's
    faces_left: bool
    shielded: bool = False

    def lifting_off(self, survey: Survey, table: Timetable) -> Beam:
        deck = survey.traffic.index(self.deck)
        x, y = table.x[0, deck] + self.along, table.y[0, deck] - survey.model.height
        return standing(x, y, table.vx[0, deck], table.vy[0, deck], self.faces_left)

    def can_stand(self, survey: Survey, table: Timetable) -> bool:
        """Whether nothing hits it in this beat."""
        traffic = survey.traffic
        deck = traffic.index(self.deck)
        x = table.x[1:, deck, None] + self.along
        y = table.y[1:, deck, None] - survey.model.height
        pose = standing_pose(self.faces_left)
        things = np.flatnonzero(traffic.uncharted & (traffic.is_solid | (not self.shielded)))
        return not (
            survey.chart.hits(pose, x, y).any() or traffic.hits(table, things, pose, x, y).any()
        )


def departure_of(world: World, craft: Entity) -> Departure:
    body = world.get(craft, Body)
    deck = world.get(craft, Standing).deck
    shield = world.find(craft, Shielded)
    return Departure(
        step=world.clock.step,
        deck=deck,
        along=body.x - world.get(deck, Body).x,
        faces_left=body.faces_left,
        shielded=shield is not None and shield.until is None,
    )
