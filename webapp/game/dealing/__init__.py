"""Setups, pools and hand sources."""
