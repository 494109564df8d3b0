"""The grain of each material, painted on a `Face`. `hovercab.art.materials` is the way in."""
