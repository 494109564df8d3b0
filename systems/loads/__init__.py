"""Hauling things on a cable."""
