"""Reading the files that people edit, with every problem named by file and line."""
