"""Discord only: commands and presses in, screens out, delivery and its failures."""
