"""Descriptions in, a running world out."""
