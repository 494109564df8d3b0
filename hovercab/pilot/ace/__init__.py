"""The ace: the quickest clean flight that it can find. Start reading at `pilot`.

It begins with the steady pilot's flight, and runs the `race` against its own record again and
again. For each errand, `errand_runner` takes a `goal` from the `itinerary` and stops from the
`fuel_plan`, and has the `workers` search the leg (`leg_search/`), each in another `style`.
`estimates/` says how many seconds a flight still needs.
"""
