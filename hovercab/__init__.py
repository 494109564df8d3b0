"""Hover Cab. Programs and mods import from `hovercab.api`; the rest may change."""
