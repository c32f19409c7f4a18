load_from:
  - python_module:
      module_name: pipeline.definitions
      location_name: qmeval
      # Dagster puts this folder first on sys.path. By default that is the user's, which may have an assets/ of its own.
      working_directory: .
