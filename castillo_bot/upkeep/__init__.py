"""Work across everything that is stored: a person's data, damage, and counting again."""
