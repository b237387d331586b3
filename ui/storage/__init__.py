"""Everything that is kept in the browser; see docs/storage.md. It names no game."""
