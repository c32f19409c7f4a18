"""What one clause of a reply does, from its tense, negation and mood. There is a module for each language."""
