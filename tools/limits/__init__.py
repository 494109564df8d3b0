"""The cases of `limits_trial.py`. Their figures are the manual's, and not taken from the code."""
