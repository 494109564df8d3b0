"""Who is ahead."""

from components.base import Entity, Value
from components.matches import Round, Score
from components.players import Player, Purse
from components.units import nearest
from systems.world import World


class Placing(Value):
    """One player's line in the standings."""

    place: int  # from 1; equals share one, and players who are together all have the first
    player: Entity
    number: int
    cents: int  # in their purse; or, if they share it, what they have put in
    fares: int
    crashes: int
    checkpoints: int


def standings(world: World) -> list[Placing]:
    """The best first. It is empty for one player."""
    players = world.query(Player, Purse, Score)
    way = world.resource(Round).way if players else None

    def merit(purse: Purse, score: Score) -> tuple[int, ...]:
        if way == "race":
            return score.checkpoints, -score.reached_at
        return () if way == "together" else (nearest(purse.cents),)

    merits = [merit(purse, score) for _, (_, purse, score) in players]
    placings = [
        Placing(
            place=1 + sum(other > own for other in merits),
            player=entity,
            number=player.number,
            cents=score.cents if way == "together" else nearest(purse.cents),
            fares=score.fares,
            crashes=score.crashes,
            checkpoints=score.checkpoints,
        )
        for (entity, (player, purse, score)), own in zip(players, merits, strict=True)
    ]
    return sorted(placings, key=lambda it: it.place)
