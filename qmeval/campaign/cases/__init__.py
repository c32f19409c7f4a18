"""Cases: their form, loading, validation and the built-in files."""
