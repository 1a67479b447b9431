"""Observador's table."""

from functools import lru_cache

from castillo_bot.engine import events
from castillo_bot.engine.cards import TOOL_OF, Monster, Obj
from castillo_bot.engine.moves import Catch, Choose, Discard, Move, Steal
from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.pictures.specs import TOOL_EMOJI, Spread

from . import observador_hand, words
from .catalogue import Texts
from .escaping import bold, escaped
from .observador_parts import bans_in_play, character_art, character_rows, event_line, news, tools_explained
from .presses import Ids, Press
from .scene import ModeScreens, Part, Scene
from .screen import Art, paragraphs, small

_TIPS = {
    Obj.MOCHILA: "tip-observador-mochila",
    Obj.CANDADO: "tip-observador-candado",
    Obj.LLAVE: "tip-observador-llave",
}


class ObservadorScreens(ModeScreens[ObservadorView]):
    emoji, colour = "🔍", 0x925ADE
    page_verbs = observador_hand.PAGE_VERBS
    played_on_board = False

    def position(self, scene: Scene, view: ObservadorView) -> str:
        t, seats = scene.t, []
        for number, (caught, character) in enumerate(zip(view.caught, view.characters, strict=True)):
            face = f"{TOOL_EMOJI[TOOL_OF[character]]}{words.GLUE}{words.character_name(character)}" if character else ""
            seats += [scene.standing(number, view, face), small(words.catches_in_brief(t, caught))]
        table = [_monster_line(t, monster, bans_in_play(view)) for monster in view.table if monster]
        top = words.one_object(t, view.top_discard) if view.top_discard else ""
        piles = [
            f"-# {t('piles', monsters=view.monsters_in_pile, objects=view.objects_in_pile)}",
            f"-# {t('observador-discards', count=view.discard_count, top=top)}",
            f"-# {t('observador-no-stealing')}" if view.options.keys and not view.stealing_open else "",
        ]
        return paragraphs(seats, table + piles, news(scene, view))

    def board(self, scene: Scene, view: ObservadorView, ids: Ids) -> Part:
        t, turn = scene.t, view.turn or 0
        automatic, who = scene.table.seats[turn].automatic, scene.who(turn)
        if view.phase is Phase.CHOOSE:
            prompt = t("prompt-computer" if automatic else "observador-prompt-choose", who=who)
            rows = character_rows(view, ids, enabled=not automatic)
            return Part(prompt, rows, character_art(t, view), tools_explained(t, view))
        cards = tuple(words.monster_card(t, each, bans=bans_in_play(view)) if each else None for each in view.table)
        names = t.listed([words.name_of(t, monster) for monster in view.table if monster])
        art = Art(Spread(cards), "mesa.png", t("alt-table", names=names))
        return Part(t("prompt-computer" if automatic else "observador-prompt", who=who), art=art)

    def hand(self, scene: Scene, view: ObservadorView, ids: Ids, page: Press | None) -> Part:
        return observador_hand.hand(scene, view, ids, page)

    def move(self, view: ObservadorView, seat: int, press: Press) -> Move:
        return observador_hand.move(view, seat, press)

    def advice(self, scene: Scene, view: ObservadorView, move: Move) -> str:
        t = scene.t
        match move:
            case Choose():
                return t("hint-choose", character=words.character_line(t, move.character))
            case Catch() | Steal():
                forms = words.in_sentence(t, view.deck.by_id[move.monster])
                return t("hint-catch" if isinstance(move, Catch) else "hint-steal", pay=words.icons(move.pay), **forms)
            case Discard():
                return t("hint-discard", object=words.one_object(t, move.object))
        return t("hint-press", label=observador_hand.label_of(t, view, move))

    def last_move(self, scene: Scene, view: ObservadorView) -> str:
        last = view.recent[-1] if view.recent else None
        return event_line(scene, last) if isinstance(last, events.Caught) else ""

    def tips(self, view: ObservadorView) -> list[str]:
        """Off turn too: for most characters the one press of a turn also ends it."""
        if view.phase is Phase.CHOOSE:
            return []
        robbed = any(isinstance(event, events.Stole) and event.victim == view.seat for event in view.recent)
        return ["tip-observador-robbed"] * robbed + [tip for kind, tip in _TIPS.items() if kind in view.hand]


@lru_cache(maxsize=2048)
def _monster_line(t: Texts, monster: Monster, bans: tuple[Obj, ...]) -> str:
    """One line, since the picture shows the same."""
    name = f"{words.emoji_of(monster)} {bold(words.name_of(t, monster))}"
    worth = f"{t('points', points=monster.points)} {escaped(words.colour_of(t, monster))}".replace(" ", words.GLUE)
    return " ".join(filter(None, [name, words.icons(monster.needs), "·", worth, words.banned(monster, bans)]))
