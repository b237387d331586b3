"""The study board."""
