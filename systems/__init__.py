"""The rules: a file for each system, in families. `schedule` is their order; `world` runs them."""
