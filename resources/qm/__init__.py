"""Everything that talks to a qm deployment: its API, its database and the trials run through them."""
