"""The shift file. `reader` is the way in, and `description` what comes out.

A line is cut into `words`, and these are read by the `grammar`. Then `settings`, `things`, `trips`
or `spawns` makes sense of them. What depends on several lines waits for `checks/`.
"""
