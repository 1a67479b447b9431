"""Veloz's table. Nothing on it adds the objects up, or hints that a claim would be right."""

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.events import Caught, WrongClaim
from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.veloz import VelozView
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI

from . import words
from .presses import Ids, Press
from .scene import ModeScreens, Part, Scene
from .screen import Button, Row, Style, paragraphs


class VelozScreens(ModeScreens[VelozView]):
    emoji, colour = "⚡", 0xF49028

    def position(self, scene: Scene, view: VelozView) -> str:
        """What comes and goes is at the top: Discord keeps the bottom of a message, and so its buttons, still."""
        t, seats = scene.t, []
        for number, cards in enumerate(view.face_up):
            caught = "".join(map(words.emoji_of, view.caught[number]))
            seats.append(scene.standing(number, view, caught, t("veloz-pile", count=view.pile_sizes[number])))
            seats.append(f"### {' '.join(OBJECT_EMOJI[card] for card in cards) or words.NOTHING}")
        monsters = [
            f"{words.headline(t, each)}\n└ {words.needs_and_bans(each, (Obj.CANDADO,))}" for each in view.table if each
        ]
        news = [self.last_move(scene, view), t("veloz-redealt") if view.redealt else ""]
        return paragraphs(news, [*monsters, f"-# {t('monsters-left', count=view.monsters_in_pile)}"], seats)

    def board(self, scene: Scene, view: VelozView, ids: Ids) -> Part:
        t = scene.t
        # A row each, so that a longer name moves no other button.
        rows: list[Row] = []
        for slot, monster in enumerate(view.table):
            if monster:
                claim = ids.lasting("claim", view.deck.monsters.index(monster))
                rows.append((Button(claim, words.name_of(t, monster), words.emoji_of(monster), Style.GOOD),))
            else:
                rows.append((Button(ids.lasting("empty", slot), words.NOTHING, enabled=False),))
        rows.append((Button(ids("reveal"), t("veloz-reveal"), "🔄", Style.MAIN, view.turn is not None),))
        prompt = t("veloz-prompt-all-up") if view.turn is None else t("veloz-prompt", who=scene.who(view.turn))
        return Part(prompt, rows)

    def move(self, view: VelozView, seat: int, press: Press) -> Move:
        match press.verb:
            case "reveal":
                return Reveal(seat)
            case "claim":
                return Claim(seat, press.pick(view.deck.monsters).id)
        raise Refusal(No.BAD_BUTTON)

    def advice(self, scene: Scene, view: VelozView, move: Move) -> str:
        if isinstance(move, Claim):
            return scene.t("hint-claim", **words.in_sentence(scene.t, view.deck.by_id[move.monster]))
        return scene.t("hint-reveal")

    def last_move(self, scene: Scene, view: VelozView) -> str:
        t, race = scene.t, scene.table.race
        match view.last_claim:
            case Caught(seat, monster, pay):
                line = t("event-caught", who=scene.who(seat), pay=words.icons(pay), **words.in_sentence(t, monster))
                if race and race.photo:
                    line += "\n" + t("veloz-photo", ms=race.photo.margin_ms, who=scene.who(race.photo.runner_up))
                return line
            case WrongClaim(seat, monster, missing, lost):
                forms = words.in_sentence(t, monster)
                line = t("veloz-wrong", who=scene.who(seat), count=len(missing), missing=words.icons(missing), **forms)
                return f"{line} {t('veloz-penalty', **words.in_sentence(t, lost))}" if lost else line
        return ""

    def tips(self, view: VelozView) -> list[str]:
        """Only while the player is locked out anyway, since a tip pushes the buttons up."""
        event = view.last_event
        return ["tip-veloz-wrong"] if isinstance(event, WrongClaim) and event.seat == view.seat else []
