"""The pictures of what components do: winds, portals, doors, creatures and gauges."""
