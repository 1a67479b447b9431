"""The toy mode's computer player."""


def choose(view, seat, events, level, rng):
    return view.moves[0]
