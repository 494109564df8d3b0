"""The parts of a search in which many imagined flights advance together. Start at `beam`.

A search begins at a `departure`, branches its beam in each beat, drops the branches that end in
`collisions`, and follows the `trail` of a winner back to its controls. Which branches to keep is
each pilot's own affair.
"""
