"""Veloz's table. Nothing on it adds the objects up, or hints that a claim would be right."""

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.events import Caught, WrongClaim
from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.veloz import VelozView
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI, Height
from castillo_bot.screens import words
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, Style, dotted, label

_BANS = (Obj.CANDADO,)
# As many cards as fit across a narrow phone, in as many lines as most games ever need.
_ACROSS, _FEWEST_LINES = 9, 2
_NO_CARD = "▪️"
_TIPS = {Obj.CANDADO: "tip-veloz-candado", Obj.MOCHILA: "tip-veloz-mochila"}


class VelozScreens(ModeScreens[VelozView]):
    emoji = "⚡"

    def position(self, scene: Scene, view: VelozView) -> list[str]:
        monsters = [scene.render.monster_line(each, _BANS) for each in view.table if each]
        left = scene.t("monsters-left", count=_left(view))
        return [scene.scores(view, left), *scene.seats_catches(view), *monsters, *_face_up(scene, view)]

    def board(self, scene: Scene, view: VelozView, ids: Ids) -> Section:
        """The buttons say all that a claim depends on, since a picture arrives later than they do."""
        t, scores = scene.t, scene.scores(view, scene.t("monsters-left", count=_left(view)))
        lines = [scores, _last_claim(scene, view) or t("veloz-no-claim"), *_face_up(scene, view)]
        reveal = Button(ids("reveal"), t("veloz-reveal"), "🔄", Style.MAIN, view.turn is not None)
        art = scene.table_art(view.table, _BANS, Height.STRIP)
        return Section(lines, _note(scene, view), _prompt(scene, view), art, _claims(scene, view, ids), (reveal,))

    def hand(self, scene: Scene, view: VelozView, ids: Ids, framing: Framing) -> Section:
        """Only a seat that plays in words has one."""
        *position, face_up = self.position(scene, view)
        reveal = Button(ids("reveal"), scene.t("veloz-reveal"), "", Style.MAIN, view.turn == view.seat)
        lines = [*position, _last_claim(scene, view), face_up]
        return Section(lines, _note(scene, view), _prompt(scene, view), None, _claims(scene, view, ids), (reveal,))

    def alone(self, scene: Scene, view: VelozView, ids: Ids, framing: Framing) -> Section:
        return self.board(scene, view, ids)

    def move(self, view: VelozView, seat: int, press: Press) -> Move:
        match press.verb:
            case "reveal":
                return Reveal(seat)
            case "claim":
                return Claim(seat, press.pick(view.deck.monsters).id)
        raise Refusal(Reason.BAD_BUTTON)

    def advice(self, scene: Scene, view: VelozView, move: Move) -> str:
        if isinstance(move, Claim):
            return scene.t("hint-claim", **words.in_sentence(scene.t, view.deck.by_id[move.monster]))
        return scene.t("hint-reveal")

    def last_move(self, scene: Scene, view: VelozView) -> str:
        if isinstance(move := view.last_move, Reveal):
            card = scene.render.one_object(view.face_up[move.seat][-1])
            return scene.t("event-revealed", who=scene.who(move.seat), object=card)
        return " ".join(filter(None, [_last_claim(scene, view), _photo_finish(scene)]))

    def tips(self, view: VelozView) -> list[str]:
        claim = view.last_claim
        wrong = isinstance(claim, WrongClaim) and claim.seat == view.seat
        specials = [tip for kind, tip in _TIPS.items() if kind in view.oldest_first]
        return ["tip-veloz-wrong"] * wrong + specials + ["tip-veloz-anyone"] * bool(view.oldest_first)


def _left(view: VelozView) -> int:
    return view.monsters_in_pile + sum(map(bool, view.table))


def _face_up(scene: Scene, view: VelozView) -> list[str]:
    if scene.in_words:
        return [scene.t("veloz-face-up", count=len(view.oldest_first), objects=scene.render.objects(view.oldest_first))]
    cards = [OBJECT_EMOJI[card] for card in view.oldest_first]
    cards += [_NO_CARD] * (_ACROSS * _FEWEST_LINES - len(cards))
    return [f"## {' '.join(cards[start : start + _ACROSS])}" for start in range(0, len(cards), _ACROSS)]


def _claims(scene: Scene, view: VelozView, ids: Ids) -> list[Row]:
    """A row each, so that a longer name moves no other button."""
    rows: list[Row] = []
    for slot, monster in enumerate(view.table):
        if monster:
            claim = ids.lasting("claim", view.deck.monsters.index(monster))
            rows.append((Button(claim, label(_claim_label(scene, monster))),))
        elif not scene.in_words:
            rows.append((Button(ids.lasting("empty", slot), words.NOTHING, enabled=False),))
    return rows


def _claim_label(scene: Scene, monster: Monster) -> str:
    """The needs come first: a phone cuts a long label short."""
    name, needs = words.name_of(scene.t, monster), scene.render.objects(monster.needs)
    if scene.in_words:
        return scene.t("veloz-claim", name=name, objects=needs)
    return dotted(" ".join(filter(None, [needs, name, words.banned(monster, _BANS)])), scene.render.worth(monster))


def _prompt(scene: Scene, view: VelozView) -> str:
    if view.turn is None:
        return scene.t("veloz-prompt-all-up")
    return scene.t("veloz-prompt", who=scene.who_in_brief(view.turn))


def _note(scene: Scene, view: VelozView) -> str:
    if view.redealt:
        return scene.t("veloz-redealt")
    return _photo_finish(scene) or scene.t("veloz-piles", count=sum(view.pile_sizes))


def _photo_finish(scene: Scene) -> str:
    photo = scene.table.race.photo if scene.table.race else None
    return scene.t("veloz-photo", ms=photo.margin_ms, who=scene.who_in_brief(photo.runner_up)) if photo else ""


def _last_claim(scene: Scene, view: VelozView) -> str:
    t = scene.t
    match view.last_claim:
        case Caught(seat, monster, pay):
            return t(
                "event-caught", who=scene.who(seat), pay=scene.render.objects(pay), **words.in_sentence(t, monster)
            )
        case WrongClaim(seat, monster, missing, lost):
            forms = words.in_sentence(t, monster)
            line = t(
                "veloz-wrong", who=scene.who(seat), count=len(missing), missing=scene.render.objects(missing), **forms
            )
            return f"{line} {t('veloz-penalty', **words.in_sentence(t, lost))}" if lost else line
    return ""
