"""Real traffic: turns read from qm, and the flags that they raise."""
