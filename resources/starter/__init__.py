"""The files that `qmeval init` writes."""
