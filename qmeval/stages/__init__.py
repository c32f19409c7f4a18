"""The pure steps below `runs`, each remade only when its inputs change."""
