"""What lies far behind the field. `layers` is the way in."""
