"""The grain of each material. `hovercab.art.materials` is the way in."""
