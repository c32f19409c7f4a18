"""Model against rule: labelled questions, the answers a model gave, and how they compare with a simple rule."""
