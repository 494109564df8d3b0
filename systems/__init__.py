"""The rules: one system to a file. `schedule` has their order, `world` runs them."""
