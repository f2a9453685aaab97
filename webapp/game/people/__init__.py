"""Who plays, and what is kept of their play."""
