"""What keeps the watch lists going while `qmeval ui` runs."""
