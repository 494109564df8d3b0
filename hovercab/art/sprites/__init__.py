"""Pictures of all that moves, and of the interface. They are drawn in units, at no resolution."""
