import pytest

from castillo_bot.engine.cards import Obj, Options, Scoring
from castillo_bot.host import limits
from castillo_bot.host.table import Status
from castillo_bot.host.terms import Waits
from castillo_bot.sandbox.wire import Permission
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS


async def choose(club, user, party, label):
    (menu,) = [control for control in party.board.controls if control.is_select]
    value = next(option["value"] for option in menu.raw["options"] if label in option["label"])
    act = await club.press(user, party.board, menu, [value])
    await party.read()
    return act


async def test_whoever_opens_is_seated_and_cannot_start_alone(club):
    party = await club.lobby("memorion", ["Ana"])
    assert {"Unirme", "Empezar"} <= {control.label for control in party.board.controls}
    assert (await party.press(party.users[0], "join")).private_reply.text == ES("no-seated-alone")
    assert (await party.press(party.users[0], "start")).private_reply.text == ES("no-too-few")


async def test_a_fifth_person_is_turned_away_and_a_bystander_cannot_start(club, discord):
    party = await club.lobby("veloz", ["Ana", "Beto", "Carmen", "Dani"])
    eva = discord.add_user("Eva")
    assert (await party.press(eva, "join")).private_reply.text == ES("no-full", limit=4)
    assert (await party.press(eva, "start")).private_reply.text == ES("no-not-joined")
    assert party.table.status is Status.LOBBY


async def test_the_one_who_claims_the_last_scary_ride_starts_and_the_order_goes_round(club):
    party = await club.lobby("memorion", ["Ana", "Beto", "Carmen"])
    await party.press(party.users[2], "ride")
    await party.press(party.users[0], "start")
    assert [seat.name for seat in party.table.seats] == ["Carmen", "Ana", "Beto"]


async def test_the_easier_variants_reach_the_game(club):
    party = await club.game("observador", habilidades=False, llave=False, puntuacion="monstruos")
    assert party.game.options == Options(abilities=False, keys=False, scoring=Scoring.COUNT)
    assert Obj.LLAVE not in party.game.shuffles[1]


async def test_a_second_nueva_points_to_the_first_game(club):
    party = await club.lobby("memorion")
    answer = (await club.command(party.users[1], party.channel, "nueva", modo="veloz")).private_reply
    assert answer.controls[0].url.endswith(f"/{party.channel.id}/{party.board.id}")
    assert len(party.channel.messages) == 1


async def test_a_computer_is_added_once_for_a_double_click_and_can_be_changed_and_removed(club):
    party = await club.lobby("memorion", ["Ana"])
    ana, before = party.users[0], party.board.snapshot()
    await party.press(ana, "computer")
    await party.press(ana, "computer", before, force=True)
    assert [seat.level for seat in party.table.seats] == [None, "normal"]
    await choose(club, ana, party, ES("level-dificil"))
    assert [seat.level for seat in party.table.seats] == [None, "dificil"]
    await choose(club, ana, party, ES("lobby-remove", name=""))
    assert len(party.table.seats) == 1


async def test_only_the_opener_removes_another_person(club):
    party = await club.lobby("memorion", ["Ana", "Beto", "Carmen"])
    ana, beto, _ = party.users
    assert not any(control.is_select for control in party.board.controls)
    posted_by_the_release = f"{party.id}:b:seat:0:", [f"2.{party.users[2].id}."]
    assert (await club.discord.forge(beto, party.board, *posted_by_the_release)).private_reply.text == ES(
        "no-not-opener"
    )
    await club.discord.forge(ana, party.board, *posted_by_the_release)
    await party.read()
    assert [seat.name for seat in party.table.seats] == ["Ana", "Beto"]


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_5_another_player_starts_when_the_opener_vanishes(club, mode):
    party = await club.lobby(mode)
    await party.press(party.users[1], "start")
    assert party.table.status is Status.PLAYING


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_5_an_idle_lobby_expires_and_frees_its_channel(club, mode):
    party = await club.lobby(mode)
    await club.skip(Waits().lobby - 10)
    assert party.board.find("Empezar")
    await club.skip(20)
    assert ES("ended-expired") in party.board.text
    assert [each.label for each in party.board.controls] == ["Avísame"]
    assert (await club.lobby(mode, party.users, party.channel)).id != party.id


async def test_the_table_passes_on_when_its_opener_leaves_and_closes_with_the_last_person(club):
    party = await club.lobby("veloz")
    ana, beto = party.users
    await party.press(ana, "computer")
    await party.press(ana, "leave")
    assert party.table.opener == beto.id
    await club.command(beto, party.channel, "salir")
    assert ES("ended-deserted") in party.board.text


async def test_mesa_brings_the_board_down_and_the_old_copy_is_cleared_away(club, discord):
    party = await club.game("memorion")
    await party.move_until(lambda: party.game.showing)
    old = party.board
    discord.say(party.users[0], party.channel, "¡casi!")
    await club.command(discord.add_user("Eva"), party.channel, "mesa")
    assert party.channel.messages[-1] is party.board
    assert old.deleted
    await party.move()
    await party.assert_board_is_true()
    assert party.dm(party.users[0]).controls[-1].url.endswith(str(party.board.id))


async def test_a_new_mi_mano_takes_the_place_of_the_old_one(club):
    party = await club.game("observador")
    ana = party.users[0]
    first = await party.panel(ana)
    second = (await club.command(ana, party.channel, "mano")).message
    assert (first.deleted, second.only_for) == (True, ana)


async def test_terminar_asks_first_and_is_for_the_opener_or_a_moderator(club, discord):
    party = await club.game("memorion")
    ana, beto = party.users
    beto.permissions &= ~Permission.MANAGE_MESSAGES
    assert (await club.command(beto, party.channel, "terminar")).private_reply.text == ES("no-may-not-stop")

    question = (await club.command(ana, party.channel, "terminar")).private_reply
    await club.press(ana, question, ES("cancel"))
    assert (await party.read()).table.status is Status.PLAYING

    moderator = discord.add_user("Mod")
    moderator.permissions |= Permission.MANAGE_MESSAGES
    question = (await club.command(moderator, party.channel, "terminar")).private_reply
    await club.press(moderator, question, ES("exit-stop.yes"))
    assert (await party.read()).table.status is Status.STOPPED
    assert ES("ended-stopped") in party.board.text


async def test_revancha_opens_the_same_game_anew_and_seats_whoever_presses_it(club):
    party = await club.game("veloz", computers=1, puntuacion="monstruos")
    await party.finish()
    final, (ana, beto) = party.board, party.users
    await club.press(beto, final, "Revancha")
    await club.press(ana, final, "Revancha")
    again = (await club.bot.host.open_at(party.channel.id)).table
    assert again.setup == party.table.setup
    assert [seat.user or seat.level for seat in again.seats] == [beto.id, "normal", ana.id]
    assert "Ana" in party.board.text
    assert final.find("Revancha")


@pytest.mark.parametrize("name", ["mesa", "mano", "salir", "terminar"])
async def test_a_command_with_no_game_says_how_to_open_one(club, discord, name):
    await club.start()
    act = await club.command(discord.add_user("Ana"), discord.add_channel(), name)
    assert act.private_reply.text == ES("no-no-game")


async def test_there_is_no_record_before_the_end(club):
    party = await club.game("memorion")
    answer = (await club.command(party.users[0], party.channel, "repeticion")).private_reply
    assert (answer.text, answer.attachments) == (ES("no-no-record-yet"), [])
    panel = await party.panel(party.users[0])
    forged = await club.discord.forge(party.users[0], panel, f"{party.id}:d:step:0:1.next")
    assert forged.private_reply.text == ES("no-no-record-yet")


async def test_past_each_limit_on_tables_comes_a_refusal_that_states_it(club, discord, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_OF_USER", 1)
    monkeypatch.setattr(limits, "MAX_TABLES_IN_POOL", 1)
    await club.start(max_tables=2)
    first = await club.lobby("veloz", ["Ana"])

    async def refusal(user, channel):
        return (await club.command(user, channel, "nueva", modo="veloz")).private_reply.text

    assert await refusal(first.users[0], discord.add_channel()) == ES("no-user-full", limit=1)
    assert await refusal(discord.add_user("Eva"), discord.add_channel(first.channel.guild)) == ES(
        "no-server-full", limit=1
    )
    second = await club.lobby("veloz", ["Beto"])
    assert (await second.press(first.users[0], "join")).private_reply.text == ES("no-user-full", limit=1)
    assert await refusal(discord.add_user("Eva"), discord.add_channel()) == ES("no-bot-full", limit=2)


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_in_a_dm_the_hand_lies_under_the_board_and_mi_mano_makes_no_second_one(club, discord, mode):
    ana = discord.add_user("Ana")
    party = await club.game(mode, [ana], ana.dm)
    await party.press(ana, "hand")
    assert ana.dm.seen_by(ana) == [party.board, party.dm(ana)]
    await party.assert_board_is_true()
