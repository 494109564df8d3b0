"""Proofs for several cabs. Start at `proof`; `squad` flies them all, and `haulers` a load."""
