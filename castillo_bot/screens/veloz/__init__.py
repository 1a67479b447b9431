"""The screens of Cazador Veloz."""
