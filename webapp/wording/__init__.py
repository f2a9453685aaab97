"""Reason codes as sentences, in the reader's language."""
