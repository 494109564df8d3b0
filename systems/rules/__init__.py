"""The `when` lines at work.

`sense` and `triggers` are the systems. They hand each rule that is set off to a `runner`, which
tries its `conditions` and does its `actions`. A mod's own join those through `handlers`.
"""
