"""The compile step: what a browser client does to a timeline before any model sees it."""
