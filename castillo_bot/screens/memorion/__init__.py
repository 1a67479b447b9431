"""The screens of Cazador Memorión."""
