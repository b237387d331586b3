"""The ``mines-and-stones`` command, which serves the site that the wheel carries."""
