"""Languages, hints, tips, ratings, figures, replays and privacy."""

import io
import json
import zipfile

import pytest

from castillo_bot.coach.hints import hint_for
from castillo_bot.engine.records import read_record, replay
from castillo_bot.sandbox.wire import Permission
from castillo_bot.screens import tabletop, vocabulary
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing, Hint
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import players
from castillo_bot.upkeep import recount
from tests.cogs.club import EN, ES, MODES, shows

LOCALES = ["es-ES", "en-GB"]


@pytest.fixture(params=LOCALES)
def t(request):
    return texts(request.param[:2])


@pytest.fixture
def pair(discord, t):
    return [discord.add_user(name, LOCALES[t is EN]) for name in ("Anastasia", "Bartolo")]


async def ask(club, user, channel, name, **options):
    return (await club.command(user, channel, name, **options)).private_reply


async def test_a_table_speaks_its_openers_language_and_private_replies_their_readers(club, discord):
    john, ana, pierre = discord.add_user("John", "en-US"), discord.add_user("Ana"), discord.add_user("Pierre", "fr")
    party = await club.game("memorion", [john, ana])
    assert party.board.find(EN("my-hand"))
    assert EN("memorion-hand-hunt") in party.dm(john).text
    assert ES("prompt-computer", who="**John**") in party.dm(ana).text
    await party.move()
    assert party.told(await party.press(ana, "flip")) == EN("brief-not-your-turn")
    assert (await party.press(pierre, "flip")).private_reply.text == EN("no-not-seated")
    assert (await club.lobby("veloz", [pierre])).board.find("Unirme")


async def test_a_servers_language_is_set_by_its_managers_and_outranks_the_openers(club, discord):
    await club.start()
    channel, ana = discord.add_channel(), discord.add_user("Ana")
    ana.permissions &= ~Permission.MANAGE_GUILD
    assert (await ask(club, ana, channel, "ajustes", idioma="en")).text == ES("no-managers-only")
    ana.permissions |= Permission.MANAGE_GUILD
    assert "English" in (await ask(club, ana, channel, "ajustes", idioma="en")).text
    assert (await club.lobby("veloz", [ana], channel)).board.find(EN("lobby-join"))
    await ask(club, ana, channel, "ajustes", idioma="auto")
    assert (await club.lobby("veloz", [ana], discord.add_channel(channel.guild))).board.find("Unirme")


async def test_commands_options_and_choices_are_spanish_with_english_localizations(club, discord):
    await club.start()
    (castillo,) = await club.bot.rest.registered_commands()
    nueva = next(each for each in castillo["options"] if each["name"] == "nueva")
    modo = nueva["options"][0]
    assert [(each["name"], each["value"]) for each in modo["choices"]] == [(mode, mode) for mode in MODES]
    assert nueva["name_localizations"] == {"en-US": "new", "en-GB": "new"}
    for command in castillo["options"]:
        for part in [command, *command.get("options", ())]:
            assert {"en-US", "en-GB"} <= set(part["description_localizations"])
            for field in ("name", "description"):
                assert part[field] not in (part.get(f"{field}_localizations") or {}).values()
    assert all(each["name_localizations"]["en-US"] for each in modo["choices"])


async def test_the_rules_open_at_the_tables_mode_and_every_page_can_be_reached(club, pair, t):
    party = await club.lobby("veloz", pair)
    rules = (await party.press(pair[0], "rules")).private_reply
    assert t("rules-veloz") in rules.text
    for page in rules.controls[0].values:
        await club.press(pair[0], rules, rules.controls[0], [page])
        assert t(f"rules-{page}") in rules.text
    assert t("rules-start") in (await ask(club, pair[0], pair[0].dm, "reglas")).text


@pytest.mark.parametrize("mode", MODES)
async def test_hints_come_in_the_pressed_message_and_only_for_games_that_are_not_rated(club, discord, mode):
    rated, friendly = await club.game(mode), await club.game(mode, amistosa=True)
    assert not rated.board.find("💡")
    forged = await discord.forge(rated.users[0], rated.board, f"{rated.id}:b:hint:0:")
    await club.idle()
    assert rated.told(forged) == ES("brief-rated")
    for _ in range(6):
        act = await friendly.press(friendly.on_turn, "hint")
        _, seat, (move, facts) = await hint_for(club.bot.host, friendly.id, friendly.on_turn.id)
        screen = tabletop.board(friendly.table, friendly.game.view(None), Framing(remark=Hint(seat, move, facts)))
        assert shows(friendly.board, screen)
        assert (act.private_reply, seat) == (None, friendly.game.turn or 0)
        assert move in friendly.game.legal_moves(seat)
        await friendly.assert_board_is_true()
        await friendly.move()


async def test_the_final_board_and_the_ranking_show_a_rated_games_effect(club, discord, pair, t):
    party = await club.game("memorion", pair)
    await party.finish()
    (winner,) = party.game.winners
    best, worst = party.table.seats[winner], party.table.seats[1 - winner]
    assert best.skill_after.points > 1000 > worst.skill_after.points
    assert f"📈\u00a0{best.skill_after.points}?\u00a0(+{best.skill_after.points - 1000})" in party.board.text
    assert f"📉\u00a0{worst.skill_after.points}?\u00a0(−{1000 - worst.skill_after.points})" in party.board.text
    assert "? = provisional" in party.board.text

    ranking = (await ask(club, pair[0], party.channel, "clasificacion", modo="memorion")).text
    assert ranking.index(best.name) < ranking.index(worst.name)
    assert f"**{best.skill_after.points}?**" in ranking
    assert best.name not in (await ask(club, pair[0], party.channel, "clasificacion", modo="veloz")).text


async def test_one_server_never_sees_anothers_games_or_players(club, discord, pair, t):
    party = await club.game("memorion", pair)
    await party.finish()
    elsewhere, (ana, beto) = discord.add_channel(), pair
    assert beto.name not in (await ask(club, ana, elsewhere, "clasificacion")).text
    assert (await ask(club, ana, elsewhere, "estadisticas", jugador=beto)).text == t(
        "stats-none", who=f"**{beto.name}**"
    )
    assert (await ask(club, ana, ana.dm, "estadisticas", jugador=beto)).text == t("no-server-only")
    refusal = await ask(club, ana, elsewhere, "repeticion")
    assert refusal.text == t("no-no-record")
    forged = await discord.forge(ana, refusal, "0:d:games:0:", [str(party.id)])
    assert (forged.private_reply.text, refusal.attachments) == (t("no-no-record"), [])


async def test_statistics_tell_games_wins_best_score_levels_character_and_album(club, pair, t):
    party = await club.game("observador", pair[:1], computers=1)
    await party.finish()
    won, caught = int(0 in party.game.winners), party.game.caught[0]
    text = (await ask(club, pair[1], party.channel, "estadisticas", jugador=pair[0])).text
    assert f"{t('stats-level', level=t('level-normal'))}: {t('stats-tally', games=1, wins=won)}" in text
    assert t("stats-best", points=party.game.scores[0].total) in text
    assert vocabulary.character_line(t, party.game.characters[0]) in text
    assert t("stats-album", count=len(caught), total=15) in text
    assert [vocabulary.name_of(t, each) in text for each in party.game.deck.monsters] == [
        each in caught for each in party.game.deck.monsters
    ]
    assert await players.ratings_of(club.database, pair[0].id) == []


async def test_ending_a_rated_game_early_warns_and_counts_as_last(club, pair, t):
    party = await club.game("memorion", pair)
    await party.move_until(lambda: sum(map(len, party.game.caught)) == 3)
    question = await ask(club, pair[0], party.channel, "terminar")
    assert t("stakes-loss") in question.text
    await club.press(pair[0], question, t("exit-stop.yes"))
    ana, beto = (await party.read()).table.seats
    assert ana.skill_after.points < 1000 < beto.skill_after.points


@pytest.mark.parametrize("mode", MODES)
async def test_the_replay_viewer_steps_through_a_game_and_offers_the_earlier_ones(club, pair, t, mode):
    earlier = await club.game("memorion", pair)
    await earlier.finish()
    party = await club.game(mode, pair, earlier.channel)
    await party.finish()
    ana, steps = pair[0], len(party.game.moves)
    viewer = (await party.press(ana, "replay")).private_reply
    for button, step in [("▶️", 1), ("⏩", 11), ("◀️", 10), ("⏭️", steps), ("⏮️", 0)]:
        await club.press(ana, viewer, button)
        assert t("replay-step", step=step, steps=steps) in viewer.text
    assert replay(read_record(viewer.attachments[0].data)).moves == party.game.moves

    menu = viewer.controls[-1]
    assert menu.values == [str(party.id), str(earlier.id)]
    await club.press(ana, viewer, menu, [str(earlier.id)])
    (file,) = viewer.attachments
    assert replay(read_record(file.data)).moves == earlier.game.moves


async def test_a_player_is_sent_their_own_data_without_a_running_games_cards(club, pair, t):
    over = await club.game("memorion", pair)
    await over.finish()
    running = await club.game("observador", pair)
    page = await ask(club, pair[0], over.channel, "privacidad")
    assert t("privacy-kept", days=365) in page.text
    summary, archive = (await club.press(pair[0], page, t("privacy-export"))).private_reply.attachments
    data, records = json.loads(summary.data), zipfile.ZipFile(io.BytesIO(archive.data))
    assert [game["id"] for game in data["games"]] == [str(over.id), str(running.id)]
    assert data["ratings"][0]["points"] == over.table.seats[0].skill_after.points
    assert records.namelist() == [f"{over.id}.json"]
    record = records.read(f"{over.id}.json")
    assert replay(read_record(record)).scores == over.game.scores
    assert not any(secret.encode() in summary.data + record for secret in (pair[1].name, str(pair[1].id)))


async def test_erasure_asks_first_leaves_no_trace_and_keeps_other_peoples_games_whole(club, pair, t):
    ana, beto = pair
    over = await club.game("memorion", pair)
    await over.finish()
    running, lobby = await club.game("observador", pair), await club.lobby("veloz", pair)
    betos = (
        await players.ratings_of(club.database, beto.id),
        await figures_of(club.database, beto.id, over.table.terms.pool),
    )

    page = await ask(club, ana, ana.dm, "privacidad")
    await club.press(ana, page, t("privacy-erase"))
    assert await players.ratings_of(club.database, ana.id)
    await club.press(ana, page, t("privacy-yes"))
    assert page.text == t("privacy-erased")

    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("castillo.db*"))
    assert beto.name.encode() in stored
    assert not any(trace in stored for trace in (ana.name.encode(), str(ana.id).encode(), ana.id.to_bytes(8)))
    record = (await ask(club, beto, over.channel, "repeticion")).attachments[0].data
    assert json.loads(record)["players"] == [t("anonymous"), beto.name]
    assert replay(read_record(record)).scores == over.game.scores
    assert ana.name not in running.board.text + lobby.board.text
    assert "🤖" not in running.board.text
    await recount.mend_totals(club.database)
    assert betos == (
        await players.ratings_of(club.database, beto.id),
        await figures_of(club.database, beto.id, over.table.terms.pool),
    )
    await running.finish()
    assert await players.ratings_of(club.database, ana.id) == []


@pytest.mark.parametrize(("keep_days", "kept"), [(30, False), (0, True)])
async def test_games_are_kept_for_as_long_as_the_setting_says(club, keep_days, kept):
    await club.start(keep_days=keep_days)
    party = await club.game("memorion")
    await party.finish()
    await club.restart(down_for=29 * 86_400)
    await club.skip(6)
    assert (await ask(club, party.users[0], party.channel, "repeticion")).attachments
    await club.restart(down_for=2 * 86_400)
    await club.skip(6)
    rows = [
        await club.database.fetch(f"SELECT 1 FROM {table}")
        for table in ("games", "seats", "ratings", "profiles", "tips")
    ]
    assert list(map(bool, rows)) == [kept] * 5
