"""Which message goes first when Discord's rate limit has no room for all."""

from castillo_bot.engine.moves import Catch
from castillo_bot.screens import tabletop


def crowd(club):
    for _ in range(10_000):
        club.bot.courier.writer._idle_dms.reserve(club.clock.now())


def shows_the_game(party, user):
    seat = party.table.seat_of(user.id)
    return party.dm(user).embeds[0]["description"] == tabletop.hand(party.table, party.game.view(seat), seat).body


async def test_a_hand_that_the_game_waits_for_overtakes_the_idle_dms_of_a_busy_bot(club):
    party = await club.game("observador")
    crowd(club)
    await party.move()
    assert party.on_turn is party.users[1]
    assert shows_the_game(party, party.on_turn)


async def test_a_hand_that_was_waiting_among_them_goes_ahead_when_its_turn_comes(club, discord):
    party = await club.game("observador", ("Ana", "Beto", "Carla"))

    def catches():
        return [move for move in party.game.legal_moves(party.game.turn) if isinstance(move, Catch)]

    await party.move_until(catches)
    seat = party.game.turn
    last = next(user for user in party.users if party.table.seat_of(user.id) == (seat + 2) % 3)
    discord.expire_tokens()
    crowd(club)
    await party.move(catches()[0])
    assert not shows_the_game(party, last)
    await party.move_until(lambda: party.on_turn is last)
    assert shows_the_game(party, last)


async def test_a_hand_whose_moves_are_on_the_board_too_waits_its_turn(club, discord):
    party = await club.game("memorion")
    crowd(club)
    discord.ledger.reset_counts()
    await party.move_until(lambda: party.game.turn == 1, where="panel")
    assert discord.ledger.limited_calls == 0
    assert not any(":hunt:" in each.custom_id for each in party.dm(party.on_turn).pressable)
