"""The pilot's proof in the background: `prover.py` starts a `process.py` that runs `worker.py`."""
