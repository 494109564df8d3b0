"""The beam search for one leg. Start reading at `search`.

In each beat, every flight of the `beam` branches into some `jet_settings`. The branches are rated
by their cost-to-go, their `crash_risk` and their `variety`. The best are flown in the model, and
those that end in no `collisions` are the next beam.
"""
