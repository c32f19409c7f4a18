"""The kinds of state that the stand-in keeps, in the rows where qm keeps them."""
