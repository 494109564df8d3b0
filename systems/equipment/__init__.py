"""What a craft can be fitted with."""
