### English. A value such as $who, $the or $to arrives with its markup.

language-name = English

## Commands: the name, then its description

command-castillo = Play El Castillo del Terror
command-nueva = new
    .about = Open a game in this channel
command-mesa = table
    .about = Bring the table down to the end of the channel
command-mano = hand
    .about = Show your hand, to you alone
command-salir = leave
    .about = Leave the game; the computer takes your seat
command-terminar = end
    .about = End this channel's game for everyone
command-reglas = rules
    .about = Learn how to play
command-repeticion = replay
    .about = Step through a finished game and download its record
command-estadisticas = stats
    .about = Games, wins and the monster album
command-clasificacion = ranking
    .about = The server's ranking
command-privacidad = privacy
    .about = What is stored about you, and how to download or erase it
command-mazo = deck
    .about = Download, upload and choose decks
command-ajustes = settings
    .about = The language of this server's tables
option-modo = mode
    .about = The game mode
option-habilidades = abilities
    .about = With characters and their abilities (Observer only). Default: yes
option-llave = keys
    .about = With the key cards. Default: yes
option-puntuacion = scoring
    .about = By points and colours, or one point a monster
option-amistosa = friendly
    .about = Leaves the ranking alone and allows hints
option-mazo = deck
    .about = One of the server's decks
option-jugador = player
    .about = Whose statistics; your own if you leave it out
option-accion = action
    .about = What to do; download if you leave it out
option-nombre = name
    .about = The deck's name
option-archivo = file
    .about = The deck's sheet, saved as CSV
option-idioma = language
    .about = The language of new tables
choice-observador = observer
choice-veloz = speed
choice-memorion = memory
choice-puntos = points
choice-monstruos = monsters
choice-descargar = download
choice-subir = upload
choice-lista = list
choice-borrar = delete
choice-predeterminado = default
choice-auto = automatic

## Modes and cards

mode-observador = Observer
    .short = Observer
    .pitch = Gather objects in your hand and trade them for monsters. With a key, you can even steal one.
mode-veloz = Speed
    .short = Speed
    .pitch = Objects are flipped for all to see. Be the first to spot everything a monster needs, and it's yours.
mode-memorion = Memory
    .short = Memory
    .pitch = Fifteen cards lie face down. Remember where each object is, and flip only the ones your monster needs.
object-amuleto = amulet
    .one = an amulet
object-libro = book
    .one = a book
object-linterna = torch
    .one = a torch
object-cadena = chain
    .one = a chain
object-pocion = potion
    .one = a potion
object-mochila = backpack
    .one = a backpack
object-candado = padlock
    .one = a padlock
object-llave = key
    .one = a key
tool-lupa = magnifier
    .effect = peek before drawing.
tool-mochila_grande = big backpack
    .effect = hold 5 cards, not 4.
tool-linterna = torch
    .effect = pay one 🔦 less.
tool-gancho = hook
    .effect = hook the top discard.
monster-murcielago = Bat
    .gender = n
monster-bruja = Witch
    .gender = n
monster-vampiro = Vampire
    .gender = n
monster-arana = Spider
    .gender = n
monster-zombi = Zombie
    .gender = n
monster-dragon = Dragon
    .gender = n
monster-fantasma = Ghost
    .gender = n
monster-hombre_lobo = Werewolf
    .gender = n
monster-kraken = Kraken
    .gender = n
monster-calabaza = Pumpkin
    .gender = n
monster-momia = Mummy
    .gender = n
monster-medusa = Medusa
    .gender = name
monster-esqueleto = Skeleton
    .gender = n
monster-diablillo = Imp
    .gender = n
monster-ogro = Ogre
    .gender = n
# A proper name goes without an article, and so does an uploaded monster's.
article-the = { $gender ->
        [n] the { $name }
       *[unknown] { $name }
    }
article-to = { article-the }
colour-morado = purple
colour-verde = green
colour-azul = blue
colour-naranja = orange
colour-rojo = red
colour-amarillo = yellow
colour-marron = brown
colour-negro = black
colour-blanco = white
colour-rosa = pink
colour-gris = grey
colour-dorado = gold
colour-plateado = silver
colour-turquesa = turquoise
colour-celeste = sky blue
colour-lila = lilac
points = { $points ->
        [one] 1 pt
       *[other] { $points } pts
    }
piles = Still to come: { $monsters ->
        [one] 1 monster
       *[other] { $monsters } monsters
    } and { $objects ->
        [one] 1 object
       *[other] { $objects } objects
    }
monsters-left = { $count ->
        [0] No more monsters to come
        [one] 1 more monster to come
       *[other] { $count } more monsters to come
    }
alt-monster = The card of { $name }
alt-table = The monsters on the table: { $names }
alt-hand = Your cards, which the message also gives in writing
alt-characters = The characters to choose from
alt-podium = The podium, which the message also gives in writing

## Seats

anonymous = Anonymous
computer = { $nth ->
        [0] Computer ({ $level })
       *[other] Computer { $nth } ({ $level })
    }
level-facil = easy
    .about = Often slips up
level-normal = normal
    .about = Plays soundly
level-dificil = hard
    .about = Misses next to nothing
seat-left = left
seat-away = away

## The lobby

lobby-seats = **At the table** ({ $count } of { $limit })
lobby-rated = Counts for the ranking
lobby-friendly = Friendly, with hints
lobby-friendly-so-far = Friendly, with hints; if another person joins, it will count for the ranking
lobby-ride = 🎢 Who has been on a scary ride most recently? Press **That was me!** to go first. Otherwise it's random.
lobby-prompt-few = 👉 Want to play? Press **Join**. Nobody around? Press **Add computer**.
lobby-prompt-ready = 👉 Press **Start** once everyone is in, or **Join** to take a seat.
lobby-prompt-full = 👉 The table is full: press **Start**.
lobby-prompt-solo = 👉 Press **Start**, or change your rivals first.
lobby-prompt-alone = 👉 Press **Add computer** to get a rival.
lobby-join = Join
lobby-start = Start
lobby-leave = Leave
lobby-add-computer = Add computer
lobby-rode = That was me!
lobby-manage = Change a level or remove someone…
lobby-set-level = { $name } → { $level }
lobby-remove = Remove { $name }
variant-no-abilities = No abilities
variant-no-keys = No keys
variant-count = One point a monster
variant-deck = Deck: { $name }

## Any board or hand

my-hand = My hand
hint-button = Hint
rules-button = Rules
resume = Resume
come-back = I'm back
go-to-table = Go to the table
back = Back
cancel = Cancel
cancelled = All right, nothing has changed.
done = Done.
hand-title = { $mode } · your hand
hand-left = 🚪 You have left this game, and the computer is finishing it for you. Open another with `/castillo new`.
hand-over = 👉 The scores are on the table, where you can ask for a rematch.
hand-away = 🤖 The computer is playing for you while you are away. Press **I'm back** to take your seat again.
prompt-computer = ⏳ { $who } is playing…
prompt-paused = ⏸️ The game is paused. Press **Resume** to go on; otherwise it closes in a day.
hand-moved = ⬇️ Your hand is further down now.
board-moved = ⬇️ The table is further down now.
nudge = ⏰ { $mention }, it's your turn. If you take much longer, the computer will step in or the game will pause.
nudge-race = ⏰ { $mention }, are you still there? Press a button on the table, or the computer will take your seat.
dms-closed = 📪 I can't send you direct messages. No problem: press **My hand** on the table and play from here.
missing-permissions = ⚠️ In this channel I'm missing the { $names } { $count ->
        [one] permission. Ask a server admin to grant it.
       *[other] permissions. Ask a server admin to grant them.
    }
permission-view_channel = “View Channel”
permission-send_messages = “Send Messages”
permission-send_messages_in_threads = “Send Messages in Threads”
permission-embed_links = “Embed Links”

## Observador

observador-discards = { $count ->
        [0] No discards
        [one] Discards: { $top }
       *[other] Discards: { $count }, with { $top } on top
    }
observador-no-stealing = Three monsters or fewer are left: no more stealing
observador-prompt = 👉 Your turn, { $who }: press **My hand**, or play from your direct messages.
observador-prompt-choose = 👉 { $who }: choose a character.
event-chose = 🎭 { $who } chooses { $character }
event-buried = 🔍 { $who } puts a card under the pile
event-hooked = 🪝 { $who } hooks { $object }
event-caught = 🎉 { $who } catches { $to } with { $pay }
event-stole = 🗝️ { $who } steals { $the } from { $victim } with { $pay }
event-discarded = 🗑️ { $who } discards { $object }
event-renewed = 🔦 { $who } trades in a torch
event-reshuffled = 🔀 The discards are shuffled into a new pile
hand-scores = Points: { $scores }
hand-cards = **Your cards**: { $cards }
hand-caught = Your monsters: { $monsters }
hand-ready = ✅ ready
hand-missing = need { $objects }
hand-missing-or-candado = { hand-missing } (or use 🔒)
hand-stealable = 🗝️ From { $who }: { $monsters }
hand-peek-caption = 🔍 Peek
hand-prompt-wait = ⏳ Wait for your turn; your moves will appear here.
hand-prompt-choose = 👉 Your turn: choose a character.
hand-prompt-peek = 👉 Your turn. Your magnifier shows { $object } on the pile. Keep it, or put it underneath and draw the next card?
hand-prompt-hook = 👉 Your turn: draw from the pile, or hook { $object } from the discards.
hand-prompt-renew = 👉 Before your turn ends: trade a torch 🔦 for a new card?
hand-prompt-discard = 👉 Your turn: discard a card.
hand-prompt-catch = 👉 Your turn: press a monster to catch it.
hand-prompt-steal = 👉 Your turn: your key lets you steal a monster.
hand-prompt-spare = ⚠️ You could take a monster right now. If you'd still rather discard, choose the card.
hand-prompt-rob = 👉 Choose which monster to steal.
hand-prompt-other-ways = 👉 Which monster do you want to pay for another way?
hand-prompt-ways = 👉 Choose how to pay for { $to }. The first way is best for saving your special cards.
hand-prompt-steal-ways = 👉 Choose how to pay for stealing { $to } from { $victim }. The first way spends the fewest backpacks.
hand-other-ways = Pay another way…
hand-no-catch = Nothing to catch yet
hand-steal = Steal { $name } from { $victim }
hand-steal-any = Steal…
hand-discard = Discard { $object }
hand-discard-instead = Discard…
move-draw = Draw a card
move-keep = Keep it
move-bury = Draw the next
move-hook = Hook it
move-renew = Trade it
move-pass = Keep my hand

## Veloz

veloz-pile = { $count } to flip
veloz-reveal = Flip
veloz-prompt =
    🔄 { $who } flips next.
    👉 Enough for a monster? Press its name!
veloz-prompt-all-up =
    🔄 No cards are left to flip.
    👉 Enough for a monster? Press its name!
veloz-redealt = 🔀 The used objects have been shuffled and dealt again.
veloz-photo = 📸 { $ms ->
        [0] A dead heat with { $who }, settled by a random draw!
       *[other] By { $ms } ms! { $who } nearly had it.
    }
veloz-wrong = ❌ { $who } jumps the gun: { $the } still needed { $missing }.
veloz-penalty = That costs them { $to }.

## Memorión

memorion-progress = { $count } of { $goal } monsters
memorion-found = Found: { $objects }
memorion-missing = Missing: { $objects }
memorion-any-of = any { $count } of { $objects }
memorion-pardons = Misses a 🔒 will forgive: { $count }
memorion-hunting = 🎯 { $who } goes hunting.
memorion-flip-counts = ✅ Card { $number } is { $object }: it counts!
memorion-flip-mochila = ✅ Card { $number } is { $object }: wild!
memorion-flip-candado = 🛡️ Card { $number } is { $object }: a shield.
memorion-flip-llave = 🔄 Card { $number } is { $object }: no miss.
memorion-flip-pardoned = 😅 Card { $number } is { $object }: forgiven.
memorion-flip-miss = ❌ Card { $number } is { $object }: { $who } misses.
memorion-caught = 🎉 { $who } catches { $to }!
memorion-used = Cards { $numbers } are taken away.
memorion-swapped = 🗝️ { $who } swaps a monster.
memorion-exhausted = 🫥 { $who } has flipped every card, and it isn't enough.
memorion-relaid = 🔀 Nobody could catch anything, so all fifteen cards are new: forget what you have seen!
memorion-prompt-hunt = 👉 { $who }: look at **My hand** and choose a monster to hunt.
memorion-prompt-flip = 👉 { $who }: flip a card.
memorion-prompt-swap = 👉 { $who }: flip another card, or swap a monster and end your turn.
memorion-prompt-queued = 👀 { $who } has chosen. One last look at the cards!
memorion-hunt-place = Hunt no. { $place }
memorion-swap-place = Swap no. { $place }
memorion-hunt-monster = Hunt: { $name }
memorion-swap-monster = Swap: { $name }
memorion-hand-hunt = 👉 Your turn: choose a monster to hunt, then flip cards on the table.
memorion-hand-swap = 👉 You found a key: swap a monster and end your turn, or keep flipping cards on the table.
memorion-hand-wait = 👀 Watch the table: that's where cards are flipped. Choose a monster here when your turn begins.
memorion-hand-empty = ⏳ You have no monsters left to hunt. Wait for the end of the game.

## Hints and tips

hint-flip = I would flip card **{ $number }**.
hint-hunt = I would go after { $the }, no. { $place } in your hand.
hint-swap = I would swap { $to }, no. { $place } in your hand.
hint-claim = Quick, press { $to }!
hint-reveal = There is not enough for any monster yet: flip.
hint-wait = There is not enough for any monster yet: wait.
hint-choose = I would choose { $character }.
hint-catch = I would catch { $to } with { $pay }.
hint-steal = I would steal { $to } with { $pay }.
hint-discard = I would discard { $object }.
hint-press = I would press **{ $label }**.
tip-observador = First time? On your turn you get a card, then either catch a monster by paying the objects it needs, or discard. Your hand comes by direct message, and is under **My hand** too.
tip-veloz = First time? **Everyone's** face-up objects count. As soon as everything a monster needs is there, press its name, whoever's turn it is. A 🎒 is wild (but not for a 🧪), and a 🔒 is enough by itself (unless you see 🚫🔒).
tip-memorion = First time? On your turn, choose a monster from **My hand** and flip cards until you have its objects; any other object ends your turn. Watch what the others flip, too.
tip-observador-mochila = You have a backpack 🎒: it stands for 🧿, 📖, 🔦 or 🔗, but not for a potion 🧪.
tip-observador-candado = You have a padlock 🔒: alone, it catches any monster on the table that has no 🚫🔒. Save it for a good one.
tip-observador-llave = You have a key 🗝️: pay it along with the objects a rival's monster needs to steal that monster, unless it has 🚫🗝️.
tip-observador-robbed = One of your monsters was stolen with a key 🗝️. You can win it back the same way; those marked 🚫🗝️ can't be stolen.
tip-veloz-wrong = A wrong claim costs you your latest monster, and you can't claim for a few seconds. Being late costs nothing.
tip-memorion-mochila = You flipped a backpack 🎒: it stands for any object you still need, even a potion. You don't have to say which.
tip-memorion-candado = You flipped a padlock 🔒: each one forgives a miss in that same turn. That's the moment to try a card you don't know.
tip-memorion-llave = You flipped a key 🗝️: right after one, if monsters are still to come, you may swap one in your hand for a new one. That ends your turn.

## The end

ended-finished = { $count ->
        [one] 🏆 { $who } wins!
       *[other] 🏆 A tie! { $who } share the win.
    }
ended-stopped = 🛑 The game was ended early.
ended-deserted = 🚪 Everyone has left.
ended-expired = 💤 The table was closed because nobody was playing.
ended-replaced = 🔁 The game was paused, and has made way for another.
ended-unreachable = 🚧 The game was closed because I can no longer reach its channel.
ended-prompt-new = 👉 Open another with `/castillo new`.
final-sum = { $points } for monsters + { $bonus } for colours = **{ $total }**
final-count = { $count ->
        [one] Total: **1** monster
       *[other] Total: **{ $count }** monsters
    }
final-rating = rating: { $points } ({ $change })
final-rematch = Rematch
final-replay = Replay
final-prompt = 👉 Another? Press **Rematch**.

## Questions and short answers

channel-taken = There is already [a game in this channel](<{ $link }>). Bring it down with `/castillo table`, or open yours in another channel or a thread.
channel-taken-paused = This channel has [a paused game](<{ $link }>). Its players can resume it, or you can close it and open yours.
replace-paused = Close it and open mine
replaced = The paused game has been closed.
stop-question = End the game for everyone? It cannot be resumed.
stop-counts = It counts for the ranking, and whoever ends it is treated as having left: in last place.
stop-yes = Yes, end it
stopped = The game has ended.
left-game = You have left the game. The computer is finishing it in your seat.
left-table = You have left the table.
unknown-command = I don't know that command. Type `/castillo` and pick one from the list.
store-failed = 💾 I can't save anything just now, so that was not done. The game is as it was: try again in a moment.
apology = 🙈 Sorry, something went wrong on my side. The game is still saved: try again. If it keeps happening, give this reference to whoever hosts the bot: `{ $reference }`

## Refusals

no-no-game = There is no game here. Open one with `/castillo new`.
no-which-game = You are in several games. Use the command in the channel of the one that you want to leave.
no-over = Too late: that game is over. Open another with `/castillo new`.
no-damaged = Sorry: that game's data is damaged, and I have set it aside. Open another with `/castillo new`.
no-not-started = The game has not started yet. Press **Start** on the table.
no-started = The game has already started. You can watch, or open another in another channel.
no-not-seated = You are not in this game. Join the next one, or open one in another channel.
no-not-joined = You are not at the table. Press **Join** first.
no-left = You left this game, and the computer has your seat. Join the next one.
no-seated = You are already at the table. Press **Start** once everyone is in.
no-full = The table is full: it seats { $limit }. Open another in another channel or a thread.
no-too-few = It takes at least two. Wait for someone to join, or press **Add computer**.
no-not-opener = Only whoever opened the table can remove another person.
no-may-not-stop = Only whoever opened it, or someone who can manage messages, can end it. To go yourself, use `/castillo leave`.
no-not-paused = That game has just been resumed. Open yours in another channel or a thread.
no-not-your-turn = It is not your turn. Wait until the table names you.
no-too-late = Too late: the game had moved on. See how it stands now.
no-not-now = That move is not possible now. The 👉 line says what to do.
no-outrun = { $ms ->
        [0] Too late! It was a dead heat, and the draw went against you.
       *[other] Too late, by { $ms } ms!
    } You lose nothing.
no-too-soon = You pressed before the missing card came up, so it does not count. You lose nothing: press again.
no-locked = You have just claimed wrongly: wait { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    } before claiming again.
no-no-hands = This mode has no hands: it is all on the table.
no-rated = There are no hints in a game that counts for the ranking. To have them, open the next one with `friendly`.
no-bad-button = That button no longer works. Use `/castillo table` to see the game as it stands.
no-too-fast = You are going too fast. Wait a couple of seconds.
no-bot-full = I am hosting { $limit } tables, which is my limit. Try a little later.
no-server-full = This server already has { $limit } open tables, the most allowed. Wait for one to end.
no-user-full = You are already at { $limit } tables, the most allowed. Leave one with `/castillo leave`.
no-no-record = I have no finished game from this channel to show you. Play one with `/castillo new`.
no-no-record-yet = The replay will be ready when the game ends; any sooner would give the cards away.
no-server-only = That only works inside a server.
no-managers-only = You need the “Manage Server” permission for that.
no-unknown-deck = There is no deck called “{ $name }” here. List them with `/castillo deck action:list`.
no-deck-name = A deck's name has up to { $limit } letters, digits, spaces or hyphens. Give one in the `name` option.
no-deck-exists = There is already a deck called “{ $name }”. Give another in the `name` option, or delete that one first.
no-decks-full = This server already has { $limit } decks, the most allowed. Delete one first.
no-shipped-deck = That deck comes with the bot and cannot be deleted.

## Replays, figures and privacy

replay-title = { $mode } · replay
replay-step = { $step ->
        [0] 🎞️ The deal, before the { $steps ->
            [one] only move
           *[other] { $steps } moves
        }
       *[other] 🎞️ Move { $step } of { $steps }
    }
replay-other = See another game…
replay-prompt = 👉 Step forward with ▶️, or ten at a time with ⏩. The attached file holds the whole game.
ranking-title = 🏆 Server ranking
ranking-figures = **{ $points }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
ranking-you = 📍 You
ranking-empty = Nobody yet.
ranking-prompt = 👉 To climb, win games against other people. Everyone starts at 1000; friendly games do not count.
stats-title = 📊 Statistics
stats-none = { $who } has not played a whole game here yet. Open one with `/castillo new`.
stats-tally = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
stats-level = 🤖 Against the { $level } computer
stats-best = ⭐ Best score: { $points }
stats-character = 🎭 Favourite character: { $character }
stats-race = 📸 Closest race won: { $ms } ms
stats-album = **Album** ({ $count } of { $total })
stats-album-extras = From other decks: { $monsters }
stats-album-more = …and { $count } more.
stats-prompt = 👉 Hunt for more with `/castillo new`.
privacy-title = 🔐 Your data
privacy-stored =
    For anyone who sits at a table, I keep:
    - their Discord id, the name that they played under and their language;
    - their games: server, channel, cards, moves and times;
    - their ratings, their statistics and which tips they have seen.

    I neither read nor keep what you type in chat, and no server sees another's games.
privacy-kept = { $days ->
        [0] All of it is kept until you erase it.
        [one] Games are deleted a day after they end, and the rest after a day without playing.
       *[other] Games are deleted { $days } days after they end, and the rest after as long without playing.
    }
privacy-prompt = 👉 Download your data, or erase it.
privacy-export = Download my data
privacy-erase = Erase my data
privacy-policy = Privacy policy
privacy-exported = 📦 Here is all that I keep about you. The cards of a game in progress are left out until it ends.
privacy-question = Erase your data from every server? You will leave any game in progress, and lose your ratings and statistics. Your seat in other people's games becomes anonymous. This cannot be undone.
privacy-yes = Yes, erase it all
privacy-erased = Your data has been erased. Messages already posted on Discord stay where they are.

## A server's settings and decks

settings-fixed = 🌐 The language of this server's new tables is: **{ $name }**.
settings-auto = 🌐 Each new table uses the language of whoever opens it, or Spanish if I don't speak theirs.
settings-prompt = A server manager can change it in the `language` option of `/castillo settings`. Private replies are always in the reader's own language.
deck-download = 🃏 This is the deck { $name }. Open it in your spreadsheet, type in the cards from your box, save it as CSV and upload it in the `file` option of `/castillo deck`.
deck-list-title = 🃏 The server's decks
deck-is-default = (default)
deck-list-prompt = 👉 Choose one in the `deck` option of `/castillo new`. Uploaded decks: { $count } of { $limit }.
deck-which = Tell me which in the `name` option.
deck-no-file = Attach the sheet in the `file` option. For one to start from, use `/castillo deck` by itself.
deck-unreadable = I could not download the file from Discord. Try uploading it again.
deck-deleted = 🗑️ The deck { $name } has been deleted; here is a copy, just in case. Games that use it keep it.
deck-default = New games will use the deck { $name }.
deck-saved-title = ✅ Deck saved
deck-saved = 👉 Check that I've read it correctly, then choose { $name } in the `deck` option of `/castillo new`.
deck-refused = ❌ The deck was not saved. Fix this and upload it again:
deck-row = row { $row }
deck-column = column { $column }
deck-did-you-mean = Did you mean “{ $word }”?

## The rules

rules-menu = Choose a topic…
rules-prompt = 👉 Choose another topic from the menu.
rules-start =
    Fifteen monsters haunt the castle, and each takes certain objects to catch. From 2 to 4 can play, and the highest score wins.

    The common objects are 🧿 amulet, 📖 book, 🔦 torch and 🔗 chain. The 🧪 potion is scarce. 🎒 backpack, 🔒 padlock and 🗝️ key are special.

    There are three modes:
    - 🔍 **Observer**: in turns, with a hand of cards. The main one.
    - ⚡ **Speed**: a race of eyes and reflexes.
    - 🧠 **Memory**: face-down cards and a good memory.

    Open a table with `/castillo new`, here or in a direct message with me.

    -# El Castillo del Terror is a game by Manu Sánchez Montero, published by Átomo Games. This bot is unofficial and its deck is of its own design; if you own the box, upload your cards with `/castillo deck`. Art by Twemoji (CC BY 4.0).
    .title = El Castillo del Terror
rules-observador =
    You hold 4 objects, and the table has one monster more than there are players. Before play, everyone chooses a character.

    On your turn you get a card and do **one** of these:
    - **Catch** a monster on the table by paying the objects that it needs. Another takes its place.
    - **Steal** a rival's monster by paying its objects and a 🗝️.
    - **Discard** a card.

    Your hand then refills itself. For example: if a monster needs 📖📖🧪 and you hold 📖🎒🧪, it is yours, because the backpack stands for a book.

    🚫🔒 marks a monster that a padlock can't catch, and 🚫🗝️ one that can't be stolen.

    The game ends as soon as the last monster falls.
    .title = Observer
rules-veloz =
    There are 3 monsters on the table, and everyone has a face-down pile of objects. Players take turns to press **Flip**, and the card stays in sight.

    As soon as **everyone's** objects together are enough for a monster, press its name, on your turn or not. It is yours, and those objects are taken away.

    If they were not enough, you give back the last monster that you caught and wait a few seconds. Being late costs nothing.

    The press that reaches Discord first wins; the same millisecond is settled at random. A slow connection can still cost you a race.

    The game ends when no monsters are left.
    .title = Speed
rules-memorion =
    There are 15 face-down objects, and you hold 3 monsters.

    On your turn, choose one and flip cards one at a time:
    - An object that it still needs lets you go on.
    - Any other, or one too many of a kind, is a miss: everything goes face down where it was.
    - Find them all and you catch it, and get another. The cards used, backpacks and padlocks included, are replaced with new ones.

    A 🎒 is wild, a 🔒 forgives a miss and a 🗝️ lets you swap a monster.

    The game ends when someone catches a fourth monster, but the most **points** win.
    .title = Memory
rules-specials =
    🎒 **Backpack**
    - Observer and Speed: stands for 🧿, 📖, 🔦 or 🔗, never for 🧪.
    - Memory: stands for any object, 🧪 too.

    🔒 **Padlock**
    - Observer and Speed: catches a monster on the table by itself, except those marked 🚫🔒.
    - Memory: forgives a later miss in the same turn; two forgive two.

    🗝️ **Key**
    - Observer: along with the objects that it needs, takes a monster from a rival. Not those marked 🚫🗝️, nor once three or fewer are left to catch.
    - Speed: not used.
    - Memory: no miss. Right after it you may swap a monster in your hand for the next in the pile, which ends your turn.
    .title = Special cards
rules-characters =
    Only Observer uses them. Each card has two faces with the same ability, and choosing one takes both.

    🔍 **Data and Yu** secretly see the card that they are about to draw at the start of a turn. They may put it under the pile and take the next.

    🎒 **Marty and Carrie** hold 5 cards instead of 4.

    🔦 **Indy and Lara** never pay one of a monster's torches. At the end of a turn they may also trade a torch in hand for a new card.

    🪝 **Elliot and Sarah** may start a turn with the top discard instead of a card from the pile.

    To play without them, use the `abilities` option of `/castillo new`.
    .title = Characters
rules-scoring =
    Add up your monsters' points, and 5 more for each one that shares its colour with another of yours.

    For example, with a 🟣 purple 10, a 🟣 purple 5 and a 🟢 green 20:
    - monsters: 10 + 5 + 20 = 35
    - colours: two purples, 5 + 5 = 10
    - total: **45**

    A third purple would have raised the colours to 15. A tie shares the win.

    For a simpler game, `/castillo new` can count one point a monster (`scoring`) and leave out the keys (`keys`).
    .title = Scoring
rules-rulings =
    The rulebook leaves some questions open. Here they are settled like this:

    ⚖️ **Always**
    - Whoever presses “That was me!” starts; among several, or none, it is decided at random. Nobody is asked their age.
    - The colour bonus is 5 a monster: 10 for a pair, 15 for three.
    - Ties share the win.

    🔍 **Observer**
    - A backpack never stands for a potion.
    - The magnifier and the hook work only on the first card of a turn, not when the hand refills.
    - You may discard even when you could catch.

    ⚡ **Speed**
    - Special cards work as in Observer, and payment is automatic: the needed objects first, then backpacks, and a padlock only if those fall short.
    - When every pile is empty, the objects taken away are shuffled and dealt again. Those face up stay.

    🧠 **Memory**
    - If the objects for refilling run out, those taken away are shuffled.
    - If nobody can catch anything with the 15 cards, all are shuffled and laid out anew.
    - A player with no monsters left is skipped.
    .title = Rulings
rules-table =
    🃏 Your hand comes by direct message, and **My hand** shows it in the channel for you alone. Play from wherever you like.

    ⬇️ If chat has pushed the table up, `/castillo table` brings it down.

    ⏰ If you take a while, I remind you; if you take longer, the computer plays for you until you press something. With nobody left the game pauses, and it closes after a day.

    🚪 `/castillo leave` gives your seat to the computer for the rest of the game.

    🏆 With two or more people, a game counts for the ranking: there are no hints, and whoever leaves or ends it early comes last. With the `friendly` option it does not count.
    .title = The table on Discord

## Why a deck file was refused

deck-error-not-csv = This is not a CSV file. In your spreadsheet, choose “Save as” and then “CSV UTF-8”.
deck-error-too-big = The file is too big: a deck takes at most { $max } KiB. Save just the deck's sheet as CSV.
deck-error-empty-file = The file is empty.
deck-error-no-header = There is no header row. It must name the columns carta, copias, puntos, color, objetos, prohibido and emoji, with commas, semicolons or tabs between them.
deck-error-repeated-column = This column is in the header more than once.
deck-error-unknown-column = “{ $value }” is not a column of a deck.
deck-error-missing-column = The header lacks this column.
deck-error-extra-cells = “{ $value }” lies beyond the last column. If a cell holds commas or semicolons, put it in quotes.
deck-error-cell-too-long = This cell holds more than { $max } characters. Is a closing quote missing?
deck-error-empty-cell = This cell cannot be empty.
deck-error-unprintable = The text holds a character that cannot be shown. Type it again.
deck-error-too-long = The text has { $length } characters, and the most is { $max }.
deck-error-only-accents = Nothing is left of the text without its accents. Add a letter.
deck-error-bad-number = “{ $value }” is not a whole number from 0 to { $max }.
deck-error-unknown-card = “{ $value }” is not one of the eight objects, and it lacks a monster's points, colour and objects.
deck-error-repeated-card = “{ $value }” is already in row { $first }. Capitals and accents do not tell two cards apart.
deck-error-not-for-objects = An object's row leaves this cell empty, but it says “{ $value }”.
deck-error-monster-copies = There is one card of each monster, so leave this cell empty.
deck-error-unknown-need = “{ $value }” is not an object. Use amuleto, libro, linterna, cadena or poción, once for each card needed.
deck-error-special-need = “{ $value }” is a special card, and no monster can need one. Use amuleto, libro, linterna, cadena or poción.
deck-error-need-count = A monster needs { $min } to { $max } objects, and this one has { $count ->
        [0] none
       *[other] { $count }
    }.
deck-error-unknown-ban = “{ $value }” cannot be banned. Write candado, llave, both of them or nothing.
deck-error-bad-emoji = “{ $value }” is not a single emoji. Paste one, such as 👻, or leave the cell empty.
deck-error-new-emoji = That emoji is so new that Discord may not know it. Choose another.
deck-error-monster-count = A deck has exactly { $expected } monsters, and { $count ->
        [0] none was
        [one] only one was
       *[other] { $count } were
    } found.
deck-error-object-count = A deck has { $min } to { $max } object cards in all, and this one has { $count }.
deck-error-too-few-without-keys = Without its llaves the deck has { $count ->
        [one] one object card
       *[other] { $count } object cards
    }, and it takes { $min } for four players to fill their hands and draw.
deck-error-unpayable = Nobody could ever catch “{ $name }” in Observer or Speed: the deck has too few copies of { $object }, and no special card can make up for them.
deck-error-out-of-reach = Nobody could ever catch “{ $name }” in Memory: the deck has too few copies of { $object }, even counting mochilas.
deck-error-too-rare = In Memory, fewer than one grid in { $grids } would hold what “{ $name }” needs. Add mochilas or copies of its objects.
