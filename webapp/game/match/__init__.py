"""Games with several seats on the same hand."""
