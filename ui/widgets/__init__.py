"""Controls that know no game."""
