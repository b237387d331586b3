"""Everything that is kept in the browser. Screens use ``store``; see docs/storage.md."""
