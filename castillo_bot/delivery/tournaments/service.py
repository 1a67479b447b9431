"""The delivery of tournaments: a presenter, an usher and a herald for each one that the director announces."""

import discord

from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.host.host import Host
from castillo_bot.tournaments.director import Director
from castillo_bot.tournaments.state import Tournament

from .herald import Herald
from .presenter import TournamentPresenter
from .usher import Usher


class TournamentDelivery:
    def __init__(self, client: discord.Client, host: Host, outlet: Outlet, director: Director) -> None:
        self._client = client
        self._host = host
        self._outlet = outlet
        self._director = director
        self._presenters: dict[int, TournamentPresenter] = {}
        self._ushers: dict[int, Usher] = {}
        self._heralds: dict[int, Herald] = {}
        director.listeners.append(self._show)

    def check(self, number: int) -> None:
        """Draws its message again now, in case it has gone."""
        if presenter := self._presenters.get(number):
            presenter.check()
        else:
            self._director.wake(number)

    def check_server(self, server: int) -> None:
        """Its permissions have changed, so what was refused need not wait for its next try."""
        for number, presenter in self._presenters.items():
            if presenter.tournament.guild == server:
                presenter.retry_now()
                self._ushers[number].retry_now()

    def _show(self, number: int, tournament: Tournament | None) -> None:
        for finished in [each for each, presenter in self._presenters.items() if presenter.is_finished]:
            self._drop(finished)
        if tournament is None:
            self._drop(number)
            return
        if number not in self._presenters:
            register = self._director.register
            self._presenters[number] = TournamentPresenter(self._client, self._outlet, register, tournament)
            self._ushers[number] = Usher(self._client, self._host, self._outlet, register, number)
            self._heralds[number] = Herald(self._outlet, register, number)
        # The message comes first: a table's call links to it.
        self._presenters[number].show(tournament)
        self._ushers[number].seat(tournament)
        self._heralds[number].tell(tournament)

    def _drop(self, number: int) -> None:
        if presenter := self._presenters.pop(number, None):
            presenter.stop()
            del self._ushers[number]
            del self._heralds[number]
