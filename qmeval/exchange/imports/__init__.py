"""The Node harness's result files, read as campaigns."""
