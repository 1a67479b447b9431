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
    .about = This server's home channel, time zone and language, and a role to tell of new tables
command-inicio = home
    .about = Start here: play, try the castle of the day, find a table or learn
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
    .moderar = Who; leave it out to see this table and what has been done
option-accion = action
    .about = What to do; download if you leave it out
option-nombre = name
    .about = The deck's name
    .torneo = What the tournament or league is called
option-archivo = file
    .about = The deck's sheet: .xlsx, .xls, .ods or CSV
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
    .in-brief = **Observer**: by turns, with a hand of cards.
mode-veloz = Speed
    .short = Speed
    .pitch = Objects are flipped for all to see. Be the first to spot everything a monster needs, and it's yours.
    .in-brief = **Speed**: a race of eyes and reflexes.
mode-memorion = Memory
    .short = Memory
    .pitch = Fifteen cards lie face down. Remember where each object is, and flip only the ones your monster needs.
    .in-brief = **Memory**: face-down cards to remember.
object-amuleto = amulet
    .one = an amulet
    .count = { $count ->
        [one] 1 amulet
       *[other] { $count } amulets
    }
object-libro = book
    .one = a book
    .count = { $count ->
        [one] 1 book
       *[other] { $count } books
    }
object-linterna = torch
    .one = a torch
    .count = { $count ->
        [one] 1 torch
       *[other] { $count } torches
    }
object-cadena = chain
    .one = a chain
    .count = { $count ->
        [one] 1 chain
       *[other] { $count } chains
    }
object-pocion = potion
    .one = a potion
    .count = { $count ->
        [one] 1 potion
       *[other] { $count } potions
    }
object-mochila = backpack
    .one = a backpack
    .count = { $count ->
        [one] 1 backpack
       *[other] { $count } backpacks
    }
object-candado = padlock
    .one = a padlock
    .count = { $count ->
        [one] 1 padlock
       *[other] { $count } padlocks
    }
object-llave = key
    .one = a key
    .count = { $count ->
        [one] 1 key
       *[other] { $count } keys
    }
tool-lupa = magnifier
    .effect = peek before drawing.
tool-mochila_grande = big backpack
    .effect = hold 5 cards, not 4.
tool-linterna = torch
    .effect = pay one torch less.
tool-gancho = hook
    .effect = hook the top discard.
tool-taken = { $who } has the { $tool }.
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
    .long = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
monsters-left = { $count ->
        [one] 1 monster left
       *[other] { $count } monsters left
    }
monster-needs = { $name } needs { $objects }
ban-candado = takes no padlock
ban-llave = cannot be stolen
alt-table = On the table: { $monsters }.
alt-hand = { $table } Below, your { $count } objects.
alt-monsters-held = Your monsters, in the order of their buttons, with the objects that each needs.
alt-characters = Free characters: { $characters }.
alt-podium = The podium. { $towers }.

## Seats

anonymous = Anonymous
you = You
progress = { $count } of { $goal } monsters
seat-catches = { $who } has: { $monsters }
level-facil = easy
    .about = Often slips up
level-normal = normal
    .about = Plays soundly
level-dificil = hard
    .about = Misses next to nothing
seat-left = left
seat-away = away
seat-out-of-time = out of time

## The lobby

lobby-rated = Counts for the ranking
lobby-friendly = Friendly, with hints
lobby-friendly-so-far = Friendly until another person joins
lobby-ride = 🎢 Whoever was last on a scary ride goes first. If nobody says so, it's random.
lobby-prompt-few = 👉 A rival is missing: someone else can join, or press **{ BOARD("lobby-add-computer") }**.
lobby-prompt-ready = 👉 The table is ready to **{ BOARD("lobby-start") }**. { $count ->
        [one] One seat is free.
       *[other] { $count } seats are free.
    }
    .by-itself = 👉 The table is ready to **{ BOARD("lobby-start") }**. { $count ->
        [one] With one more person, it starts by itself.
       *[other] With { $count } more people, it starts by itself.
    }
lobby-prompt-full = 👉 The table is full: press **{ BOARD("lobby-start") }**.
lobby-prompt-solo = 👉 Press **{ BOARD("lobby-start") }**, or change your rivals first.
lobby-prompt-alone = 👉 Press **{ BOARD("lobby-add-computer") }** to get a rival.
lobby-join = Join
lobby-start = Start
lobby-leave = Leave
    .or-decline = Leave or decline
lobby-add-computer = Add computer
lobby-rode = That was me!
lobby-manage = Change or remove a computer…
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
bring-down = Bring the table down
hurry = Faster
hurry-off = Slower
resume = Resume
come-back = I'm back
go-to-table = To the table
back = Back
cancel = Cancel
cancelled = All right, nothing has changed.
done = Done.
others = { $count } more
closes = Closes { $when }
plays-on = If nobody returns, I play on { $when }
share-left = ⏳ { $who }: { $minutes } min { $seconds } s for the whole game
    .whole = ⏳ { $who }: { $minutes } min for the whole game
share-none = ⏳ { $who }: the clock is not running
win-button = End and win
hand-left = 🚪 You have left this game, and the computer is finishing it for you. Open another with `/castillo new`.
hand-over = 👉 Another? Press **{ BOARD("final-rematch") }** on the table.
hand-away = 🤖 The computer is playing for you while you are away. Press **I'm back** to take your seat again.
hand-out-of-time = ⌛ You have used your share of the time, so I am finishing this game for you.
prompt-computer = ⏳ { $who } is playing…
prompt-paused = ⏸️ Paused. Press **Resume**.
    .on-turn = ⏸️ Paused until you play.
hand-parked = 💤 You are playing from the channel, so this message is not following the game.
hand-follow = Show my hand here
hand-moved = ⬇️ Your hand is further down now.
board-moved = ⬇️ The table is further down now.
reminder = We're waiting for you.
reminder-until = Your turn ends { $when }.
reminder-race = Still there? Press any button.
nudge = ⏰ { $mention }, it is your turn, and it ends { $when }.
nudge-race = ⏰ { $mention }, are you still there? Press a button on the table, or I will play for you.
notice-joined = 🔔 { $mention }: { $who } has joined your table.
notice-started = 🔔 { $mention }: the game has started.
notice-ended = 🔔 { $mention }: the game is over.
notice-missed = ⌛ { $mention }, you missed your turn, and I play it. { $count ->
        [one] After one more, I keep your seat.
       *[other] After { $count } more in a row, I keep your seat.
    }
    .seat = ⌛ { $mention }, you missed your turn: I play for you until you are back.
    .paused = ⌛ { $mention }, you missed your turn, so I have paused the game.
table-name = { $mode } with { $who }
falls-silent = 💤 From { $time } I cannot write here unprompted. Any button wakes the table.
dms-closed = 📪 My direct messages cannot reach you: play here.
missing-permissions = ⚠️ In this channel I'm missing the { $names } { $count ->
        [one] permission. Ask a server admin to grant it.
       *[other] permissions. Ask a server admin to grant them.
    }
permission-view_channel = “View Channel”
permission-send_messages = “Send Messages”
permission-send_messages_in_threads = “Send Messages in Threads”

## Observador

observador-discards = Top discard: { $top }
observador-no-discards = No discards
observador-no-stealing = no more stealing
observador-prompt = 👉 { $who }, your turn: play in **{ BOARD("my-hand") }**.
observador-prompt-choose = 👉 { $who }, choose a character.
observador-choose = Choose { $character }
observador-two-faces = Each pair shares a card and its ability.
event-chose = 🎭 { $who } chooses { $character }.
event-drew = 🃏 { $who } draws a card.
event-passed = ✅ { $who } keeps their torch.
event-buried = 🔍 { $who } puts a card under the pile.
event-hooked = 🪝 { $who } hooks { $object }.
event-caught = 🎉 { $who } catches { $to } with { $pay }.
event-you-caught = 🎉 You caught { $to }.
event-stole = 🗝️ { $who } steals { $the } from { $victim } with { $pay }.
event-stole-yours = 🗝️ { $who } stole { $the } from you!
event-you-stole = 🗝️ You stole { $the } from { $victim }.
event-discarded = 🗑️ { $who } discards { $object }.
event-renewed = 🔦 { $who } trades in a torch.
event-reshuffled = 🔀 The discards are shuffled into a new pile.
event-revealed = 🔄 { $who } flips { $object }.
hand-news-renewed = You traded in a torch
hand-news-absence = 🤖 While you were away:
hand-news-discarded-for-you = I discarded { $object } for you
digest-chose = picks { $tool }
digest-buried = buries a card
digest-hooked = hooks { $object }
digest-discarded = discards { $object }
digest-renewed = trades 🔦
digest-caught = catches { $to } with { $pay }
digest-stole = steals { $the } from { $victim } with { $pay }
hand-table = On the table:
hand-cards = Your cards: { $cards }
hand-caught = Your catches: { $monsters }
hand-none-caught = You have no monsters yet.
hand-ready = You have what it needs
hand-missing = You lack { $objects }
hand-stealable = From { $who }, with your key: { $monster }
hand-targets = 🗝️ To steal: { $monsters }
hand-peek-caption = 🔍 Peek
hand-prompt-choose = 👉 Your turn: choose a character.
hand-prompt-peek = 👉 Your turn. You peek at { $object }.
hand-prompt-hook = 👉 Your turn. Hook { $object }?
hand-prompt-renew = 👉 Trade a torch 🔦 for a new card?
hand-prompt-no-renewal = 👉 You have no torch to trade.
hand-prompt-discard = 👉 Your turn. Nothing to catch: discard.
hand-prompt-catch = 👉 Your turn: catch a monster!
hand-prompt-steal = 👉 Your turn: you can steal a monster.
hand-prompt-spare = ⚠️ You could take a monster. If you'd rather discard, choose the card.
hand-prompt-rob = 👉 Which monster do you steal?
hand-prompt-other-ways = 👉 Pay another way for which one?
hand-prompt-ways = 👉 How do you pay for { $to }?
hand-prompt-steal-ways = 👉 How do you pay to steal { $the } from { $victim }?
hand-other-ways = Pay otherwise…
    .alone = Pay otherwise for { $name }…
hand-catch = Catch { $name }
hand-pay = Pay
hand-paying = { $action } with { $objects }
hand-steal = { $name } from { $victim }
    .alone = Steal { $name } from { $victim }
hand-steal-any = Steal…
hand-discard = Discard { $object }
hand-discard-instead = Discard…
# The attribute is for a screen reader, which may come upon the button alone.
move-draw = Draw a card
    .alone = Draw a card from the pile
move-keep = Keep it
    .alone = Keep the card that I see
move-bury = Draw the next
    .alone = Put it underneath and draw the next
move-hook = Hook it
    .alone = Hook the top discard
move-renew = Trade it
    .alone = Trade in a torch
move-pass = Keep my hand
    .alone = Keep my torch
move-go-on = Go on
    .alone = Go on without a trade
renewal-open = Choose when to trade a torch
renewal-question = When do you trade in a torch at the end of your turn?
renewal-note = Nobody can tell whether you keep one.
renewal-prompt = 👉 Choose, then press **Back**.
renewal-prompt-turn = 👉 Your turn: choose, then press **Back**.
renewal-unless-needed = If it's spare
    .alone = Trade my torch if it is spare
    .about = Now: **if it's spare**. You keep it if a monster in sight needs more torches than your free one.
renewal-always = Always
    .alone = Always trade my torch
    .about = Now: **whenever** you have one.
renewal-never = Never
    .alone = Never trade my torch
    .about = Now: **never**. You keep it.
renewal-ask = Ask me
    .alone = Ask me on every turn
    .about = Now: **I ask you** on every turn, with a torch or without, so that the wait gives nothing away.

## Veloz

veloz-reveal = Flip
veloz-claim = Catch { $name } with { $objects }
veloz-prompt = 👉 { $who } flips. Can you catch one?
veloz-prompt-all-up = 👉 All are up. Can you catch one?
veloz-no-claim = ⚡ See its objects? Press the monster!
veloz-face-up = { $count ->
        [0] No card is face up.
       *[other] Face up: { $objects }.
    }
veloz-piles = { $count ->
        [0] No cards are left to flip.
        [one] 1 card is left to flip.
       *[other] { $count } cards are left to flip.
    }
veloz-redealt = 🔀 The used objects are dealt again.
veloz-photo = 📸 { $ms ->
        [0] A dead heat with { $who }, settled by lot!
       *[other] By { $ms } ms! { $who } nearly had it.
    }
veloz-wrong = ❌ { $who } jumps the gun: { $the } still needed { $missing }.
    .banned = ❌ { $who } is wrong: { $the } allows no padlock.
veloz-penalty = That costs them { $to }.
gathering-ready = is here
gathering-awaited = not here yet
gathering-here = I'm here!
gathering-prompt = 👉 Press **I'm here!** The race starts when everyone has, or { $when }.
gathering-countdown = 👉 Get ready! The race starts { $when }.

## Memorión

memorion-dealt = 🧠 Fifteen cards lie face down.
memorion-goal = 🏁 It ends when someone catches { $goal }.
memorion-hunting = { $who } is after { $to }
memorion-hunt-begins = 🎯 { $who } goes after { $to }.
memorion-flipped = 🃏 { $who } flips card { $number }: { $object }.
memorion-found = found: { $objects }
memorion-missing = 🔎 Needs { $objects }
memorion-any-of = { $count } of { $objects }
memorion-pardons = { $count ->
        [one] one miss will be forgiven
       *[other] { $count } misses will be forgiven
    }
    .short = 🔒 { $count ->
        [one] forgives 1 miss
       *[other] forgives { $count } misses
    }
memorion-missed = ❌ { $who } misses: { $number } is { $object }.
memorion-caught = 🎉 { $who } catches { $to }!
memorion-swapped = 🗝️ { $who } swaps a monster.
memorion-exhausted = 🫥 All fifteen are not enough for { $who }.
memorion-succeeds = Caught.
memorion-fails = A miss.
memorion-swaps = A monster is swapped.
memorion-remember = 👀 Remember them: they turn back!
memorion-new-cards = 🆕 New cards will lie at { $numbers }.
memorion-relaid = 🔀 Nobody could catch anything: all fifteen cards will be new.
memorion-llave = 🗝️ A key is no miss, and allows a swap.
memorion-llave-no-swap = 🗝️ No miss, but no monster is left to swap for.
memorion-pardoned = 😅 The padlock forgives that miss.
memorion-pile = { $count ->
        [0] The pile of monsters is empty.
        [one] 1 monster is left in the pile.
       *[other] { $count } monsters are left in the pile.
    }
memorion-prompt-hunt = 👉 { $who }, choose in **{ BOARD("my-hand") }**.
memorion-prompt-flip = 👉 { $who }, flip a card.
memorion-prompt-swap = 👉 { $who }, flip another or swap.
memorion-prompt-queued = 👀 { $who } has chosen. Last look!
memorion-cell = Flip card { $number }
memorion-held = In your hand:
memorion-hunt-monster = Hunt { $name }
memorion-swap-monster = Swap and end my turn: { $name }
memorion-hand-hunt = 👉 Your turn: which do you go after?
memorion-hand-flip = 👉 Your turn: flip a card.
memorion-hand-swap = 🗝️ Swap one and end your turn?
memorion-hand-wait = 👀 Cards are flipped on the table.
memorion-hand-empty = ⏳ You have no monsters left to hunt.

## Hints, tips and refusals in a live game: each takes one line of a phone, or as near as may be

hint-flip = I would flip card **{ $number }**.
hint-hunt = I would go after { $to }.
hint-swap = I would swap { $to }.
hint-in-hand = Ask for this hint in **{ BOARD("my-hand") }**.
hint-claim = Quick, catch { $to }!
hint-reveal = Flip.
hint-wait = Wait.
hint-choose = I would choose **{ $character }**.
hint-catch = I would catch { $to } with { $pay }.
hint-steal = I would steal { $to } with { $pay }.
hint-discard = I would discard { $object }.
hint-press = I would press **{ $label }**.
tip-observador = First time? On your turn you get an object, then catch a monster by paying what it needs, or discard. Your cards are in **{ BOARD("my-hand") }**.
tip-veloz = First time? Objects are flipped in turn, and count for everyone. As soon as all that a monster needs is up, press it!
tip-memorion = First time? Choose a monster in **{ BOARD("my-hand") }** and flip cards until you have its objects. Any other is a miss. Watch what the others flip, too!
tip-observador-needs = Gather what a monster needs, and it's yours.
tip-observador-mochila = A backpack 🎒 is wild, but not for a potion 🧪.
tip-observador-candado = A padlock 🔒 alone catches a monster, unless its card forbids it.
tip-observador-linterna = A spare torch 🔦 is traded for you. You can change that ⚙️.
tip-observador-llave = With a key 🗝️ and what it needs, you can steal a rival's monster.
tip-observador-robbed = A key 🗝️ and its objects would win it back.
tip-veloz-anyone = You can catch on anyone's turn.
tip-veloz-mochila = A backpack 🎒 is wild, but not for a potion 🧪.
tip-veloz-candado = A padlock 🔒 is enough, unless forbidden.
tip-veloz-wrong = A wrong claim costs a monster; a late one, nothing.
tip-memorion-flip = An object that it doesn't need is a miss.
tip-memorion-mochila = A backpack 🎒 stands for any object.
tip-memorion-candado = A padlock 🔒 forgives a miss: take a chance!
tip-memorion-llave = A key 🗝️ lets you swap one in your hand.
brief-not-your-turn = It is not your turn.
brief-too-late = Too late: the game moved on.
brief-not-now = That is not possible now.
brief-outrun = { $ms ->
        [0] A tie: { $who } wins the lot.
       *[other] { $who } was first, by { $ms } ms.
    }
brief-too-soon = Too soon: press again.
brief-locked = You claimed wrongly: wait { $seconds } s.
brief-just-appeared = It has just appeared: wait a moment.
brief-too-fast = Slow down, please.
brief-rated = No hints in this game.

## The end

ended-finished = { $count ->
        [0] 🏳️ Nobody wins.
        [one] 🏆 { $who } wins!
       *[other] 🏆 A tie! { $who } share the win.
    }
ended-conceded = 🏆 { $who } wins: their rivals have gone.
ended-stopped = 🛑 The game was ended early.
ended-deserted = 🚪 Everyone has left.
ended-expired = 💤 The table was closed because nobody was playing.
ended-replaced = 🔁 The game was paused, and has made way for another.
ended-unreachable = 🚧 The game was closed because I can no longer reach its channel.
ended-prompt-new = 👉 Open another with `/castillo new`.
final-sum = **{ $total }** ({ $points } + { $bonus } for colours)
final-points = **{ $total }**
final-count = { $count ->
        [one] **1** monster
       *[other] **{ $count }** monsters
    }
final-rating = rated { $figures }
forfeit-left = left
forfeit-absent = loses for not playing
counted = It counts for the ranking.
    .provisional = It counts for the ranking (? = provisional).
uncounted-unplayed = It counts for nothing: nobody played enough of it.
uncounted-too_short = It does not count: it ended before { $catches } monsters were caught.
uncounted-moderated = It does not count: a moderator or an organiser decided it.
uncounted-void = It does not count: a moderator has voided it.
uncounted-unfinished = Only the loss of whoever abandoned it counts: it ended before { $catches } monsters were caught.
uncounted-abandoned = It counts only as a loss: nobody stayed to the end.
uncounted-alone = It does not count for the ranking: that takes two people.
uncounted-no_pool = It counts for no ranking: there is none here.
uncounted-friendly = It does not count for the ranking: it was a friendly game.
uncounted-scripted = It does not count: it was a lesson.
uncounted-capped = It does not count for the ranking: between the same people, { $games } games a day do.
final-rematch = Rematch
final-replay = Replay
final-prompt = 👉 Another? Press **Rematch**.

## Questions and short answers

channel-taken = There is already [a game in this channel](<{ $link }>). Bring it down with `/castillo table`, or open yours in another channel or a thread.
channel-taken-paused = This channel has [a paused game](<{ $link }>). Its players can resume it, or you can close it and open yours.
replace-paused = Close it and open mine
stopped = The game has ended.
unknown-command = I don't know that command. Type `/castillo` and pick one from the list.
store-failed = 💾 I can't save anything just now, but your game is safe. If what you asked for does not show, try again in a moment.
apology = 🙈 Sorry, something went wrong on my side. The game is still saved: try again. If it keeps happening, give this reference to whoever hosts the bot: `{ $reference }`

## Refusals

no-no-game = There is no game here. Open one with `/castillo new`.
no-over = Too late: that game is over. Open another with `/castillo new`.
no-damaged = Sorry: that game's data is damaged, and I have set it aside. Open another with `/castillo new`.
no-not-started = The game has not started yet. Press **{ BOARD("lobby-start") }** on the table.
no-started = The game has already started. You can watch, or open another in another channel.
no-not-seated = You are not in this game. Join the next one, or open one in another channel.
no-not-joined = You are not at the table. Press **{ BOARD("lobby-join") }** first.
no-left = You left this game, and the computer has your seat. Join the next one.
no-seated = You are already at the table. Press **{ BOARD("lobby-start") }** once everyone is in.
no-seated-alone = You are already at the table, which lacks a rival. Wait for someone to join, or press **{ BOARD("lobby-add-computer") }**.
no-invited = A seat is kept for you at this table. Press **{ BOARD("lobby-join") }** to take it.
no-invited-missing = Someone whose seat is kept has yet to come.
no-full = The table is full: it seats { $limit }. Open another in another channel or a thread.
no-too-few = It takes at least two. Wait for someone to join, or press **{ BOARD("lobby-add-computer") }**.
no-not-opener = Only whoever opened the table can do that. You can press **{ BOARD("lobby-start") }**, or leave.
no-removed-from-lobby = You were removed from this table and cannot come back to it. Open another in another channel or a thread.
no-may-not-stop = Only whoever opened it, or a moderator, can end it. To go yourself, use `/castillo leave`.
no-rivals-remain = Only someone whose rivals have all gone can end it and win.
no-out-of-time = Your time is up: I am playing for you.
no-stakes-changed = ⚠️ Things have changed since I asked.
no-not-paused = That game has just been resumed. Open yours in another channel or a thread.
no-not-your-turn = It is not your turn. Wait until the table names you.
no-too-late = Too late: the game had moved on. See how it stands now.
no-not-now = That move is not possible now. The 👉 line says what to do.
no-outrun = { $ms ->
        [0] Too late! It was a dead heat, and the lot fell to { $who }.
       *[other] Too late! { $who } was first, by { $ms } ms.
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
no-server-only = That only works in a server that I am in.
no-managers-only = You need the “Manage Server” permission for that.
no-zone-unknown = I do not know the time in “{ $name }”. Type your country or a large city near you, and pick from the list.
no-zone-unclear = “{ $name }” could have more than one time: { $places }. Type the city that has yours.
no-not-a-home = The home channel must be one of this server's text channels.
no-deck-gone = The deck “{ $name }” is gone, so the table now uses “{ $default }”. If that suits you, press **{ BOARD("lobby-start") }** again.
no-unknown-deck = There is no deck called “{ $name }” here. List them with `/castillo deck action:list`.
no-deck-name = A deck's name has up to { $limit } letters, digits, spaces or hyphens. Give one in the `name` option.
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
replay-to-first = Go to the deal
replay-to-back = Previous move
replay-to-next = Next move
replay-to-jump = Forward ten moves
replay-to-last = Go to the end
replay-other = See another game…
replay-prompt = 👉 Step through it move by move, or ten at a time. The attached file holds the whole game.
ranking-title = 🏆 Server ranking
ranking-figures = **{ $points }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
ranking-you = 📍 You
place = Place { $place }:
place-provisional = Provisional:
page-back = Previous page
page-on = Next page
ranking-empty = Nobody yet.
ranking-provisional = A ? marks a rating as provisional, until { $games } games against { $rivals } different people.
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
stats-daily = 🏰 Castle of the day: { $count } finished · best margin: { $margin }
    .streak = { $days }-day streak
stats-album = **Album** ({ $count } of { $total })
stats-album-times = { $name }, { $count ->
        [one] once
       *[other] { $count } times
    }
stats-album-extras = From other decks: { $monsters }
stats-album-more = …and { $count } more.
stats-prompt = 👉 Hunt for more with `/castillo new`.
privacy-title = 🔐 Your data
privacy-stored =
    I read no chat, and no server sees another's games. Of each player I keep:
    - their id, name and language;
    - their games: where, cards, moves with their times, and their reviews;
    - ratings, statistics, tournaments, castles of the day, lessons and problems;
    - preferences, reminders, and when they played;
    - moderators' deeds.
privacy-kept = { $days ->
        [0] All of it is kept until you erase it.
        [one] Games are deleted a day after they end, and the rest after a day without playing.
       *[other] Games are deleted { $days } days after they end, and the rest after as long without playing.
    }
privacy-limits = Erasing your data lifts no limit: your try of the day, the games that count today, a removal or a bar. While they last I keep a code that recognises your account, without your name or your id.
privacy-prompt = 👉 Download your data, or erase it.
privacy-export = Download my data
privacy-erase = Erase my data
privacy-policy = Privacy policy
privacy-exported = 📦 Here is all that I keep about you. The cards of a game in progress are left out until it ends, and those of a castle of the day while anyone can still play it.
privacy-question = Erase your data from every server? You will leave any game in progress, and lose your ratings and statistics. Your seat in other people's games becomes anonymous. This cannot be undone.
privacy-yes = Yes, erase it all
privacy-erased = Your data has been erased. Messages already posted on Discord stay where they are.

## A server's settings and decks

settings-fixed = 🌐 The language of this server's new tables is: **{ $name }**.
settings-auto = 🌐 Each new table uses the language of whoever opens it, or Spanish if I don't speak theirs.
settings-home = 🏠 My home is { $channel }: it has the panel, and at { $hour }:00 yesterday's table and, on the 1st, the month's champions.
settings-no-home = 🏠 I have no home channel, so I post nothing unasked.
settings-zone = 🕰️ Days and months go by the time in **{ $zone }**.
    .auto = That of whoever runs the bot
settings-week = { $played ->
        [0] 📈 Nobody has played in the last 7 days.
        [one] 📈 **1** person has played in the last 7 days. Came back after their first day: **{ $back }**.
       *[other] 📈 **{ $played }** people have played in the last 7 days. Came back after their first day: **{ $back }**.
    }
settings-prompt = A server manager changes these in the options `channel`, `zone`, `language` and `role` of `/castillo settings`. Private replies are in the reader's own language.

## The rules

rules-menu = Choose a topic…
rules-prompt = 👉 Choose another topic from the menu.
rules-start =
    Each monster in the castle takes certain objects to catch. From 2 to 4 can play, and the highest score wins.
    🧿 Amulet, 📖 book, 🔦 torch and 🔗 chain are common; the 🧪 potion is scarce. 🎒 Backpack, 🔒 padlock and 🗝️ key are special.
    - 🔍 **Observer**: in turns, with a hand of cards.
    - ⚡ **Speed**: eyes and reflexes.
    - 🧠 **Memory**: face-down cards.
    Try `/castillo learn`, or play now with `/castillo home`.
    .title = El Castillo del Terror
rules-observador =
    You choose a character and hold 4 objects. On your turn you get another and do **one** thing:
    - **Catch** a monster on the table by paying what it needs.
    - **Steal** a rival's by paying what it needs and a 🗝️ key.
    - **Discard** a card.
    Your hand then refills itself.
    Some allow no padlock (🚫🔒) or cannot be stolen (🚫🗝️).
    It ends when the last monster falls.
    .title = Observer
rules-veloz =
    There are 3 monsters on the table. Players take turns to press **{ BOARD("veloz-reveal") }**, and an object comes up and stays.
    - As soon as **everyone's** are enough for a monster, press its name, on your turn or not. It is yours, and those objects are taken away.
    - If they were not, you give back your last catch and wait a few seconds.
    - Being late costs nothing.
    It ends when no monsters are left.
    .title = Speed
rules-memorion =
    There are 15 face-down objects. On your turn, choose one of your 3 monsters and flip cards one at a time:
    - An object that it still needs lets you go on.
    - Any other, or one too many, is a miss: all go face down where they were.
    - Find them all and you catch it, and get another. The cards used are replaced.
    It ends when someone catches a fourth, but the most **points** win.
    .title = Memory
rules-specials =
    🎒 **Backpack**
    - Observer and Speed: stands for an amulet, book, torch or chain; never for a potion.
    - Memory: stands for any object.
    🔒 **Padlock**
    - Observer and Speed: catches a monster on the table by itself, unless that one allows none (🚫🔒).
    - Memory: forgives a later miss in the same turn.
    In Memory, a catch uses up both.
    .title = Backpack and padlock
rules-llave =
    - **Observer**: along with the objects that it needs, takes a monster from a rival. Not those that cannot be stolen (🚫🗝️), nor once three or fewer are left to catch.
    - **Speed**: not used.
    - **Memory**: it is no miss. Right after it you may swap a monster in your hand for the next in the pile, which ends your turn.
    .title = The key
rules-characters =
    Each pair shares a card.
    🔍 **Data and Yu** (magnifier) secretly see the card that starts their turn, and may put it under the pile and take the next.
    🎒 **Marty and Carrie** (big backpack) hold 5 cards instead of 4.
    🔦 **Indy and Lara** pay one torch less. At the end of a turn they may trade a torch for a new card.
    🪝 **Elliot and Sarah** (hook) may start a turn with the top discard instead of a card from the pile.
    .title = Observer's characters
rules-scoring =
    Add up your monsters' points, and 5 more for each one that shares its colour with another of yours.
    With a 🟣 purple 10, a purple 5 and a 🟢 green 20:
    - monsters: 10 + 5 + 20 = 35
    - two purples: 5 + 5 = 10
    - total: **45**
    For a simpler game, **{ BOARD("lobby-options") }** can count one point a monster, and leave out the keys and the characters.
    .title = Scoring
rules-race =
    - The press that reaches Discord first wins. The same millisecond is settled by lot.
    - A slow connection can still cost you a race.
    - If someone beats you to a monster and your finger lands on the next one, there is no penalty.
    - A monster that has just come out cannot be caught for a moment.
    .title = Who wins a race
rules-rulings =
    The rulebook leaves some questions open. In every mode they are settled like this:
    - Whoever presses “That was me!” starts; among several, or none, it goes by lot. Nobody is asked their age.
    - The colour bonus is 5 a monster: 10 for a pair, 15 for three.
    - Ties share the win.
    .title = Rulings
rules-rulings-observador =
    - The table has one monster more than there are players.
    - A backpack never stands for a potion.
    - The magnifier and the hook work only on the first card of a turn, not when the hand refills.
    - The pile's last card cannot be put underneath: it would come up again.
    - You may discard even when you could catch.
    - The torch's discount is compulsory.
    .title = Rulings for Observer
rules-rulings-veloz =
    - Special cards work as in Observer, and payment is automatic: the needed objects first, then backpacks, and a padlock only if those fall short.
    - When every pile is empty, the objects taken away are shuffled and dealt again. Those face up stay.
    - After a wrong claim, your latest catch goes under the pile and you wait 3 seconds.
    .title = Rulings for Speed
rules-rulings-memorion =
    - If the objects for refilling run out, those taken away are shuffled.
    - If nobody can catch anything with the 15 cards, all are shuffled and laid out anew.
    - A player with no monsters left is skipped.
    - Padlocks add up: two forgive two misses.
    - The monster you swap goes under the pile.
    .title = Rulings for Memory
rules-table =
    🃏 You can play from my direct messages, or in the channel with **{ BOARD("my-hand") }**.
    ⬇️ If talk pushes the table up, it comes down between turns. **{ BOARD("my-hand") }** or `/castillo table` brings it sooner.
    ⏩ If nobody else is playing, **{ BOARD("hurry") }** hurries your rivals without hiding any card.
    ⚙️ `/castillo preferences` sets your language, whether you get direct messages, and words instead of pictures.
    .title = The table on Discord
rules-clock =
    ⏰ If you take a while, I remind you; if you take longer, I play for you until you press something. Only a move restarts the clock.
    ⏸️ With nobody left the game pauses, and the table says until when.
    🚪 `/castillo leave` gives me your seat for the rest of the game.
    📋 `/castillo games` says where it is your turn, and until when.
    .title = The clock
rules-results =
    🏆 With two or more people, a game counts for the ranking and has no hints. A friendly one does not count.
    🏳️ You lose if you leave, end it early, or let me play more than a third of your turns.
    🏁 If your rivals leave or miss three turns, you can end it and win. The win counts if 5 monsters have been caught (3 in Memory).
    .title = What counts
rules-daily =
    `/castillo daily` gives you the same deal as everyone each day, against me, with one try and no hints.
    - Your **margin** is your points less mine.
    - **Par** is the margin that the hard level made in your seat: the mark to beat.
    - Your **streak** is the days in a row that you finish it, won or lost.
    .title = The castle of the day
rules-credits =
    El Castillo del Terror is a game by Manu Sánchez Montero, published by Átomo Games.
    This bot is unofficial and its deck is of its own design. If you own the box, upload your cards with `/castillo deck`.
    Art by Twemoji (CC BY 4.0).
    .title = Credits

## Decks

no-damaged-deck = The data of the deck “{ $name }” is damaged. Whoever manages the server can upload it again or delete it with `/castillo deck`. Meanwhile, choose another in the `deck` option of `/castillo new`.
deck-download = 🃏 This is the deck { $name }, as CSV and for Excel. Open either one, type in the cards from your box, save it and upload it in the `file` option of `/castillo deck`.
deck-list-title = 🃏 The server's decks
deck-is-default = (default)
deck-is-damaged = (⚠️ damaged: upload it again or delete it)
deck-list-prompt = 👉 Choose one in the `deck` option of `/castillo new`. Uploaded decks: { $count } of { $limit }.
deck-which = Tell me which in the `name` option.
deck-no-file = Attach the sheet in the `file` option. For one to start from, use `/castillo deck` by itself.
deck-unreadable = I could not download the file from Discord. Try uploading it again.
deck-deleted = 🗑️ The deck { $name } has been deleted; here is a copy, just in case. Games that use it keep it.
deck-deleted-damaged = 🗑️ The deck { $name } has been deleted. It was damaged, so there is no copy.
deck-make-default = Always use it
deck-default = New games will use the deck { $name }.
deck-saved-title = ✅ Deck saved
deck-saved = 👉 Check that I've read it correctly, then choose { $name } in the `deck` option of `/castillo new`.
deck-saved-default = 👉 Check that I've read it correctly. New games use { $name }, which is the default.
deck-renamed = The deck that comes with the bot stays as it is, so yours is called { $name }.
deck-replace-ask = There is already a deck called { $name }. Replace it with the one you uploaded? Games under way keep theirs. To have both, upload it with another `name`.
deck-replace-files = Here are the old one, in case you want to keep it, and the new one.
deck-replace-damaged = The old one is damaged, so only the new one is here.
deck-replace = Replace
deck-replaced = The old one is still attached here, in case you miss it.
deck-changed-meanwhile = ⚠️ Someone has changed that deck since I asked, so I have left it alone.
deck-refused = ❌ The deck was not saved. Fix this and upload it again:
deck-row = row { $row }
deck-column = column { $column }
deck-did-you-mean = Did you mean “{ $word }”?

## Why a deck file was refused

deck-error-not-csv = This is not a spreadsheet. Save the deck as .xlsx, .xls, .ods or CSV.
deck-error-picture = This is a photo or a picture, and I cannot read cards from one. Type them into the sheet that `/castillo deck` gives you, and upload that.
deck-error-pdf = This is a PDF, not a spreadsheet. Upload the sheet that it came from, or type the cards into the one that `/castillo deck` gives you.
deck-error-document = This is a text document, such as Word's, not a spreadsheet. Copy its table into a spreadsheet and save that as .xlsx.
deck-error-web-page = This is a web page (HTML), whatever its name says. Open it in a spreadsheet and use “Save as” to make it an .xlsx workbook.
deck-error-xml = This is an XML file, such as an Excel 2003 XML spreadsheet, whatever its name says. Open it and use “Save as” to make it an .xlsx workbook.
deck-error-xlsb = This is an Excel binary workbook (.xlsb). Open it and use “Save as” to make it an .xlsx workbook.
deck-error-apple-file = This is a file of Apple's Numbers, Pages or Keynote. In Numbers, export the deck to Excel (.xlsx).
deck-error-bad-text = The file's text is cut short or mixes two encodings. Save it again as .xlsx or “CSV UTF-8”.
deck-error-bad-workbook = The file cannot be opened: it has a password, is damaged or is not a spreadsheet. Save it again, with no password, as .xlsx, .xls, .ods or CSV.
deck-error-several-sheets = More than one sheet has a deck's header: “{ $name }” and “{ $value }”. Put all the cards on one, and delete or hide the others.
deck-error-unpacks-too-big = Unpacked, the file is over { $max } MiB. Copy the deck into a new file, without pictures.
deck-error-too-many-sheets = The file has more than { $max } sheets. Copy the deck's into a new file.
deck-error-too-many-cells = The sheets span more than { $max } cells. Something may be typed far from the deck: copy just the deck into a new file.
deck-error-too-much-text = The sheets hold more than { $max } characters. Copy just the deck into a new file.
deck-error-too-heavy = The file could not be opened in one second and { $max } MiB of memory: it is damaged, or spans far more than { $cells } cells. Copy just the deck into a new file.
deck-error-too-big = The file is too big: the most is { $workbook } MiB for .xlsx, .xls and .ods, and { $csv } KiB for CSV. Copy just the deck into a new file.
deck-error-empty-file = The file is empty.
deck-error-no-header = There is no header row. It must name the columns carta, copias, puntos, color, objetos, prohibido and emoji, each in a cell of its own.
deck-error-repeated-column = This column is in the header more than once.
deck-error-unknown-column = “{ $value }” is not a column of a deck.
deck-error-missing-column = The header lacks this column.
deck-error-extra-cells = “{ $value }” lies beyond the last column. If a cell holds commas or semicolons, put it in quotes.
deck-error-cell-too-long = This cell holds more than { $max } characters. Is a closing quote missing?
deck-error-failed-formula = This cell shows an error, such as #REF! or #N/A. Mend its formula, or type the value.
deck-error-unsaved-formula = This cell has a formula whose result was not saved. Open the file in a spreadsheet and save it again, or type the value.
deck-error-merged-header = This heading is merged over several columns, and more than one is filled in. Unmerge it, and put each card's text in a single cell.
deck-error-merged-across = This cell is merged with one from another column, so I cannot tell which the text is for. Unmerge them.
deck-error-garbled = I read “{ $value }”, which may not be what you typed: this kind of CSV can change accents and signs. Save the deck as a workbook (.xlsx) and upload that.
deck-error-empty-cell = This cell cannot be empty.
deck-error-unprintable = The text holds a character that cannot be shown. Type it again.
deck-error-too-long = The text has { $length } characters, and the most is { $max }.
deck-error-only-accents = Nothing is left of the text without its accents. Add a letter.
deck-error-bad-number = “{ $value }” is not a whole number from 0 to { $max }.
deck-error-unknown-card = “{ $value }” is not one of the eight objects, and it lacks a monster's points, colour and objects.
deck-error-repeated-card = “{ $value }” is already in row { $first }. Capitals and accents do not tell two cards apart.
deck-error-not-for-objects = An object's row leaves this cell empty, but it says “{ $value }”.
deck-error-monster-copies = There is one card of each monster, so leave this cell empty.
deck-error-unknown-need = “{ $value }” is not an object. Use amuleto, libro, linterna, cadena or poción, as in “2 libros y 1 poción”.
deck-error-unclear-count = “{ $value }” does not make clear how many there are of each object. Put each number before its object: “2 libros y 1 poción”.
deck-error-special-need = “{ $value }” is a special card, and no monster can need one. Use amuleto, libro, linterna, cadena or poción.
deck-error-need-count = A monster needs { $min } to { $max } objects, and this one has { $count ->
        [0] none
       *[other] { $count }
    }.
deck-error-unknown-ban = “{ $value }” is not a ban that I know. Write “prohibido candado”, “prohibido llave”, both or nothing.
deck-error-bad-emoji = “{ $value }” is not a single emoji. Paste one, such as 👻, or leave the cell empty.
deck-error-new-emoji = That emoji is so new that Discord may not know it. Choose another.
deck-error-monster-count = A deck has { $min } to { $max } monsters, and { $count ->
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

## Leaving and stopping

left-game = You have left the game. The computer is finishing it in your seat.
left-table = You have left the table.
left-tournament = You have left the table and the tournament. You can join again before the last round.
exit-leave = Leave the game? You cannot come back to it.
    .yes = Yes, leave
exit-stop = End the game for everyone? It cannot be resumed.
    .yes = Yes, end it
exit-win = Your rivals have gone. End the game, and come first?
    .yes = Yes, end and win
leave-tournament = 🏆 You also leave the tournament, and this table gives you no points.
stop-tournament = 🏆 In the tournament, the scores will stand as they are.
stakes-loss = It will count as a loss: you will come below whoever is still playing.
stakes-scores = It will count as it stands; whoever has left comes below.
stakes-capped = It will not count for the ranking: between the same people, { $games } games a day do.
stakes-moderated = It will not count for the ranking, as a moderator or an organiser decides it.
stakes-win = It will count as a win in the ranking.
stakes-win_unrated = It will count as a win in your statistics, but not in the ranking.
stakes-win_too_soon = It will not count as a win yet. For that, play on until { $catches } monsters have been caught.
stakes-none = It ends too soon to count for the ranking.
tables-yours = { $count ->
        [one] Your game is elsewhere. Press to go to its table.
       *[other] You are in { $count } games. Press one to go to its table.
    }
tables-hand = 👉 Which hand do you want to see?
tables-which = { $count ->
        [one] That command is used in the game's channel. Press to go there.
       *[other] You are in { $count } games. Go to the one you mean, and use the command there.
    }

## What Discord refuses

obstacle-private_thread = ⚠️ This thread is private and I am not in it. Mention me there, so that the table does not fall behind.
obstacle-locked_thread = ⚠️ The thread is locked, so I cannot write in it. Ask a moderator to unlock it.
obstacle-automod = ⚠️ The server's AutoMod is blocking my messages, perhaps for a name. Ask a moderator to look at it.
obstacle-refused = ⚠️ Discord is refusing my messages here, so the table may fall behind. The game is safe: try `/castillo table`, or ask whoever runs the server to check my permissions.
obstacle-uploads_limited = -# Discord has limited file uploads in this server, so we play without pictures.
uploads-refused = ⚠️ Discord has limited file uploads in this server, so the attachment is missing.
dms-too-fast = 📪 I can open no more direct messages: play here.
dms-refused = 📪 Discord refuses my direct messages: play here.
no-just-appeared = That monster has only just come out: wait a moment. You lose nothing.
no-just-moved = The table has just moved: no penalty.
no-not-alone = You can hurry the computer only when nobody else is playing.

## Preferences

command-preferencias = preferences
    .about = Your language and time zone, direct messages, and words mode for screen readers
option-zona = zone
    .about = Your time zone: type your city or country
    .ajustes = The server's time zone: type a city or a country
prefer-title = **Your preferences**
prefer-language = Language: **{ $name }**.
prefer-auto = Same as my Discord
prefer-menu = Choose your language
prefer-dm = Your hand: **by direct message**, and in the channel too.
    .do = Send my hand by direct message
prefer-channel = Your hand: **in the channel only**, with no direct messages.
    .do = Send me no direct messages
prefer-pictures = The cards: **with pictures and emoji**.
    .do = Go back to pictures and emoji
prefer-words = The cards: **in words**. Your hand tells the whole game, and you have three times as long.
    .do = Use words (screen reader)
prefer-zone = Your time: **{ $zone }**.
    .lent = Your time: **{ $zone }**, until you choose another.
    .menu = Choose your city
    .auto = The server's
prefer-reminded = Your streak: **I remind you** at { $hour }:00 if it is about to end.
prefer-unreminded = Your streak: **no reminder**.
prefer-note = They hold in every server and in your open games. If your city is missing, type it in the option `zone`.
seat-menu = My seat
seat-leave = Leave the game
seat-stop = End it for everyone
seat-not-opener = Whoever opened the table changes its options.

## Gathering

command-partidas = games
    .about = Your open games, and those in which it is your turn
option-ritmo = pace
    .about = How long each turn may take. Quick by default
option-invitar = invite
    .about = Call someone, and keep a seat for them
option-invitar2 = invite2
    .about = Another person to call
option-invitar3 = invite3
    .about = And one more
option-rol = role
    .about = A role to tell when a table or a tournament opens
option-canal = channel
    .about = The home channel: it gets the panel, and each morning yesterday's table
option-sin_canal = no_channel
    .about = Take the panel down, and post nothing unasked
option-sin_rol = no_role
    .about = Stop telling any role
choice-rapida = quick
choice-tranquila = relaxed
choice-dias = days
rhythm-rapida = Quick
    .about = Everyone watches the table together
rhythm-tranquila = Relaxed
    .short = 10 minutes a turn
    .about = 10 minutes a turn, and I tell you when it is yours
rhythm-dias = By days
    .short = A day a turn
    .about = 24 hours a turn, and I tell you when it is yours
no-not-in-a-race = A race can only be quick: everyone has to be watching at once.
no-not-by-days = This mode cannot be played by days, as nobody would remember yesterday's cards. Choose `relaxed`, or another mode.
no-kept = The free seats are kept for those who were invited. If they do not come, the seats open up by themselves.
no-invited-bot = A bot cannot be invited. To play against me, press **{ BOARD("lobby-add-computer") }** on the table.
no-everyone = I do not call the whole server. Choose a role that people can opt into.
lobby-options = Options
lobby-kept = has a seat kept
lobby-role = 📣 { $role }: there is room at this table.
lobby-called = 🔔 { $who }: here is a table. To sit down, press **{ BOARD("lobby-join") }**.
lobby-next-starts = 🔁 It is a rematch: { $who } starts.
lobby-prompt-invited = 👉 Waiting for { $who } to press **{ BOARD("lobby-join") }**.
lobby-starts = Starts by itself { $when }
lobby-start-question = { $count ->
        [one] A seat is still kept for { $who }.
       *[other] Seats are still kept for { $who }.
    } Start without them?
lobby-start-anyway = Yes, start now
options-title = ⚙️ The table's options
options-usual = The usual game.
options-prompt = 👉 What you change shows on the table at once.
options-variants = Change a rule…
options-rhythm = The pace
options-deck = The deck
options-remove = Remove someone…
options-uninvite = Withdraw the invitation to { $name }
    .unnamed = Withdraw invitation no. { $place }
options-simplest = The simplest game
switch-abilities = Play with characters and abilities
    .off = Play without characters or abilities
switch-keys = Play with keys
    .off = Play without keys
switch-points = Count points and colours
    .off = Count one point a monster
switch-friendly = Make it friendly, with hints
    .off = Make it count for the ranking
opening = 🏰 Very well, I am opening your table.
open-in-thread = Open mine in a thread
channel-taken-thread = There is already [a game in this channel](<{ $link }>). Bring it down with `/castillo table`, or open yours in a thread.
with-guests = -# I will call { $guests }.
thread-name = { $who }'s { $mode }
thread-notice = 🧵 { $who } opens another table of { $mode }. To play, go into the thread.
thread-notice-days = 🧵 { $who } opens a game of { $mode } by days. To play, go into the thread.
thread-forbidden = I cannot open a thread here: I need the permissions “Create Public Threads” and “Send Messages in Threads”.
thread-too-many = This server already has as many threads as Discord allows.
thread-none-here = This channel cannot have threads.
thread-limited = Discord will not let me open more threads in this channel for a few minutes.
thread-failed = Discord would not let me open a thread.
thread-here-instead = So the game is played in the channel.
ended-moved = 🧵 The table goes on in a thread, further down.
hand-between-turns = 💤 I will write when it is your turn. Until then, this message is not following the game.
games-title = 🏰 Your games
games-yours = **your turn**
games-invited = **you are invited**
games-daily = Castle of the day ({ $mode })
games-go = go
games-lobby = not started
games-playing = under way
games-paused = paused
listed-sign_up = sign-up
listed-check_in = **about to start**
listed-round = round { $round } ends
listed-break = round { $round } starts
games-note = The time is when the turn or the invitation ends, or when an idle table closes.
games-none = You are in no game. Open one with `/castillo new`.
games-none-here = You are in no game in this server. Open one with `/castillo new`.
settings-role = 📣 I tell { $role } of tournaments, and of new tables at most once in 15 minutes.
settings-no-role = 📣 I tell no role of new tables or tournaments.
settings-muted = ⚠️ That role cannot be mentioned, so the call will not notify it. Allow that in the role's settings.

## Joining a server

greeting = 🏰 Hello! I host **El Castillo del Terror**. Press `/castillo home` to play with friends or against the computer. A manager can give me this channel: it gets a panel and, each morning, yesterday's table.
home-offer = Use this channel

## castillo doctor --channel

doctor-ask = 🩺 This is a test of the bot. See whether the messages above look right, and press the button: they will then be deleted.
doctor-button = Check
doctor-answered = 🩺 Received. Checking…
doctor-edited = 🩺 The test is over.

## Seasons

option-periodo = period
    .about = This month, all time or each month's champions. Default: all time
choice-mes = month
choice-siempre = all time
choice-campeones = champions
period-mes = This month
period-siempre = All time
period-campeones = Champions
# A CLDR date pattern.
month-pattern = MMMM y
ranking-of-month = 🏆 Ranking for { $month }
ranking-final = 🏆 Final ranking of { $month }
    .prompt = 👉 Choose another month, or see how this one stands.
ranking-past-months = See how a month ended
ranking-month-about = 👉 You get 2 for each person that you beat and 1 for each tie. Between the same people, { $games } games a day count.
ranking-champions = 👑 Each month's champions
ranking-champions-about = 👉 End a month in the lead, and your name stays here.
ranking-all-modes = Every mode
ranking-publish = Post it
stats-trophies = { $count ->
        [one] 🏆 One tournament won, on { $date }
       *[other] 🏆 { $count } tournaments won; the last on { $date }
    }
stats-leagues = { $count ->
        [one] 👑 One league won, on { $date }
       *[other] 👑 { $count } leagues won; the latest on { $date }
    }

## Tournaments

command-torneo = tournament
    .about = Run a tournament of several rounds, or a weekly league, for 4 to 64 people
command-mover = move
    .about = Move a tournament of this channel to another time
option-torneo = tournament
    .about = Which one, if this channel has several
option-todas = all
    .about = In a league, moves the later evenings too
option-repetir = repeat
    .about = Repeats it every week, as a league of this many weeks (2 to 26)
option-rondas = rounds
    .about = How many rounds, from 1 to 7. Default: 3
option-inicio = start
    .about = When: in 30 min, 21:30, Friday 9pm… Default: now
    .mover = The new time: in 30 min, 21:30, Friday 9pm…
moment-pattern = EEEE d MMM, HH:mm
weekly-pattern = EEEE 'at' HH:mm
start-now = Now
start-hint = ⚠️ I cannot read that yet. Try: in 30 min, 21:30, Friday 9pm
start-hint-time = ⚠️ It needs a time of day
start-hint-reach = ⚠️ That has passed, or is more than { $limit } days away
start-question = { $count ->
        [one] 🕰️ “{ $typed }” can be read in more than one way, and only this one is near enough. Is it what you mean?
       *[other] 🕰️ “{ $typed }” can be read in more than one way. When does it start?
    }
option-minutos = minutes
    .about = How long a round may last, from 5 to 120. Default: 20
permission-create_public_threads = “Create Public Threads”

tournament-title = { $mode } tournament
tournament-plan = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } of up to { $minutes } min
tournament-starts = 🕰️ It starts on { $date } ({ $countdown }).
    .soon = 🕰️ It starts at { $time } ({ $countdown }).
tournament-starts-when-ready = 🕰️ It starts when an organiser presses **{ lobby-start }**. Otherwise it closes { $countdown }.
tournament-starts-when-enough = 🕰️ It is time, but too few are here: it starts as soon as there are { $fewest }. Otherwise it closes { $countdown }.
tournament-confirmed = **Here already: { $count }** ({ $fewest } are needed)
tournament-unconfirmed = ⏰ Yet to confirm: { $mentions }
tournament-moved = 📅 The time has changed: { $mentions }
tournament-role = 📣 { $role }: sign-up is open.
tournament-confirm = I am here!
tournament-prompt-confirm = 👉 Press **{ tournament-confirm }** to be seated, whether you had signed up or not.
tournament-entered = **Players: { $count }** ({ $fewest } to { $most })
tournament-scoring = Points by place: 12-8-4-0 at a table of four, 12-6-0 of three and 12-0 of two; a tie shares them. Tie-breaks, in order: fewest forfeits, wins, your rivals' mean, and game scores. A no-show gets no points and is dropped.
tournament-prompt-join = 👉 Press **{ lobby-join }** and I will call you to your table.
    .later = 👉 Press **{ lobby-join }** and I will remind you { $minutes } min before, to confirm.
tournament-round = **Round { $round } of { $rounds }** · ends { $countdown } at the latest
tournament-break = ☕ **Round { $round } of { $rounds }** starts { $countdown }.
tournament-prompt-round = 👉 Press **{ tournament-my-table }** to play, or any table to watch.
tournament-my-table = My table
tournament-prompt-break = 👉 Now is the time to join or leave.
tournament-table = Table { $table }
tournament-more = …and { $count } more in 📊
tournament-obstacle-crowded = ⚠️ The server has no room for more threads, so some tables have yet to open. They will when another ends, or if you archive a thread.
tournament-obstacle-limited = ⚠️ Discord will not let me open more threads for a few minutes, so some tables have yet to open. They will then, or when another ends.
tournament-table-here = -# Table { $table } plays in this channel, as I could not open a thread for it.
tournament-obstacle-refused = ⚠️ Some tables have yet to open: I need { permission-create_public_threads } and { permission-send_messages_in_threads } in this channel.
tournament-obstacle-no_room = ⚠️ Some tables have yet to open, as too many are open already. They will when another ends.
tournament-thread = Round { $round } · Table { $table }
tournament-call = The round lasts { $minutes } min at most; after that, the scores stand.
tournament-call-share = Each of you has an equal share of that time. If you use yours up, I play for you.
tournament-back = See the tournament
tournament-table-over = 👉 The points and what comes next are in the tournament. Press **{ tournament-back }**.
tournament-earned = 🏆 Tournament points: { $points }
tournament-absent = { $count ->
        [one] 🚪 { $who } is dropped for being away.
       *[other] 🚪 { $who } are dropped for being away.
    }
tournament-next-round = 👉 Round { $round } of { $rounds } comes when every table is done. I will call you.
tournament-next-none = 👉 That was the last round. I will announce the result when every table is done.
tournament-dropped = 🚪 { $mention }, you were not at your table, so I have dropped you from the tournament. You keep your points: press **{ tournament-return }** before the last round.
tournament-return = Rejoin
tournament-removed = 🚪 { $mention }, an organiser has removed you from the tournament.
tournament-won = { $count ->
        [one] 🏆 { $who } wins the tournament!
       *[other] 🏆 A tie! { $who } win the tournament.
    }
tournament-no-winner = The tournament ends with nothing caught.
tournament-details = Full standings
tournament-cancelled = 🛑 The tournament has been cancelled.
tournament-expired = 💤 The tournament has closed, as it never started.

tournament-opened = Sign-up is opening. If you play too, press **{ lobby-join }**. Your options are under ⚙️.
    .for = 🕰️ It starts on { $when }. If that is not what you meant, use `/castillo move`.
tournament-taken = This channel already has a tournament at that time. Choose another time, or another channel.
tournament-joined = You are in. I will mention you in your table's thread when it starts.
    .later = You are in. I will remind you { $minutes } min before: confirm then to be seated.
tournament-joined-late = You are in. I will mention you in your table's thread in the next round.
tournament-left = You are out: I will seat you in no more rounds. If you change your mind, press **{ BOARD("lobby-join") }**.
tournament-own-table = Your table is { $name }.
tournament-own-table-unopened = Your table is { $name }, which has yet to open. I will mention you there.
tournament-own-table-over = Your table, { $name }, is done.
tournament-leave-question = Leave the tournament? You keep your points, and can join again before the last round.
tournament-leave-seated = Your table of this round goes on: to leave that too, use `/castillo leave` there.
tournament-leave-yes = Yes, leave
tournament-standings = 📊 Tournament standings
tournament-columns = Points · wins / rivals' mean / game scores
tournament-organiser = ⚙️ What would you like to do? I will ask first.
    .move = For a time that is not listed, use `/castillo move`.
tournament-remove = Remove someone
tournament-remove-question = Remove { $who } from the tournament? They leave their table and the standings, and cannot come back.
tournament-remove-yes = Yes, remove
tournament-cut = End the round
tournament-cut-question = End round { $round } now? At each table the scores will stand as they are, and the unfinished games will not count for the server's ranking.
tournament-cut-yes = Yes, end it
tournament-cancel = Cancel the tournament
tournament-cancel-question = Cancel the tournament? Its tables will close, and there will be no trophy.
tournament-cancel-yes = Yes, cancel it
tournament-move = Change the time
tournament-move-question = Move the tournament to { $date }? I will tell those who have signed up.
tournament-move-yes = Yes, move it
tournament-move-done = Done: it starts on { $date }.
league-title = { $mode } league
league-week = 👑 Week { $week } of { $weeks } · every { $when } ({ $city })
league-scoring = Each table gives from 12 to 0 points by place, and the evenings add up. Your worst evening in every four is dropped, so missing one does not end your season.
league-joined = It is a league: I will remind you every week, until you press **{ BOARD("lobby-leave") }**.
league-button = League
league-so-far = **The league so far**
league-next = 📅 The next evening is on { $date }.
league-missed = did not play
league-columns = Total · points of each evening. { $evenings ->
        [one] 1 evening so far
       *[other] { $evenings } evenings so far
    }{ $dropped ->
        [0] {"."} From the fourth on, each player's worst is dropped.
        [one] , and each player's worst is dropped.
       *[other] , and each player's { $dropped } worst are dropped.
    }
league-evening-won = { $count ->
        [one] 🏆 { $who } wins week { $week }!
       *[other] 🏆 A tie! { $who } win week { $week }.
    }
league-won = { $count ->
        [one] 👑 { $who } wins the league!
       *[other] 👑 A tie! { $who } win the league.
    }
league-no-winner = The league ends with no points scored.
league-skipped = 📅 Week { $week } is not played: the organiser has skipped it.
league-expired = 💤 Week { $week } never started, and counts for nobody.
league-stopped = 🛑 The league has been stopped early.
league-skip = Skip this week
league-moved = The other evenings stay as they were. To move them too, use the option `all` of `/castillo move`.
    .onwards = The later evenings will be on that day of the week, at the same time.
league-skip-question = Skip this evening? It will count for nobody, and the league will end on the same date. I will tell those who have signed up.
league-skip-yes = Yes, skip it
league-stop = Stop the league
league-stop-question = Stop the league now? This evening will not count, and whoever leads gets the trophy.
league-stop-yes = Yes, stop it
results-download = Download
results-here = 📥 Here are the results, as a workbook.
results-file = results.xlsx
results-league = League
    .columns = Place|Name|Total
results-week = Week { $week }
results-standings = Standings
    .columns = Week|Place|Name|Points|Forfeits|Wins|Rivals' mean|Caught
results-games = Games
    .columns = Week|Round|Table|Name|Caught|Points
results-forfeit = forfeit

no-organisers-only = For that you need the “Manage Events” or “Manage Server” permission.
no-organisers-end-it = Only an organiser can end a tournament's table. To go yourself, use `/castillo leave`.
no-text-channel-only = A tournament makes a thread for each table, so it needs an ordinary text channel. Try it in one.
no-start-unread = I cannot read “{ $name }” as a time to start. Type, for example: now, in 30 min, 21:30, Friday 9pm or 31 October 21:30.
no-start-out-of-reach = That time has passed, or is more than { $limit } days away.
no-start-needs-time = I can read the day, but it needs a time. Type, for example: Friday 9pm.
no-start-repeats = To make it weekly, give the number of weeks in the option `repeat` of `/castillo tournament`.
no-start-passed = Choose a time that is still to come. To start now, press **{ BOARD("lobby-start") }** on the tournament.
no-start-after-next = The next evening is on { $until }. Choose an earlier time, or skip this week under ⚙️.
no-question-lapsed = That question has lapsed. Use `/castillo tournament` again.
no-nothing-to-move = This channel has no tournament that has yet to start.
no-which-to-move = I cannot tell which one to move. Choose one of this channel's in the option `tournament`.
no-tournament-started = That tournament has already started.
no-tournaments-full = This server already has { $limit } open tournaments, the most that it may. Wait for one to end, or cancel it.
no-tournament-full = There are already { $limit } players, the most that there may be.
no-tournament-over = That tournament is over.
no-computers-full = { $limit } computers are playing already, the most that may.
no-too-few-entrants = It takes { $limit } players, and at least one person. Wait for someone to join, or press **{ BOARD("lobby-add-computer") }**.
no-last-round = The last round is being played, so nobody else can enter.
no-entered = You are already in the tournament.
no-not-entered = You are not in the tournament.
no-removed = An organiser has removed you from this tournament.

## Where the bot is no member

no-days-need-bot = A game by days cannot be played here, because I could not tell you when it is your turn. Choose another pace, or play in a server that I am in.
only-private = Discord shows my answers here to you alone, perhaps because of slow mode or a permission that you lack. Nobody else would see the table, but you can play against me.
needs-bot = For that I must be a member of this server, and it has only my commands. Anyone with “Manage Server” can add the bot.
needs-bot-for-days = For a game by days I must be a member of this server, to tell you when it is your turn. Choose another pace, or ask someone with “Manage Server” to add the bot.
add-bot = Add the bot
rematch-deck-gone = The deck { $name } is gone. Play again with { $default }?
play-with-deck = Play with “{ $name }”
play-alone = Play in private

## The castle of the day

command-diario = daily
    .about = The castle of the day: the same deal for everyone, and one try
# A CLDR date pattern.
day-pattern = d MMM
daily-title = 🏰 Castle of the day · { $day }
daily-margin = 🎯 Margin: **{ $margin }**
daily-par = par { $par }
daily-goal = One try only · par { $par }: the margin to beat
daily-par-about = The margin is your points less your rival's. Par is the one that the hard level made in your seat.
daily-over-par = beaten!
daily-on-par = matched!
daily-streak = 🔥 { $days }-day streak
daily-best = ⭐ Your best: { $margin }
daily-record = ⭐ A new best!
daily-next = 👉 The next one opens { $when }.
daily-waiting = 👉 A new castle is already waiting for you.
daily-dare = 👉 Beat it with `/castillo daily`.
daily-share = Share
daily-play = Play today's
    .resume = Go on with the castle of the day
daily-table = Day's table
daily-table-about = 👉 To be listed, play or share your `/castillo daily` in this server.
post-failed = Discord would not let me post it here. Try again, or copy this and paste it yourself:
    .hidden = Discord shows my answers here to you alone. Copy this and paste it yourself:
no-posted = You have posted that in this channel already.
no-no-hints = This game is played without hints.
no-one-try = You have had your try today. There will be another castle tomorrow.
no-not-till-tomorrow = The replay will be ready when that day is over all round the world and nobody is still playing it; before then it would show others the cards.

## Moderators

command-moderar = moderate
    .about = For moderators: unseat or bar someone, void a game, or take someone off the rankings
moderation-title = 🛡️ Moderation
moderation-none = Nothing has been done in this server yet.
moderation-prompt = 👉 To deal with a person, pick them in the `player` option of `/castillo moderate`. I will ask before each thing.
moderation-choose = Someone at this table…
moderation-person-prompt = 👉 What do you want to do? I will ask first.
moderation-free = may play
moderation-barred = is barred until { $until }
moderation-deeds = See what has been done
moderation-unseat = Take off a table…
moderation-unseat-question = Take { $who } off the table in { $place }?
moderation-unseat-lobby = They cannot come back to that table.
moderation-unseat-forfeit = They will forfeit the game, and I will finish it in their seat.
moderation-unseat-uncounted = The game will count for nobody, as you play in it or no other person is left.
moderation-unseat-tournament = They also leave the tournament, though they can join again.
moderation-unseat-yes = Yes, take them off
moderation-bar = Bar for…
moderation-bar-question = Bar { $who } for { $span }? They cannot play in this server, leave its tournaments, and forfeit the games that they are playing here. If you play in one of those, it will not count.
moderation-bar-yes = Yes, bar them
moderation-lift = Lift the bar
moderation-lift-question = Lift the bar on { $who }? They can play here again.
moderation-lift-yes = Yes, lift it
moderation-void = Void a game…
moderation-void-question = Void the game of { $mode } between { $who }? What it changed in the ranking, the month and the statistics is given back. This cannot be undone.
moderation-void-tournament = 🏆 The points that it gave in its tournament go too, which may change who wins that.
moderation-void-yes = Yes, void it
moderation-unrank = Take off the rankings
moderation-unrank-question = Take { $who } off this server's rankings? They lose their ratings, their points of each month and the months that they won; if they play again, they start afresh. This cannot be undone.
moderation-unrank-yes = Yes, take them off
span-hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
span-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
deed-unseat = { $moderator } took { $who } off the table in { $place }
deed-bar = { $moderator } barred { $who } until { $until }
deed-lift = { $moderator } lifted the bar on { $who }
deed-void = { $moderator } voided a game in { $place }
deed-unrank = { $moderator } took { $who } off the rankings
deed-stop = { $moderator } ended a game in { $place }
no-moderators-only = For that you need the Manage Messages or Timeout Members permission.
no-barred = A moderator has barred you from this server's games until { $until }.
no-not-barred = That person is not barred.
no-not-at-table = That person is no longer at that table.
no-nothing-to-void = That game does not count, so there is nothing to void.

## The front door

door-title = 🏰 El Castillo del Terror
door-pitch = Hunt monsters with your friends or against me, in games of a few minutes.
door-prompt = 👉 Press **{ door-play }** to start a game.
    .lobbies = 👉 Press **{ door-tables }** to join, or **{ door-play }** to start another game.
    .wishes = 👉 Press **{ wish-offer }** to play with whoever is waiting, or **{ door-play }** to choose a game.
door-play = Play
door-daily = Daily
    .waiting = 🏰 Today's castle is waiting for you
    .unfinished = 🏰 You have a castle of the day to finish
    .played = ✅ You have played today's castle
door-tables = Tables
door-learn = Learn
door-mine = My panel
door-more-tables = …and { $count } more in `/castillo games`
door-lobbies = { $count ->
        [one] 1 table wants players
       *[other] { $count } tables want players
    }
door-games = { $count ->
        [one] 1 game in play
       *[other] { $count } games in play
    }
door-modes = 🎲 What shall we play?
    .prompt = 👉 Choose a mode. You will learn as you play.
door-solo = Against the computer
    .about = 🤖 Against me you start at once, and only you see it.
door-host = Open a table for others
    .about = 👥 A table opens here, for anyone to join.
door-rivals = 👉 Who will you play?
agenda-title = 👥 The server's tables
agenda-lobbies = **Looking for players**
agenda-events = **Tournaments and leagues**
agenda-games = **In play**
agenda-seats = { $count ->
        [one] 1 seat
       *[other] { $count } seats
    }
agenda-join = join
agenda-watch = watch
agenda-signing-up = sign-up is open
agenda-under-way = under way
agenda-empty = There is no table or tournament just now.
agenda-prompt = 👉 Press a link to go to its table.
    .no-lobby = 👉 Open a table with **{ door-play }**, or press **{ wish-offer }** and I will call you when there is one.
wish-offer = Call me
wish-stop = Do not call me
wish-title = 🔔 Up for a game?
wish-about = I mention you once, when a table opens or someone else wants the same.
wish-prompt = 👉 Tell me when.
wish-span-hour = In the next hour
wish-span-evening = In the next 3 hours
wish-span-days = A game by days
wish-count = { $count ->
        [one] 1 person is up for a game now
       *[other] { $count } people are up for a game now
    }
    .days = { $count ->
        [one] 1 person is up for a game by days
       *[other] { $count } people are up for a game by days
    }
wish-status = 🔔 I will call you when there is a table. I stop looking { $until }.
    .days = 🔔 I will call you when there is a table by days. I stop looking { $until }.
wish-lobby-open = 👉 A table is looking for players already.
wish-matched = 🔔 Someone else is up for a game: I am opening a table, and calling them.
wish-after-lobby = 👉 Press **{ wish-offer }** and I will call you when someone else wants to play.

## What the bot says first

morning-title = 🌅 Yesterday's castle · { $day }
morning-streak = 🔥 { $days ->
        [one] 1 day
       *[other] { $days } days
    }
morning-more = { $count } more in the table
morning-prompt = 👉 Today's is open: one try only.
month-title = 👑 How { $month } ended
month-champion = { $count ->
        [one] { $mode }: { $who } wins
       *[other] { $mode }: { $who } win
    }
month-ranking = See it all
month-prompt = 👉 A new month begins, and everyone starts from nothing.
streak-reminder = 🔥 Your { $days }-day streak ends { $when }, unless you finish today's castle.
streak-reminder-offer = Remind me of my streak
streak-reminder-stop = Stop streak reminders
streak-reminder-on = Agreed. If your streak is about to end, I will send you one direct message at { $hour }:00. Your time zone is chosen in `/castillo preferences`.
streak-reminder-off = Agreed, I will not remind you again. If you change your mind, use `/castillo preferences`.

## The coach

command-aprender = learn
    .about = Two-minute lessons, problems, and reviews of your games
lobby-learn = Learn
lobby-learning = 🎓 at the lesson
percent = { $value }%
learn-lessons = **Lessons:** a short guided game, of a couple of minutes.
learn-problems = { $count ->
        [0] **Problems:** { $total } positions in which one move is best.
       *[other] **Problems:** you have done { $count } of { $total }; at the first try, { $solved }.
    }
learn-reviews = **Review:** where a game of yours was decided.
learn-prompt = 👉 First time? Start with **{ $name }**.
    .onward = 👉 Go on with **{ $name }**.
lesson-observador = Observer
    .learnt = Now you can play: get an object, then catch or discard. A real game has 15 monsters, characters and special cards, which have a lesson of their own.
lesson-veloz = Speed
    .learnt = It ends with the last monster, and the highest score wins: two of a colour bring 10 more points. In a real game nobody waits for you.
lesson-memorion = Memory
    .learnt = The cards that you use are replaced. The game ends when someone has caught 4 monsters, and the highest score wins: two of a colour bring 10 more points.
lesson-personajes = Characters
    .learnt = You have used the padlock, the key, the backpack and your tool. Take the lesson again with another character to try theirs.
lesson-again = { $name } (done)
lesson-press = 👉 Press { $button }.
lesson-watch = 👀 Watch what { $who } does.
lesson-done = Lesson complete!
lesson-closed = This lesson has been closed.
lesson-play = Play for real
lesson-return = Back to my table
lesson-returned = Your table is just below.
lesson-more = More lessons
no-off-script = Not that move, just now.
cue-catch = On your turn you get an object. Each monster needs a few, and you have the Spider's: an amulet and a torch.
    .wrong = A discard scores nothing, and you can already pay for the Spider.
cue-discard = Your hand is filled up to 4 cards again. If no monster is in reach, you discard one: the Zombie needs one potion, and you have two.
    .wrong = That card is still of use for some monster. But none needs two potions.
cue-pair = The missing torch has come. The Zombie is green, like your Spider: each monster that shares a colour brings 5 more points.
    .wrong = You would let 20 points go: 10 for the Zombie and 10 for the pair of greens.
cue-plan = Only the Skeleton is left, and it needs an amulet, a book and a chain. Throw away something that it does not need.
    .wrong = The Skeleton needs an amulet and a chain. What it does not need is potions.
cue-last = The game ends with the last monster, and whoever has most points wins.
    .wrong = You have the Skeleton's three objects, and you are ahead: end the game.
cue-reveal = In turn, each player flips a card. Those that are face up count for everyone.
    .wrong = No object is face up yet to pay with.
cue-claim = The Spider needs an amulet and a torch, and both are up. Whoever presses it first takes it.
    .wrong = The amulet and the torch pay only for the Spider, and if you go on flipping it will be taken.
cue-spent = Yours! The cards that paid for it are removed. Go on flipping.
    .wrong = No object is left face up.
cue-slip = The Ghost still lacks a torch. Press it anyway, to see what happens if you are hasty.
    .wrong = This time you are to get it wrong on purpose, and with the Ghost: here it costs nothing.
cue-penalty = A wrong claim costs you your latest monster, which goes back into play, and 3 seconds without claiming.
    .wrong = Two books pay for no monster: you would be wrong again.
cue-outrun = The torch came up, and your rival saw it first. Being late costs nothing.
    .wrong = A chain pays for no monster.
cue-watch = There is an amulet now. The Spider lacks only the torch: keep an eye on it.
    .wrong = The Spider lacks a torch, and the Zombie a potion too.
cue-out-of-turn = The backpack stands for any object but a potion. It is not your turn, but a claim needs none.
    .wrong = The Zombie needs a potion, and the backpack cannot stand for it. The Spider is paid for.
cue-race-candado = A padlock alone catches any monster whose card does not ban it.
    .wrong = There is no need to flip any more: the padlock is enough for the Zombie.
cue-hunt = There are 15 objects face down, and you hold 3 monsters. On your turn you choose one and look for what it needs.
    .wrong = The Mummy is better: it needs three common objects, and is worth more than the Pumpkin.
cue-flip = The Mummy needs an amulet, a book and a torch. At first you can only try your luck.
    .wrong = In a game any would do. Here we go in order, which makes them easy to remember.
cue-hit = An amulet! As long as you find something that is missing, you go on flipping.
    .wrong = In a game any that is face down would do. Here we go in order.
cue-miss = The chain was of no use, and your turn ended. Watch your rival's flips too: there is a book at 9. Now try another monster.
    .wrong = You have seen no torch yet. For the Vampire an amulet, a book and a potion have come up.
cue-guess = The Vampire needs a second amulet, which nobody has seen. Look among new cards first.
    .wrong = Those that you know can wait. Of the new ones, today it is 5.
cue-pardon = A padlock is no miss, and it also pardons one in this turn. Take a risk.
    .wrong = Use the pardon on a new card: today it is 6.
cue-pardoned = That chain was a miss, but the padlock has pardoned it. Go on.
    .wrong = The missing amulet must be under a new card: today it is 11.
cue-swap = A key is no miss either. Right now you may swap a monster in your hand for a new one, and your turn ends.
    .wrong = The Vampire needs four objects: it is the hardest, and the one that we shall swap.
cue-again = The cards stay where they are. You know where an amulet and a book lie: try again.
    .wrong = The Mummy is worth most of the three, and you know two of its objects.
cue-remember = The amulet was the first card that you flipped.
    .wrong = You have seen no amulet there: it came up at 1.
cue-overheard = Your rival has shown you the book, twice.
    .wrong = You have seen no book there: it came up at 9.
cue-wild = That leaves the torch, or a backpack, which here stands for any object.
    .wrong = A whisper: there is a backpack at 13.
cue-choose = Each character brings a tool for the whole game. Any will do here: I shall teach you the one that you choose.
    .wrong = First, choose a character.
cue-lupa-keep = The magnifier shows you the top card before you draw it. It is a potion, and those are scarce.
    .wrong = Potions are scarce, and a backpack cannot stand for one: keep it.
cue-lupa-bury = You have no use for another potion. With the magnifier you send it under the pile and draw the next.
    .wrong = You have a potion already, and no monster needs two.
cue-lupa-again = The magnifier sees a book, and the Imp needs books.
    .wrong = With that book you can pay for the Imp: do not let it go.
cue-candado = A padlock alone catches a monster, unless its card bans it. The Dragon bans it, and the Kraken does not.
    .wrong = The padlock does most with the Kraken: 15 points for a single card.
cue-mochila-grande = The big backpack gives you one more card in hand. And a padlock alone catches a monster that does not ban it: the Kraken, but not the Dragon.
    .wrong = The padlock does most with the Kraken: 15 points for a single card.
cue-gancho = With the hook you may take the top discard instead of drawing. It is a torch, and you are going to need it.
    .wrong = The pile may bring anything. The torch is certain.
cue-gancho-again = Your rival has thrown away a book, and the Imp needs books.
    .wrong = With that book you can pay for the Imp: do not let it go.
cue-llave = With a key and what a monster needs, you steal it from a rival. Not if its card bans that, nor with 3 or fewer monsters left to catch.
    .wrong = A steal counts twice: you gain the Spider and your rival loses it. And you keep the backpack.
cue-linterna = A key and what a monster needs steal it, if it does not ban that and more than 3 are left to catch. And your character brings one torch for free.
    .wrong = A steal counts twice: you gain the Spider and your rival loses it. And you keep the backpack.
cue-linterna-traded = Your character has traded a spare torch. Now the backpack: it stands for any object but a potion; here, for a book.
    .wrong = You have a book, a potion and the backpack: enough for the Imp.
cue-mochila = The backpack stands for any object but a potion. Here it is the Imp's second book.
    .wrong = You have a book, a potion and the backpack: enough for the Imp.
review-open = Review
review-choose = Review a game…
review-title = Review
review-progress = ⏳ Going over your moves: { $done } of { $total }…
    .waiting = ⏳ I shall start on your moves in a moment…
review-refresh = Refresh
review-no-moves = You never got to move, so there is nothing to review.
review-chart = The chart is your chance of winning, turn by turn, by what you could see.
review-curve = Your chance of winning, turn by turn: { $chances }
review-end = end
review-cards = 🃏 The result was **{ $share }** down to the cards and your rivals, in your favour.
    .against = 🃏 The result was **{ $share }** down to the cards and your rivals, against you.
review-own = 🧭 The other **{ $share }** is what you gave up, move by move.
review-recall = 🧠 Of { $flips } cards that you flipped, you had seen { $shown } before. { $count ->
        [0] None of those was a miss.
        [one] **1** of those was a miss.
       *[other] **{ $count }** of those were misses.
    }
review-race = 🃏 The cards are everyone's: what decides is who sees them first. Right claims: **{ $count }**. Wrong: **{ $wrong }**.
review-reaction = ⚡ Your reaction: a median of **{ $median }**, and { $best } at best.
review-missed = { $count ->
        [0] 💨 Nobody beat you to one.
        [one] 💨 You were beaten to one: { $monsters }.
       *[other] 💨 You were beaten to **{ $count }**. Those that you had longest to claim: { $monsters }.
    }
review-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
review-stand-in = { $count ->
        [one] I do not judge the turn that was played in your absence.
       *[other] I do not judge the { $count } turns that were played in your absence.
    }
review-turn = { $turn ->
        [0] Character
       *[other] Turn { $turn }
    }
review-mistake = 🔴 **{ $turn }:** to { $act } cost you { $loss }.
review-prompt = 👉 Press a mistake to play it again.
review-flawless = ✅ **No mistakes:** no single move clearly cost you a 10% chance of winning.
review-daily = Others can still play this castle, and its review would give it away. It opens { $when }, in `/castillo learn`.
    .unfinished = Someone is still playing this castle. When they finish, its review will be in `/castillo learn`.
no-no-review = I no longer have that game, or it cannot be reviewed.
no-no-review-yet = The review will be ready when the game ends.
no-not-your-game = A review is for those who played: each sees only their own. Yours are in `/castillo learn`.
no-too-long-to-review = I review games of up to { $limit } moves only.
no-reviews-busy = I have { $limit } reviews under way already. Try in a few minutes.
problems-open = Problems
problems-harder = Harder
problems-none-left = 🏆 You have done every problem.
problem-title = Problem { $number }
grade-easy = easy
grade-medium = medium
grade-hard = hard
exercise-task = **Find the best move.**
exercise-shown = 🧠 You had seen: { $cards }
exercise-played = 🔴 Your move: to { $act }, which wins { $chance } of the time.
exercise-wrong = ❌ There is better than to { $act }, which wins { $chance } of the time.
exercise-right = ✅ **That is it!**
exercise-as-good = ✅ **It is as good** to { $act }.
exercise-better = 🟢 Better: to { $act }, which wins { $chance }.
exercise-best = 🟢 It is best to { $act }.
exercise-answer = Answer
exercise-again = Try again
exercise-next = Next
act-choose = choose **{ $character }**
act-draw = draw from the pile
act-keep = keep { $object } from the magnifier
act-bury = bury { $object }
act-hook = hook { $object }
act-catch = catch { $to } with { $pay }
act-steal = steal { $to } with { $pay }
act-discard = discard { $object }
act-renew = trade the torch
act-pass = keep the torch
act-reveal = flip
act-claim = claim { $to }
act-wait = wait
act-hunt = go after { $the }
act-swap = swap { $to }
act-flip = flip card **{ $number }**
why-wins = With { $the } you end the game, and win.
why-loses = With { $the } you end the game, but lose.
why-points = It scores { $count ->
        [one] 1 point
       *[other] { $count } points
    }.
why-pairs = It scores { $count }, as you already have the colour { $colour }.
why-robs = You gain { $count } and { $who } loses { $total }.
why-denies = It denies { $who } a bonus for { $colour }.
why-safe = It cannot be stolen.
why-exposed = It can be stolen, and { $count ->
        [one] 1 key is
       *[other] { $count } keys are
    } unseen.
why-ends_thefts = After it nothing can be stolen.
why-leaves = It passes up { $to }, which you could have taken for { $count }.
why-ready = You keep the objects for { $the }.
why-one_short = For { $the } you lack only { $object } ({ $count ->
        [0] none unseen
        [one] 1 unseen
       *[other] { $count } unseen
    }).
why-short = For { $the } you lack { $objects }.
why-saves = You save { $object }.
why-spends = It spends { $object }.
why-waits = You save the padlock, and { $the } is still to come, for { $count }.
why-withholds = You hold back { $object }, which { $the } needs: { $count ->
        [0] no more are
        [one] only 1 more is
       *[other] { $count } more are
    } unseen.
why-unwanted = No monster on the table needs it.
why-spare = You can spare that card.
why-dead = It can no longer be played.
why-needed = You needed { $object } for { $the }.
why-throws = You give up { $object }, which can still be played.
why-gift = { $who } can take that card with the hook.
why-completes = With { $object } you can take { $to }, for { $count }.
why-forgoes = With { $object } you could have taken { $to }, for { $count }.
why-special = It is { $object }, and can still be played.
why-no_nearer = { $object } brings you no nearer to any monster.
why-takes_useless = { $object } brings you no nearer to any monster in sight.
why-outs = Of { $total } unseen cards, { $count ->
        [one] 1 gives
       *[other] { $count } give
    } you a monster.
why-better_outs = Of { $total } unseen cards, { $count ->
        [one] 1 gives
       *[other] { $count } give
    } you a better monster.
why-lupa = The magnifier gives you a second chance at every turn's card.
why-mochila_grande = With one more card in hand you reach the big monsters sooner.
why-linterna = It saves a card on { $count } of the { $total } monsters.
why-gancho = The hook lets you use what the player before you throws away.
why-all_shown = You have seen where all its { $total } objects are.
why-some_shown = You have seen { $count } of its { $total } objects.
why-far_off = You have seen none of its { $total } objects.
why-hopeless = What is on the table cannot catch { $to }.
why-to_swap = You have seen a key, should you want to swap.
why-gives_up = Catching { $to } would end the game with you behind: better to miss.
why-sheds = It scores { $count }, and of its objects { $total } have yet to be seen.
why-shown_useful = { $object } came up there, and you need it.
why-shown_candado = A padlock came up there, and it pardons a miss.
why-shown_llave = A key came up there, which is no miss{ $count ->
        [0] .
       *[other] { " " }and allows a swap.
    }
why-shown_miss = { $object } had come up there already, and was of no use.
why-unshown = Nobody has seen it, and you have yet to find { $objects }.
why-needless_guess = It was a guess, when you had seen all that was missing.
why-unpardoned = It was a guess, made before flipping the padlock that you had seen.
why-too_early = What you know is better left for last: if a guess finds another like it, that will not yet be a miss.
why-paid = It is paid for with { $objects }.
why-unpaid = { $the } still lacked { $objects }.
why-penalty = A wrong claim costs you { $the }.
why-nearest = { $the } still lacks { $objects }.
why-odds = It wins most often in the deals that I have tried.
