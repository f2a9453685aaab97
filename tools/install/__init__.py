"""What install.sh runs. It has only the system's Python, so it uses the standard library alone."""
