"""What the browser says of the connection."""

from __future__ import annotations

import js


def is_saving_data() -> bool:
    connection = getattr(js.navigator, "connection", None)
    return bool(connection and getattr(connection, "saveData", False))
