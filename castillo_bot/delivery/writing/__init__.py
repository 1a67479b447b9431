"""Keeping one message equal to a wanted screen. Nothing here knows what the message is about."""
