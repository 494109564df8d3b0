"""The painters of all that stands still. `hovercab.art.still` puts them together."""
