"""Sends each press to what handles it."""

from collections.abc import Awaitable, Callable

from castillo_bot.host.refusals import No, Refusal
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.rules import rules
from castillo_bot.screens.screen import Screen

from .buttons import Buttons
from .commands import Handlers
from .reply import Reply

Handler = Callable[[Reply, Press], Awaitable[None]]


class Router:
    def __init__(self, to: Handlers, buttons: Buttons) -> None:
        self._buttons = buttons
        # What needs no open table: a finished game's board, and private dialogs.
        self._tableless: dict[tuple[Surface, str], Handler] = {
            (Surface.BOARD, "rematch"): to.seating.rematch,
            (Surface.BOARD, "replay"): to.replays.of_board,
            (Surface.DIALOG, "replace"): to.seating.replace,
            (Surface.DIALOG, "stop"): to.seating.stop,
            (Surface.DIALOG, "games"): to.replays.choose,
            (Surface.DIALOG, "step"): to.replays.step,
            (Surface.DIALOG, "export"): to.people.export,
            (Surface.DIALOG, "erase"): to.people.ask_to_erase,
            (Surface.DIALOG, "forget"): to.people.erase,
            (Surface.DIALOG, "page"): lambda reply, press: reply.replace(rules(reply.t, press.detail)),
            (Surface.DIALOG, "cancel"): lambda reply, _: reply.replace(Screen(reply.t("cancelled"))),
        }

    async def __call__(self, reply: Reply) -> None:
        if reply.message is None:
            raise Refusal(No.BAD_BUTTON)
        press = Press.parse(reply.message.custom_id, reply.message.value)
        # A dialog's answer replaces its message, which must never be a public one.
        if press.surface is Surface.DIALOG and not reply.message.private:
            raise Refusal(No.BAD_BUTTON)
        await self._tableless.get((press.surface, press.verb), self._buttons.press)(reply, press)
