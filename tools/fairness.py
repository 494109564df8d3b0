"""Whether a seat gains by its number: equal rivals fly many rounds, and each seat's wins count."""

import argparse
from collections import Counter
from math import sqrt

from components.matches import MOST_CABS
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS, Skill
from hovercab.play.flight import Flight
from hovercab.play.match import Entrant, Match

DEVIATIONS = 2.5  # that a seat may be off its share; by chance, one is in 1 trial of 20


def play(shift: Shift, match: Match, skill: Skill, seed: int) -> Flight:
    flight = Flight(shift, match=match)
    rivals = [
        Follower(flight.world, player, skill, seed * MOST_CABS + seat)
        for seat, player in enumerate(flight.players)
    ]
    while not flight.ended:
        flight.step(*(rival.controls() for rival in rivals))
    return flight


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shift", nargs="?", default="market-square", help="a mirrored arena")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--players", type=int, choices=range(2, MOST_CABS + 1), default=MOST_CABS)
    parser.add_argument("--way", choices=["war", "race"], default="war")
    parser.add_argument("--seconds", type=int, default=120, help="the time limit of a round")
    parser.add_argument("--skill", choices=SKILLS, default="regular")
    options = parser.parse_args()
    campaign, path = ModRegistry().locate(options.shift)
    shift, seats = campaign.library.load(path), (Entrant(),) * options.players

    wins, totals = [0.0] * len(seats), Counter[str]()
    for number in range(options.rounds):  # starts move on by a place each round, as in the game
        match = Match(way=options.way, seats=seats, round=number, seconds=options.seconds)
        flight = play(shift, match, SKILLS[options.skill], number)
        for winner in flight.winners:
            wins[winner - 1] += 1 / len(flight.winners)
        for it in flight.standings:
            totals.update(fares=it.fares, checkpoints=it.checkpoints, crashes=it.crashes)

    share = 1 / len(seats)
    fair, leeway = options.rounds * share, DEVIATIONS * sqrt(options.rounds * share * (1 - share))
    print(f"Wins by seat: {', '.join(f'{it:g}' for it in wins)}; fair is {fair:g} ± {leeway:.0f}")
    print("In a round:", ", ".join(f"{n / options.rounds:.1f} {it}" for it, n in totals.items()))
    return int(any(abs(it - fair) > leeway for it in wins))


if __name__ == "__main__":
    raise SystemExit(main())
