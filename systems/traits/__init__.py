"""What makes a ride with some passengers different."""
