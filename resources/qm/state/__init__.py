"""One module for each kind of state in qm: how a trial plants it, reads it and undoes it. See `kind.py`."""
