"""A game against a friend, with whom each turn is exchanged as a link."""
