"""The pilot's proof in the background: `prover.py` starts a process that runs `worker.py`."""
