"""The dark: `sources` finds what shines, and `light_map` works out where that falls."""
