"""Racing a friend on one board."""
