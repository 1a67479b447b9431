"""The one evaluation behind hints, reviews and problems: `estimate.chances`, and a trial for each mode."""
