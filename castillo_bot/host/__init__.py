"""A table for each channel: lobby, seats, clocks and the race referee. Knows no Discord."""
