"""The judge's two questions, with model-labelled cases."""
