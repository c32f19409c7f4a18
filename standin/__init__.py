"""The embedded deployment: a stand-in for qm on a private Postgres, with scripted models."""
