"""Pictures of the cards and the podium, drawn from the deck's data."""
