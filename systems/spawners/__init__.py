"""Sending things out, and ending them."""
