"""What is peculiar to each of qm's harnesses. These read plain rows, whether or not a trial made them."""
