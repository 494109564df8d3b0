"""The parts of the benchmark. Each has a `run` that prints a table and says if it is on target."""
