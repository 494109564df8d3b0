"""The seconds to a goal from everywhere, with doors, fields and portals. Start at `atlas`.

It keeps each `course` that the `mapmaker` has made: a `time_map` over the `terrain`.
"""
