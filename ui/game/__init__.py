"""What playing any game takes: its kind, its session and its screen."""
