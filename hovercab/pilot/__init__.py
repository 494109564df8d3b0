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
"""
