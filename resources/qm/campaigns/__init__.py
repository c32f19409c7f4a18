"""Running a campaign on a deployment, and cleaning up after one."""
