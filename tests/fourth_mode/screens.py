"""The toy mode's screens. It can be imported only once the recipe has put it in the package."""

from castillo_bot.engine.almoneda import AlmonedaView, Manner, ToyBid

from castillo_bot.engine.moves import Pass
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.screen import Button


class AlmonedaScreens(ModeScreens[AlmonedaView]):
    emoji = "🔨"

    def position(self, scene, view):
        return [scene.scores(view), *([scene.render.monster_line(view.lot)] if view.lot else [])]

    def board(self, scene, view, ids):
        t, most = scene.t, min(3, view.coins[view.turn])
        bids = tuple(Button(ids("bid", coins), t("almoneda-bid", coins=coins)) for coins in range(most + 1))
        return Section(self.position(scene, view), "", t("almoneda-prompt", who=scene.who(view.turn)), rows=[bids])

    def hand(self, scene, view, ids, framing):
        return self.board(scene, view, ids)

    def move(self, view, seat, press):
        return ToyBid(seat, press.number(), Manner.LOUD) if press.number() else Pass(seat)

    def advice(self, scene, view, move):
        return scene.t("almoneda-bid", coins=getattr(move, "coins", 0))

    def last_move(self, scene, view):
        return scene.t("almoneda-sealed")

    def tips(self, view):
        return []
