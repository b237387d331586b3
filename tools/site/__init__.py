"""Turns the checkout into a static site."""
