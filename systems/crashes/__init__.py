"""What wrecks a craft, and what comes after."""
