"""One module for each kind of state in qm: what changed in it, as a trace shows. `names.py` names them all."""
