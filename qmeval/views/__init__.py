"""Read-only SQL over the results, through views in an in-memory DuckDB."""
