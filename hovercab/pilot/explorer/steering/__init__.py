"""The controls for one beat. Start reading at `steer`.

It breeds `plans` from `waypoints`, lets `imagine` fly them roughly, and begins the one that
`scoring` rates best by the `criteria`.
"""
