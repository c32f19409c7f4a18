load_from:
  - python_module:
      module_name: pipeline.definitions
      location_name: qmeval
      # Dagster puts this folder first on sys.path. `qmeval ui` makes it the instance's home, where no package is.
      working_directory: .
