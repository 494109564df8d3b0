"""The pages of the Long Night and the daily. `ui/flows/night.py` leads from one to the next."""
