"""The app around the screens, and the one place that names the games."""
