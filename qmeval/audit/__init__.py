"""How each verdict came about: what is stale, what flipped, and whether the evidence is whole."""
