"""What a campaign stores raw: its plan and its traces, and the folders that hold them."""
