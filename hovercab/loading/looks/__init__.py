"""What never changes a flight: `themes` with their `life`, and the `effects` of events."""
