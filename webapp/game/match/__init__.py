"""Seats on one hand under one clock: what rooms and duels share."""
