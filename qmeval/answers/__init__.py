"""Reads a provider's stored reply and usage. Replies are kept raw, so a better reader is a regrade and no new call."""
