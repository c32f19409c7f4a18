"""Watch lists: when a campaign starts by itself, and what is reported of it."""
