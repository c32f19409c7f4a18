"""The stand-in for qm's core: its routes, its agent loop and the rows that they write."""
