"""Pilots, which fly a shift to prove that it can be flown. Start reading at `proof`.

Three pilots, each of which begins at its `pilot`:

    steady/       calm, quick to compute and always the same; it also says why it failed
    ace/          the quickest flight that it can find in a given time
    explorer/     what the other two do not understand, by trial and error with the real rules

What they share:

    model/        the rules once more, for many imagined flights at once
    beam_search/  those flights, as the steady pilot and the ace keep and branch them
    cockpit       a real flight that can be wound back

A leg is one flight from a deck to a stop. A beat is the time for which controls are held.
"""
