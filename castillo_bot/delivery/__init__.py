"""Keeps Discord's messages equal to what each game says. It owns message ids, tokens, recovery and leases."""
