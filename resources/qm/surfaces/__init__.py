"""The ways in which a turn reaches qm."""
