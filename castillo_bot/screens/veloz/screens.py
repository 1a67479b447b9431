"""Veloz's table. Nothing on it adds the objects up, or hints that a claim would be right."""

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.events import WrongClaim
from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.veloz import VelozView
from castillo_bot.pictures.specs import Height
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import vocabulary
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Style

from . import parts
from .layout import layout_of

_TIPS = {Obj.CANDADO: "tip-veloz-candado", Obj.MOCHILA: "tip-veloz-mochila"}


class VelozScreens(ModeScreens[VelozView]):
    emoji = "⚡"

    def position(self, scene: Scene, view: VelozView) -> list[str]:
        return [
            scene.scores(view, parts.monsters_left(scene, view)),
            *scene.seats_catches(view),
            *(scene.render.monster_line(monster, parts.BANS) for monster in view.table if monster),
            *layout_of(scene).face_up(scene, view),
        ]

    def board(self, scene: Scene, view: VelozView, ids: Ids) -> Section:
        """The buttons say all that a claim depends on, since a picture arrives later than they do."""
        layout = layout_of(scene)
        lines = [
            scene.scores(view, parts.monsters_left(scene, view)),
            parts.last_claim(scene, view) or scene.t("veloz-no-claim"),
            *layout.face_up(scene, view),
        ]
        art = scene.table_art(view.table, parts.BANS, Height.STRIP)
        claims = layout.claims(scene, view, ids)
        may_reveal = view.turn is not None and view.seat in (None, view.turn)
        reveal = Button(ids("reveal"), scene.t("veloz-reveal"), "", Style.MAIN, may_reveal)
        return Section(lines, parts.note(scene, view), parts.prompt(scene, view), art, claims, (reveal,))

    def hand(self, scene: Scene, view: VelozView, ids: Ids, framing: Framing) -> Section:
        """Only a seat that plays in words has a hand."""
        *position, face_up = self.position(scene, view)
        lines = [*position, parts.last_claim(scene, view), face_up]
        claims = layout_of(scene).claims(scene, view, ids)
        reveal = Button(ids("reveal"), scene.t("veloz-reveal"), "", Style.MAIN, view.turn == view.seat)
        return Section(lines, parts.note(scene, view), parts.prompt(scene, view), None, claims, (reveal,))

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
            return scene.t("hint-claim", **vocabulary.in_sentence(scene.t, view.deck.by_id[move.monster]))
        return scene.t("hint-reveal")

    def last_move(self, scene: Scene, view: VelozView) -> str:
        if isinstance(move := view.last_move, Reveal):
            card = scene.render.one_object(view.face_up[move.seat][-1])
            return scene.t("event-revealed", who=scene.who(move.seat), object=card)
        return " ".join(filter(None, [parts.last_claim(scene, view), parts.photo_finish(scene)]))

    def tips(self, view: VelozView) -> list[str]:
        tips = []
        if isinstance(view.last_claim, WrongClaim) and view.last_claim.seat == view.seat:
            tips.append("tip-veloz-wrong")
        tips += [tip for kind, tip in _TIPS.items() if kind in view.oldest_first]
        if view.oldest_first:
            tips.append("tip-veloz-anyone")
        return tips
