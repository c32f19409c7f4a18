"""A scored campaign in the formats that other tools read."""
