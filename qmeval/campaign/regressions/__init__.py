"""Two campaigns side by side: one candidate over time, or a switch from one to another."""
