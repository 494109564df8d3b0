"""The inspector: a running flight, with its components, events, rules and times laid open."""
