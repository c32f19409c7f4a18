"""The HTTP routes of qm that qmeval uses."""
