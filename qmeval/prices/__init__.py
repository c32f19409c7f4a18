"""What a turn costs: the price file, and the one formula that applies it."""
