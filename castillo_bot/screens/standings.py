"""A server's ranking, and one player's figures."""

from collections.abc import Mapping, Sequence

from castillo_bot.engine.cards import Deck
from castillo_bot.host.ledger import Figures, Sticker
from castillo_bot.opponents.levels import Level
from castillo_bot.pictures.specs import FALLBACK_EMOJI
from castillo_bot.store.players import StoredRating

from . import setups, words
from .catalogue import Texts
from .ending import MEDALS
from .escaping import bold, escaped
from .modes import SCREENS
from .screen import GOLD, Screen, paragraphs

RANKING_LENGTH = 10
_ALBUM_EXTRAS = 15


def ranking(t: Texts, best: Mapping[str, Sequence[StoredRating]], own: Mapping[str, StoredRating | None]) -> Screen:
    """Both are by mode; `own` is the reader's."""
    blocks = []
    for mode, ratings in best.items():
        lines = [f"**{setups.title(t, mode)}**"]
        for rating in ratings:
            place = 1 + sum(other.points > rating.points for other in ratings)
            figures = t("ranking-figures", points=str(rating.points), games=rating.games)
            lines.append(f"{MEDALS.get(place, f'`{place}`')} {escaped(rating.name)} · {figures}")
        if (mine := own[mode]) and mine not in ratings:
            lines.append(f"{t('ranking-you')} · {t('ranking-figures', points=str(mine.points), games=mine.games)}")
        blocks.append(lines if ratings else [*lines, t("ranking-empty")])
    return Screen(title=t("ranking-title"), body=paragraphs(*blocks, t("ranking-prompt")), colour=GOLD)


def statistics(t: Texts, name: str, figures: Figures, deck: Deck) -> Screen:
    """The album has a place for each monster of `deck`."""
    games = sum(tally.games for tally in figures.by_mode.values())
    if not games:
        return Screen(t("stats-none", who=bold(name)))
    wins = sum(tally.wins for tally in figures.by_mode.values())
    modes = [
        f"{SCREENS[mode].emoji} {t(f'mode-{mode}.short')}: {t('stats-tally', games=tally.games, wins=tally.wins)}"
        for mode in SCREENS
        if (tally := figures.by_mode.get(mode))
    ]
    levels = [
        f"{t('stats-level', level=t(f'level-{level}'))}: {t('stats-tally', games=tally.games, wins=tally.wins)}"
        for level in Level
        if (tally := figures.by_level.get(level))
    ]
    feats = []
    if figures.best_score is not None:
        feats.append(t("stats-best", points=figures.best_score))
    if figures.characters:
        favourite = max(figures.characters, key=figures.characters.__getitem__)
        feats.append(t("stats-character", character=words.character_line(t, favourite)))
    if figures.closest_race_ms is not None:
        feats.append(t("stats-race", ms=figures.closest_race_ms))
    total = f"{bold(name)} · {t('stats-tally', games=games, wins=wins)}"
    body = paragraphs(total, modes, levels, feats, _album(t, figures.album, deck), t("stats-prompt"))
    return Screen(title=t("stats-title"), body=body, colour=GOLD)


def _album(t: Texts, album: Mapping[str, Sticker], deck: Deck) -> list[str]:
    def stuck(monster_id: str) -> str:
        sticker = album[monster_id]
        name = escaped(words.translated_name(t, monster_id, sticker.name))
        return f"{sticker.emoji or FALLBACK_EMOJI}{words.GLUE}{name}{words.GLUE}×{sticker.times}"

    found = [monster_id for monster_id in deck.by_id if monster_id in album]
    extras = sorted(album.keys() - deck.by_id, key=lambda monster_id: (-album[monster_id].times, monster_id))
    hidden = len(extras) - _ALBUM_EXTRAS
    return [
        t("stats-album", count=len(found), total=len(deck.monsters)),
        " · ".join(map(stuck, found)),
        "❔" * (len(deck.monsters) - len(found)),
        t("stats-album-extras", monsters=" · ".join(map(stuck, extras[:_ALBUM_EXTRAS]))) if extras else "",
        t("stats-album-more", count=hidden) if hidden > 0 else "",
    ]
