"""Which of qm's state a request or a claim is about. There is a module for each language."""
