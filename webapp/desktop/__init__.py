"""The packaged app: a small window that runs the server in a process of its own."""
