"""Computer players: a seat's view and the public events in, a move out."""
