"""One View for each scene. None knows what comes after it: `flows` do."""
