"""The screens of a hosted evening."""
