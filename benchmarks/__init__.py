"""qmeval beside Inspect AI, and against its other speed targets. Run it with `make bench`."""
