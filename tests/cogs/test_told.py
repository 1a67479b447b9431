"""What a player would be sorry to miss is a new message, and every message says which table it is of."""

import pytest

from castillo_bot.engine.events import Stole
from castillo_bot.host.table import Status
from tests.cogs.club import ES, MODES_WITH_HANDS, Party
from tests.cogs.test_slow_games import DAY, HOUR, by_days, watch_notifications


def people(discord, *names, closed=()):
    return [discord.add_user(name, dms_open=name not in closed) for name in names]


@pytest.mark.parametrize("restart", [False, True])
async def test_mishap_32_the_end_of_a_game_by_days_is_one_new_message_for_everyone(club, discord, restart):
    users = people(discord, "Ana", "Beto", "Carmen", closed=("Beto", "Carmen"))
    party = await by_days(club, users)
    notified = watch_notifications(discord)
    while not party.game.finished:
        if restart and not party.game.monster_pile:
            await club.restart(down_for=HOUR)
            await club.live(1)
        await party.press(party.on_turn, "hand")
        await party.move(where="panel")
    assert sorted(reader for reader, news in notified if news == "end") == [user.id for user in users]
    assert (party.ended, len(party.channel.messages), len(users[0].dm.messages)) == (True, 1, 1)
    assert "Observador con Beto y Carmen" in users[0].dm.messages[0].text


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_missed_turn_and_a_lost_seat_are_each_a_new_message(club, discord, dms_open):
    ana, beto = people(discord, "Ana", "Beto", closed=() if dms_open else ("Ana",))
    party = await by_days(club, [ana, beto])
    told = []

    def note(write):
        message = write.message
        if write.kind == "post" and ana.id in message.pinged and "⌛" in message.text and "⏰" not in message.text:
            told.append(next(line for line in message.text.splitlines() if "⌛" in line))

    discord.observe(note)
    for _ in range(3):
        await club.live(DAY + 2 * HOUR, step=2 * HOUR)
        await party.move()
    mention = f"<@{ana.id}>"
    expected = [ES("notice-missed", mention=mention, count=count) for count in (2, 1)]
    assert list(dict.fromkeys(told)) == [*expected, ES("notice-missed.seat", mention=mention)]


async def test_a_lobby_by_days_tells_its_opener_of_each_friend_and_starts_when_it_is_full(club, discord):
    ana, *friends = people(discord, "Ana", "Beto", "Carmen", "Dani")
    party = await by_days(club, [ana], start=False)
    party.users += friends
    notified = watch_notifications(discord)
    for friend in friends[:2]:
        await party.press(friend, "join")
        assert f"**{friend.name}** se ha sentado" in party.board.text
    assert (notified, len(party.channel.messages)) == ([(ana.id, "joined")] * 2, 1)
    await party.press(friends[2], "join")
    assert party.table.status is Status.PLAYING
    assert sorted(reader for reader, _ in notified[2:]) == [user.id for user in party.users]
    assert party.channel.name == "Observador con Ana, Beto, Carmen y Dani"


async def test_a_lobby_by_days_starts_at_its_deadline_if_two_are_seated(club, discord):
    party = await by_days(club, people(discord, "Ana", "Beto"), start=False)
    assert "Empieza sola" in party.board.text
    await club.restart()
    await club.live(2 * DAY + HOUR, step=6 * HOUR)
    assert (await party.read()).table.status is Status.PLAYING
    await party.move()


async def test_he_vuelto_reports_a_theft_however_long_ago_it_was(club, discord):
    def is_robbed():
        return any(isinstance(event, Stole) and event.victim == 0 for event in party.game.events)

    while True:
        party = await club.game("observador", ["Ana", "Beto", "Carmen"], habilidades=False, amistosa=True)
        ana = party.users[0]
        await club.live(120, step=20)
        await party.read()
        while not (is_robbed() or party.game.finished):
            await party.move()
        theft_at = len(party.game.moves)
        while len(party.game.moves) < theft_at + 6 and not party.game.finished:
            await party.move()
        if not party.game.finished:
            break
    await party.press(ana, "resume", party.dm(ana))
    assert "te ha robado" in party.dm(ana).text
    assert ES("hand-news-absence") in party.dm(ana).text
    await party.move_until(lambda: party.on_turn is ana)
    await party.move()
    assert ES("hand-news-absence") not in party.dm(ana).text


async def test_with_two_tables_mano_asks_which_and_partidas_names_the_rivals(club, discord):
    ana = discord.add_user("Ana")
    first = await club.game("observador", [ana, "Beto"])
    await club.skip(5)
    second = await club.game("memorion", [ana, "Carmen", "Dani"])
    question = (await club.command(ana, ana.dm, "mano")).private_reply
    assert [each.label for each in question.controls] == ["Observador con Beto", "Memorión con Carmen y Dani"]
    await club.press(ana, question, "Observador")
    assert ana.dm.messages[-1].text.startswith("-# Observador con Beto · Tu turno acaba <t:")
    listed = (await club.command(ana, ana.dm, "partidas")).private_reply.text.splitlines()[1:3]
    for line, name, party in zip(listed, ("Beto", "Carmen y Dani"), (first, second), strict=True):
        assert all(part in line for part in (f"con {name}", party.link, "te toca", ":R>"))


@pytest.mark.parametrize("command", ["partidas", "mano", "mesa"])
async def test_an_invitation_is_known_wherever_one_asks(club, discord, command):
    beto = discord.add_user("Beto")
    party = await club.lobby("veloz", ["Ana"], invitar=beto)
    for channel in (beto.dm, discord.add_channel(party.channel.guild)):
        answer = (await club.command(beto, channel, command)).private_reply
        assert ES("games-invited") in answer.text
        assert party.link in f"{answer.text} {[each.url for each in answer.controls]}"
    assert (await club.command(beto, party.channel, "mano")).private_reply.text == ES("no-invited")


@pytest.mark.parametrize("command", ["partidas", "mano", "mesa"])
async def test_an_open_castle_of_the_day_is_known_wherever_one_asks(club, discord, command):
    await club.start()
    ana = discord.add_user("Ana")
    game = (await club.command(ana, discord.add_channel(), "diario")).id
    answer = (await club.command(ana, discord.add_channel(), command)).private_reply
    if command == "partidas":
        answer = (await club.press(ana, answer, ES("daily-play.resume"))).private_reply
    assert answer.pressable[0].custom_id.startswith(f"{game}:h:")


@pytest.fixture
def group(discord):
    friends = [discord.add_user(name, shares_server=False) for name in ("Ana", "Beto", "Carmen")]
    friends[0].installed = True
    return friends, discord.add_group_dm(friends)


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
@pytest.mark.parametrize("minutes", [1, 5, 9])
async def test_in_a_group_the_computer_plays_a_relaxed_turn_that_runs_out_however_long_the_last_took(
    club, group, mode, minutes
):
    party = await club.game(mode, *group, ritmo="tranquila", habilidades=False)
    await club.live(60 * minutes, step=60)
    await party.move_until(lambda: party.game.turn == 1, where="panel")
    assert "💤" not in party.board.text
    await club.live(11 * 60, step=30)
    await party.read()
    assert (party.table.seats[1].away, party.game.turn, party.session.watch.running) == (True, 2, True)
    assert party.users[2].id in party.board.pinged
    assert "Cualquier botón despierta la mesa" in party.board.text

    await club.live(HOUR, step=300)
    assert not (await party.read()).watch.running
    await party.press(party.users[0], "menu")
    assert party.session.watch.running
    await party.assert_board_is_true()


async def test_in_a_group_someone_without_commands_turns_words_on_leaves_and_ends_their_own_rematch(club, group):
    first = await club.game("observador", *group)
    ana, beto, carmen = first.users
    menu = (await first.press(carmen, "menu")).private_reply
    assert menu.find(ES("seat-stop")) is None
    await club.press(carmen, menu, ES("prefer-words.do"))
    assert (await first.read()).table.seats[2].words
    assert {"Pista", "Mi sitio"} <= {each.label for each in first.board.controls}
    await club.press(carmen, menu, ES("seat-leave"))
    await club.press(carmen, menu, "Sí")
    assert (await first.read()).table.seats[2].left

    await club.press(ana, (await club.command(ana, first.channel, "terminar")).private_reply, "Sí")
    rematch = Party(club, (await first.press(beto, "rematch")).id, first.channel, first.users)
    for user, verb in ((ana, "join"), (beto, "start")):
        await rematch.press(user, verb)
    menu = (await rematch.press(beto, "menu")).private_reply
    await club.press(beto, menu, ES("seat-stop"))
    await club.press(beto, menu, "Sí")
    assert (await rematch.read()).table.status is Status.STOPPED
