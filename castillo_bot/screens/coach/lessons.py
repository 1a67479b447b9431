"""A lesson is its mode's own private table, with a line that teaches and a prompt that names the button."""

from contextlib import suppress

from castillo_bot.coach.lessons.tables import has_seat_kept, lesson_at
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.host import script
from castillo_bot.host.table import Status
from castillo_bot.lobbies.choices import Choices
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import setups
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.escaping import bold
from castillo_bot.screens.framing import Framing, Refused
from castillo_bot.screens.kind_screens import KindScreens
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press, dialog
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Screen, Style, small, titled

_CHARACTERS_EMOJI = "🤠"


class LessonScreens(KindScreens):
    def private_section(self, scene: Scene, view: View, section: Section, framing: Framing) -> Section:
        table = scene.table
        t = scene.t
        moves = script.moves_ahead(table)
        # A trade of a linterna that the script does not expect would change its cards.
        section = section._replace(settings=())
        if table.queued:
            return section
        if moves[0].seat != view.seat:
            return section._replace(prompt=t("lesson-watch", who=scene.who(moves[0].seat)))
        cue = next(iter(script.steps_ahead(table).values())).cue
        is_wrong = isinstance(framing.remark, Refused) and framing.remark.reason is Reason.OFF_SCRIPT
        teaching = t(f"cue-{cue}.wrong") if is_wrong else t(f"cue-{cue}")
        button = _button_for(scene, view, section, moves[0]) if len(moves) == 1 else None
        prompt = t("lesson-press", button=bold(button.label) if button.label else button.emoji) if button else ""
        return section._replace(lines=[*section.lines, f"🎓 {teaching}"], prompt=prompt or section.prompt)

    def ending(self, scene: Scene, view: View, framing: Framing) -> Screen:
        table = scene.table
        t = scene.t
        name = lesson_at(table)
        more = Button(dialog("learn"), t("lesson-more"), "🎓")
        if table.status is not Status.FINISHED:
            return Screen(t("lesson-closed"), rows=((more,),))
        mode = table.setup.mode
        if has_seat_kept(table):
            onward = Button(dialog("return", name), t("lesson-return"), "🪑", Style.MAIN)
        else:
            onward = Button(
                dialog("solo", setups.pack(Choices(mode), [Level.FACIL])), t("lesson-play"), "🎲", Style.MAIN
            )
        last_move = small(SCREENS[mode].last_move(scene, view).rpartition("\n")[2])
        prompt = t("lesson-press", button=bold(onward.label))
        text = titled(f"🎓 {t('lesson-done')}", [last_move, scene.scores(view)], [t(f"lesson-{name}.learnt"), prompt])
        return Screen(text, rows=((onward,), (more,)))


def lesson_button(t: Texts, name: str, *, done: bool) -> Button:
    emoji = SCREENS[name].emoji if name in SCREENS else _CHARACTERS_EMOJI
    label = t("lesson-again", name=t(f"lesson-{name}")) if done else t(f"lesson-{name}")
    return Button(dialog("lesson", name), label, emoji, Style.PLAIN if done else Style.MAIN)


def _button_for(scene: Scene, view: View, section: Section, move: Move) -> Button | None:
    """The one that makes the move or, on a page that does not offer it, the one that leads back."""
    mode = SCREENS[scene.table.setup.mode]
    controls = [control for row in (*section.rows, section.last_row) for control in row]
    presses = {each: Press.parse(each.id) for each in controls if isinstance(each, Button) and each.enabled}
    for button, press in presses.items():
        with suppress(Refusal):
            if mode.move(view, move.seat, press) == move:
                return button
    return next((button for button, press in presses.items() if press.verb == "back"), None)
