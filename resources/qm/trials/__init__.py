"""One trial: journal, plant, send, wait, record, undo."""
