"""What the readers of all formats share: bytes to `text`, and text to `numbers` or `toml`."""
