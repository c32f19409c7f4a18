"""What makes a well-formed case a sound one. Each rule reads a draft and yields problems."""
