"""The queries that many systems ask."""

from components.effects import Cues
from components.flight import Body, Controls, Drag, Momentum, Thrusters
from components.hazards import Deadly
from components.mask import Mask
from components.places import Deck, Gate, Scenery
from components.players import Owner
from components.riders import Rider, Riding
from components.states import NOT_FLYING, OUT_OF_PLAY
from systems.query import Query

CABS = Query(Owner)
CRAFTS = Query(Body, Controls, without=OUT_OF_PLAY)
CRAFT_MASKS = Query(Body, Mask, Controls, without=OUT_OF_PLAY)
FLYING_CRAFTS = Query(Body, Controls, without=NOT_FLYING)
JETS = Query(Thrusters)

COASTING = Query(Body, Momentum, without=NOT_FLYING)
AIRBORNE = Query(Body, Drag, without=NOT_FLYING)

DECKS = Query(Body, Deck)
DECK_MASKS = Query(Body, Mask, Deck)
SCENERY = Query(Body, Mask, Scenery)
GATES = Query(Body, Gate)
GATE_MASKS = Query(Body, Mask, Gate)
HAZARDS = Query(Body, Mask, Deadly)

ABOARD = Query(Rider, Riding)
WATCHED = Query(Cues)
