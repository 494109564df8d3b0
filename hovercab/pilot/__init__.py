"""The planner, which flies a shift to prove that it can be flown. Start reading at `proof`.

    planner      runs through the shift again and again, against its best flight so far
    errands      one call, with the chores, pumps (`fuel_plan`) and levers (`puzzles`) before it
    rides, tasks what there is to do, and in which order
    legs         flies one task for real in the `cockpit`, toward a `goal` from the `itinerary`
    search/      the beam search for a leg, in some `style`
    cost_to_go/  its heuristic
    model/       what it searches in, measured by experiment on the real systems
    verdicts/    why a shift was not cleared

`follower/` is the other pilot: a cheap route-follower with human failings.

A leg is one flight to a goal. A beat is the time for which controls are held.

The model is measured in a spare world. Single steps from chosen speeds, with each control held,
show how the craft moves. Letting the world run shows where things will be. Specks strewn over a
thing's box show how it pushes. Flying into it, and again with it gone, shows whether it jolts,
wrecks or teleports. Putting the craft at each lever in reach shows which opens a way.

In a leg's search, some tens or hundreds of flights branch at every beat. They are rated by the
seconds still needed at full push and full brake along the shortest way. Time is part of the
search, so waiting for a piston needs no rule of its own. Where a flight touches something that
jolts or teleports, the real systems fly that beat.

The route is then flown for real. If the craft strays, the planner measures again and searches on
from there; after a crash it winds back. The ace runs through the shift again and again, with wider
beams and other luck, until its budget is spent or nothing improves, and keeps the quickest flight.
"""
