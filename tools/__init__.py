"""The commands that play, build, test and measure the project: ``python3 -m tools``."""
