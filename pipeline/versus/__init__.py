"""How the commands and the daemon drive the versus assets."""
