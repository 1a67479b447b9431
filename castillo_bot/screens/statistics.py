"""One player's figures."""

from collections.abc import Mapping, Sequence

from castillo_bot.daily.dailies import Tally
from castillo_bot.engine.cards import TOOL_OF, Character, Deck
from castillo_bot.opponents.levels import Level
from castillo_bot.pictures.specs import FALLBACK_EMOJI
from castillo_bot.standings.figures import Figures, Sticker
from castillo_bot.store.tournaments import Trophy

from . import vocabulary
from .catalogue import Texts
from .escaping import bold, escaped
from .marks import signed
from .modes import SCREENS
from .renderers.prose import spoken
from .screen import Screen, dotted, titled

_ALBUM_EXTRAS = 15


def statistics(
    t: Texts,
    name: str,
    figures: Figures,
    deck: Deck,
    trophies: Sequence[Trophy] = (),
    daily: Tally | None = None,
    *,
    words: bool = False,
) -> Screen:
    """The album has a place for each monster of `deck`. `trophies` are newest first."""
    games = sum(tally.games for tally in figures.by_mode.values())
    if not (games or daily):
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
    feats = [_daily(t, daily)] if daily else []
    if leagues := [each for each in trophies if each.league]:
        feats.append(t("stats-leagues", count=len(leagues), date=f"<t:{int(leagues[0].won_at)}:D>"))
    if evenings := [each for each in trophies if not each.league]:
        feats.append(t("stats-trophies", count=len(evenings), date=f"<t:{int(evenings[0].won_at)}:D>"))
    if figures.best_score is not None:
        feats.append(t("stats-best", points=figures.best_score))
    if figures.characters:
        favourite = max(figures.characters, key=figures.characters.__getitem__)
        feats.append(t("stats-character", character=_character(t, favourite, words=words)))
    if figures.closest_race_ms is not None:
        feats.append(t("stats-race", ms=figures.closest_race_ms))
    total = dotted(bold(name), t("stats-tally", games=games, wins=wins) if games else "")
    album = _album(t, figures.album, deck, words=words) if games else []
    return spoken(Screen(titled(t("stats-title"), total, modes, levels, feats, album, t("stats-prompt"))), words=words)


def _daily(t: Texts, daily: Tally) -> str:
    streak = t("stats-daily.streak", days=daily.streak) if daily.streak else ""
    return dotted(t("stats-daily", count=daily.finished, margin=signed(daily.best)), streak)


def _character(t: Texts, character: Character, *, words: bool) -> str:
    if words:
        return f"{vocabulary.character_name(character)} ({t(f'tool-{TOOL_OF[character]}')})"
    return vocabulary.character_line(t, character)


def _album(t: Texts, album: Mapping[str, Sticker], deck: Deck, *, words: bool) -> list[str]:
    def stuck(monster_id: str) -> str:
        sticker = album[monster_id]
        name = escaped(vocabulary.translated_name(t, monster_id, sticker.name))
        if words:
            return t("stats-album-times", name=name, count=sticker.times)
        return f"{sticker.emoji or FALLBACK_EMOJI}{vocabulary.GLUE}{name}{vocabulary.GLUE}×{sticker.times}"

    found = [monster_id for monster_id in deck.by_id if monster_id in album]
    extras = sorted(album.keys() - deck.by_id, key=lambda monster_id: (-album[monster_id].times, monster_id))
    hidden = len(extras) - _ALBUM_EXTRAS
    return [
        t("stats-album", count=len(found), total=len(deck.monsters)),
        " · ".join(map(stuck, found)),
        "" if words else "❔" * (len(deck.monsters) - len(found)),
        t("stats-album-extras", monsters=" · ".join(map(stuck, extras[:_ALBUM_EXTRAS]))) if extras else "",
        t("stats-album-more", count=hidden) if hidden > 0 else "",
    ]
