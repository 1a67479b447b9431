"""Games between computers, and the same games with other cards where a seat never looked."""

from functools import cache

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Options
from castillo_bot.engine.history import History
from castillo_bot.engine.moves import IllegalMove
from castillo_bot.engine.shuffles import BadShuffle
from castillo_bot.opponents.levels import Level
from castillo_bot.trials.simulation import Match, play


@cache
def played(mode, number=0, seats=2, level=Level.FACIL):
    return History.of(play(Match(mode, shipped_deck(), Options(), (level,) * seats, 7), number))


def cut(history, moves):
    return History.of(history.after(moves))


def all_seen_by(history, seat):
    """None if its moves are not legal."""
    try:
        views = [game.view(seat) for game, _ in history.positions()]
        end = history.after(len(history.moves))
    except (IllegalMove, BadShuffle):
        return None
    return [*views, end.view(seat)], end.events


def with_other_unseen_cards(history, seat, rng, tries=60):
    """Exchanges pairs of cards in its shuffles, wherever that changes nothing that the seat was ever shown."""
    seen = all_seen_by(history, seat)
    for _ in range(tries):
        shuffles = [list(each) for each in history.shuffles]
        cards = rng.choice(shuffles)
        one, other = rng.randrange(len(cards)), rng.randrange(len(cards))
        cards[one], cards[other] = cards[other], cards[one]
        changed = history._replace(shuffles=tuple(map(tuple, shuffles)))
        if all_seen_by(changed, seat) == seen:
            history = changed
    return history
