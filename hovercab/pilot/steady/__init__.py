"""The steady pilot: a calm flight, always the same. Start reading at `pilot`.

`pilot` takes the riders in turn, with stops from `fuel_plan`. `legs` flies each leg for real,
trying one `style` after another. `leg_search` finds the controls: `scoring` rates its branches by
a `time_map`, and `shortlist` picks among them. `explain` and `obstacles` say why it failed.
"""
