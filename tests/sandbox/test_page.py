import aiohttp
import pytest
from playwright.async_api import expect

from castillo_bot.sandbox import Sandbox
from castillo_bot.sandbox.page import Page
from tests.sandbox.browser import PHONE, chromium, needs_browser, open_tab

NICKNAME = "<img src=x>**_`a`_**[b](c)"
SCROLL_TO_TOP = "pane => new Promise((done) => (pane.onscroll = () => pane.scrollTop || done(), pane.scrollTop = 0))"
MARKDOWN = {
    "**a** *b* __c__ ~~d~~": "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s></p>",
    "***a***": "<p><strong><em>a</em></strong></p>",
    "`**a**` a_b_c 2 * 3 * 4": "<p><code>**a**</code> a_b_c 2 * 3 * 4</p>",
    r"\*a\* \<\@1\> \\ \a": r"<p>*a* &lt;@1&gt; \ \a</p>",
    r"**\*\***": "<p><strong>**</strong></p>",
    "# a\n-# b\n\\# c": '<p class="h1">a</p><p class="subtext">b</p><p># c</p>',
    "> a\n> - b\nc": "<blockquote><p>a\n</p><ul><li>b</li></ul></blockquote><p>c</p>",
    "2. a\n3. b": '<ol start="2"><li>a</li><li>b</li></ol>',
    "```py\n# a\n```": "<pre># a</pre>",
    "[a](javascript:b) <b>": "<p>[a](javascript:b) &lt;b&gt;</p>",
}


@pytest.fixture
async def box():
    sandbox = Sandbox()
    players, channel = [sandbox.add_user("Ana", installed=True), sandbox.add_user("Bruno")], sandbox.add_channel()
    sandbox.add_role(channel.guild, "Jugones")
    sandbox.add_group_dm(players, "Pandilla")
    Page(sandbox, channel, players)
    async with sandbox:
        yield sandbox


@pytest.fixture
def channel(box):
    return next(c for c in box.channels.values() if c.guild)


def button(place, name):
    return place.get_by_role("button", name=name)


async def type_in(tab, text):
    await tab.locator("#channel input[name=text]").fill(text)
    await tab.keyboard.press("Enter")


@needs_browser
async def test_a_desktop_and_a_phone_play_one_table(box, toy):
    async with (
        chromium() as browser,
        open_tab(browser, box.url) as ana,
        open_tab(browser, box.url, player=2, viewport=PHONE) as bruno,
    ):
        await button(bruno, "Ajustes").click()
        await bruno.get_by_label("Apodo").fill(NICKNAME)
        await bruno.keyboard.press("Enter")
        await button(ana, "veloz").click()
        await button(bruno, "Empezar").click()

        # The nickname is text, and five buttons share a row on the phone.
        await expect(ana.locator(".embed strong")).to_have_text(NICKNAME)
        await expect(ana.locator(".embed .mention")).to_have_text(f"@{NICKNAME}")
        await expect(ana.get_by_alt_text("Cuatro cartas")).to_have_js_property("naturalWidth", 600)
        tops = await bruno.locator("[data-custom-id^=cell]").evaluate_all("cells => cells.map(c => c.offsetTop)")
        assert (len(tops), len(set(tops))) == (5, 1)
        assert await bruno.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

        # A DM is marked until it is read, and its link leads back to the table.
        await expect(bruno.locator("[data-tab=dm] .unread")).to_be_visible()
        await bruno.locator("[data-tab=dm]").click()
        await bruno.get_by_role("link", name="A la mesa").click()
        await expect(bruno.locator("#channel .message")).to_be_focused()
        await expect(bruno.locator(".unread")).to_have_count(0)

        # Focus outlives redraws, and a whole move can be made by keyboard.
        await button(ana, "Sumar").focus()
        for count in (1, 2):
            await ana.keyboard.press("Enter")
            await expect(ana.locator(".embed")).to_contain_text(f"Cuenta: {count}")
        for key in ("ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Enter"):
            await ana.keyboard.press(key)
        await expect(ana.locator(".private")).to_contain_text("Elegiste llave")

        # Private things follow the player.
        await expect(ana.locator("#dm .message")).to_have_count(0)
        await ana.keyboard.press("2")
        await expect(ana.locator("#dm .message")).to_have_count(1)
        await expect(ana.locator(".private")).to_have_count(0)

        box.interactions.answer_seconds = 0.01
        await button(bruno, "Salir").click()
        await expect(bruno.get_by_role("alert")).to_contain_text(["Esta interacción ha fallado"])
    assert box.faults == []


@needs_browser
async def test_the_command_box_completes_and_the_page_draws_what_comes_back(box, toy, channel):
    async with chromium() as browser, open_tab(browser, box.url) as tab:
        last = tab.locator("#channel .message").last
        await button(tab, "English").click()
        await expect(tab.locator("html")).to_have_attribute("lang", "en-US")
        await tab.keyboard.type("/ech")
        await expect(tab.get_by_role("option")).to_contain_text(["/castillo echo"])
        await tab.keyboard.type("\nlin")
        await expect(tab.locator("#channel-suggestions [role=option]")).to_have_text(["Linterna"])
        await tab.keyboard.press("Enter")
        await tab.locator("select[name=privado]").select_option(label="Yes")
        await tab.locator("select[name=a]").select_option(label="Bruno")
        await button(tab.locator("#channel"), "Send").click()
        await expect(last.locator(".content")).to_have_text("linterna @Bruno")
        await button(last, "Dismiss").click()
        await expect(last).to_have_count(0)

        await type_in(tab, "/castillo new mode:Memorión")
        await expect(last).to_contain_text("Sala de memorion")
        await type_in(tab, "/castillo nada")
        await expect(tab.locator("#channel .composer")).to_contain_text("no such command")

        await type_in(tab, "/subir")
        await tab.get_by_label("archivo").set_input_files({"name": "m.csv", "mimeType": "text/csv", "buffer": b"a,b"})
        await button(tab.locator("#channel"), "Send").click()
        await expect(last).to_contain_text("m.csv: a,b")
        await type_in(tab, "/castillo repeticion")
        async with tab.expect_download() as download:
            await tab.get_by_role("link", name="partida.json").click()
        assert (await (await download.value).path()).read_text() == '{"moves": []}'

        for text in MARKDOWN:
            box.say(next(iter(box.users.values())), channel, text)
        await type_in(tab, "adiós")
        await expect(last).to_contain_text("adiós")
        drawn = await tab.locator(".content").evaluate_all("all => all.map(node => node.innerHTML)")
        assert drawn[-len(MARKDOWN) - 1 : -1] == list(MARKDOWN.values())


@needs_browser
async def test_the_answer_to_ones_own_press_is_shown_and_any_other_new_message_is_marked(box, toy, channel):
    async with chromium() as browser, open_tab(browser, box.url, viewport=PHONE) as tab:
        ana, last, mark = next(iter(box.users.values())), tab.locator("#channel .message").last, button(tab, "↓")
        await button(tab, "veloz").click()
        await button(tab, "Empezar").click()
        for number in range(20):
            box.say(ana, channel, str(number))
        await expect(last.get_by_text("19", exact=True)).to_be_in_viewport()
        await tab.locator("#channel .scroller").evaluate(SCROLL_TO_TOP)
        box.say(ana, channel, "hola")
        await mark.click()
        await expect(last.get_by_text("hola")).to_be_in_viewport()
        await expect(mark).to_have_count(0)

        await tab.locator("#channel .scroller").evaluate(SCROLL_TO_TOP)
        await tab.locator(".select").click()
        await tab.get_by_role("option").first.click()
        await expect(tab.locator(".private")).to_be_in_viewport()


@needs_browser
async def test_a_phone_is_led_to_a_thread_and_plays_there_and_in_a_group(box, toy, channel):
    async with chromium() as browser, open_tab(browser, box.url, viewport=PHONE) as tab:
        here, last = tab.locator("[data-tab=channel]"), tab.locator("#channel .message").last
        height = (await tab.locator("#channel .scroller").bounding_box())["height"]
        await type_in(tab, f"/castillo hilo nombre:{NICKNAME} rol:@Jugones")
        await expect(tab.locator("#open-places .pings")).to_have_text("1")
        await last.get_by_role("link", name="💬").click()
        await expect(last).to_be_focused()
        await expect(tab.locator(".pinged .mention")).to_have_text("@Jugones")
        await expect(here).to_contain_text(NICKNAME)
        assert (await tab.locator("#channel .scroller").bounding_box())["height"] == height
        await button(last, "Empezar").click()
        await expect(last).to_contain_text("Cuenta: 0")

        # What Ana has read still calls for Bruno.
        await expect(tab.locator(".pings")).to_have_count(0)
        await expect(tab.locator("[data-player='2'] .unread")).to_be_visible()
        box.say(list(box.users.values())[1], channel, "hola")
        await tab.locator("#open-places").click()
        await tab.locator("#places button:has(.news)").click()
        await expect(last).to_contain_text("hola")
        await tab.locator(".its-thread a").click()
        await expect(here).to_contain_text(NICKNAME)
        box.delete_channel(channel.threads[0])
        await expect(here).to_contain_text("juegos")

        await tab.locator("#open-places").click()
        await button(tab, "Pandilla").click()
        await button(tab, "veloz").click()
        await tab.locator("[data-player='2']").click()
        await type_in(tab, "/castillo nueva")
        await expect(tab.locator("#channel .composer")).to_contain_text("ha instalado la aplicación: Ana.")
        await button(last, "Empezar").click()
        await expect(last).to_contain_text("Pulsó Bruno")
    assert box.faults == []


async def test_the_page_is_served_under_a_strict_policy_and_only_to_itself(box, bare):
    async with bare.http.get(box.url) as page, bare.http.get(f"{box.url}/static/..%2Fpage.py") as source:
        assert (page.status, source.status) == (200, 404)
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await bare.http.ws_connect(f"{box.url}/live", origin="http://other.example")


async def test_a_bad_request_from_the_page_is_refused_and_changes_nothing(box, bare, channel):
    ana, bruno = box.users.values()
    base = {"id": 1, "player": str(ana.id), "channel": str(channel.id)}
    profile = base | {"do": "profile", "locale": "es-ES", "dmsOpen": True}
    socket = await bare.http.ws_connect(f"{box.url}/live")
    await socket.receive_json()
    for request in (
        [],
        base | {"do": "nada"},
        base | {"do": "say", "text": "x" * 2001},
        base | {"do": "say", "text": "x", "channel": str(bruno.dm.id)},
        base | {"do": "press", "message": "x", "customId": "a", "values": []},
        profile | {"name": "x" * 33},
        profile | {"name": "\ud800"},
    ):
        await socket.send_json(request)
        assert (await socket.receive_json())["error"]
    assert (ana.name, channel.messages, bruno.dm.messages) == ("Ana", [], [])
