"""Question files: how they are found, checked and compiled."""
