"""Hover Cab. Programs and mods import from `hovercab.api`; the rest may change."""

__version__ = "2.0.0"
