"""All that stands still: `backdrops`, and before them the `front`, which paints the `heap`."""
