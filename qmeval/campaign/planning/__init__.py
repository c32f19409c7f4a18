"""What a campaign will try, fixed before its first turn."""
