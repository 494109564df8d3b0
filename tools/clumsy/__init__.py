"""A model of a person with a keyboard. docs/difficulty.md says what it is for."""
