"""What moves only to be looked at: weather, smoke, birds, beacons. `living` is the way in."""
