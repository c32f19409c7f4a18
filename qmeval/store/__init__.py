"""The results folder: sealed evidence, derived files and the SQL views over them."""
