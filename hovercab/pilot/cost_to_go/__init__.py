"""The search's heuristic: how many seconds a flight still needs. Start reading at `estimate`.

The `navigator` lays a `course`. Each `axis` is then timed by itself through the `turns_ahead`,
with a delay where it must wait at a `corner` for the other.
"""
