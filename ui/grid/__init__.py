"""The one board view. It serves both games and knows the rules of neither."""
