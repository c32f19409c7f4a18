"""Reads text without a model: whether it holds a value, and what a reply says of the work."""
