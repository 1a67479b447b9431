"""The screens of Cazador Observador."""
