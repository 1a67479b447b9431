"""Getting better: lessons, hints with their reasons, reviews and problems."""
