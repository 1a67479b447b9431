### Spanish, the base language. A value such as $who, $the or $to arrives with its markup.

language-name = Español

## Commands: the name, then its description

command-castillo = Juega a El Castillo del Terror
command-nueva = nueva
    .about = Abre una partida en este canal
command-mesa = mesa
    .about = Baja la mesa al final del canal
command-mano = mano
    .about = Enseña tu mano, solo a ti
command-salir = salir
    .about = Deja la partida; yo la acabo en tu sitio
command-terminar = terminar
    .about = Termina la partida de este canal para todos
command-reglas = reglas
    .about = Explica cómo se juega
command-repeticion = repeticion
    .about = Repasa una partida terminada y descarga su registro
command-estadisticas = estadisticas
    .about = Partidas, victorias y álbum de monstruos
command-clasificacion = clasificacion
    .about = La clasificación del servidor
command-privacidad = privacidad
    .about = Qué se guarda de ti, y cómo descargarlo o borrarlo
command-mazo = mazo
    .about = Descarga, sube y elige mazos
command-ajustes = ajustes
    .about = El canal del castillo, la hora y el idioma de este servidor, y un rol al que avisar
command-inicio = inicio
    .about = Empieza aquí: juega, haz el castillo del día, busca mesa o aprende
option-modo = modo
    .about = El modo de juego
option-habilidades = habilidades
    .about = Con personajes y sus habilidades (solo en Observador). Por defecto, sí
option-llave = llave
    .about = Con las cartas de llave. Por defecto, sí
option-puntuacion = puntuacion
    .about = Por puntos y colores, o un punto por monstruo
option-amistosa = amistosa
    .about = No cuenta para la clasificación y permite pedir pistas
option-mazo = mazo
    .about = Uno de los mazos del servidor
option-jugador = jugador
    .about = De quién; si no eliges, las tuyas
    .moderar = A quién; si no eliges, verás esta mesa y lo que se ha hecho
option-accion = accion
    .about = Qué hacer; si no eliges, descargar
option-nombre = nombre
    .about = El nombre del mazo
    .torneo = Cómo se llama el torneo o la liga
option-archivo = archivo
    .about = La hoja del mazo: .xlsx, .xls, .ods o CSV
option-idioma = idioma
    .about = El idioma de las mesas nuevas
choice-observador = observador
choice-veloz = veloz
choice-memorion = memorion
choice-puntos = puntos
choice-monstruos = monstruos
choice-descargar = descargar
choice-subir = subir
choice-lista = lista
choice-borrar = borrar
choice-predeterminado = predeterminado
choice-auto = automático

## Modes and cards

mode-observador = Investigador Observador
    .short = Observador
    .pitch = Reúne objetos en tu mano y cámbialos por monstruos. Con una llave, hasta se los robas a los demás.
    .in-brief = **Observador**: por turnos, con mano de cartas.
mode-veloz = Explorador Veloz
    .short = Veloz
    .pitch = Los objetos van saliendo a la vista de todos. Se lleva cada monstruo quien antes vea que ya están los que pide.
    .in-brief = **Veloz**: una carrera de vista y reflejos.
mode-memorion = Cazador Memorión
    .short = Memorión
    .pitch = Quince cartas boca abajo. Recuerda dónde está cada objeto y levanta justo los que pide tu monstruo.
    .in-brief = **Memorión**: cartas boca abajo y memoria.
object-amuleto = amuleto
    .one = un amuleto
    .count = { $count ->
        [one] 1 amuleto
       *[other] { $count } amuletos
    }
object-libro = libro
    .one = un libro
    .count = { $count ->
        [one] 1 libro
       *[other] { $count } libros
    }
object-linterna = linterna
    .one = una linterna
    .count = { $count ->
        [one] 1 linterna
       *[other] { $count } linternas
    }
object-cadena = cadena
    .one = una cadena
    .count = { $count ->
        [one] 1 cadena
       *[other] { $count } cadenas
    }
object-pocion = poción
    .one = una poción
    .count = { $count ->
        [one] 1 poción
       *[other] { $count } pociones
    }
object-mochila = mochila
    .one = una mochila
    .count = { $count ->
        [one] 1 mochila
       *[other] { $count } mochilas
    }
object-candado = candado
    .one = un candado
    .count = { $count ->
        [one] 1 candado
       *[other] { $count } candados
    }
object-llave = llave
    .one = una llave
    .count = { $count ->
        [one] 1 llave
       *[other] { $count } llaves
    }
tool-lupa = lupa
    .effect = espían la carta del montón.
tool-mochila_grande = mochila grande
    .effect = llevan 5 cartas, no 4.
tool-linterna = linterna
    .effect = pagan una linterna menos.
tool-gancho = gancho
    .effect = pescan el último descarte.
tool-taken = { $who } lleva { $tool }.
monster-murcielago = Murciélago
    .gender = m
monster-bruja = Bruja
    .gender = f
monster-vampiro = Vampiro
    .gender = m
monster-arana = Araña
    .gender = f
monster-zombi = Zombi
    .gender = m
monster-dragon = Dragón
    .gender = m
monster-fantasma = Fantasma
    .gender = m
monster-hombre_lobo = Hombre lobo
    .gender = m
monster-kraken = Kraken
    .gender = m
monster-calabaza = Calabaza
    .gender = f
monster-momia = Momia
    .gender = f
monster-medusa = Medusa
    .gender = f
monster-esqueleto = Esqueleto
    .gender = m
monster-diablillo = Diablillo
    .gender = m
monster-ogro = Ogro
    .gender = m
# The gender of an uploaded monster is unknown, so it goes without an article.
article-the = { $gender ->
        [m] el { $name }
        [f] la { $name }
       *[unknown] { $name }
    }
article-to = { $gender ->
        [m] al { $name }
        [f] a la { $name }
       *[unknown] a { $name }
    }
colour-morado = morado
colour-verde = verde
colour-azul = azul
colour-naranja = naranja
colour-rojo = rojo
colour-amarillo = amarillo
colour-marron = marrón
colour-negro = negro
colour-blanco = blanco
colour-rosa = rosa
colour-gris = gris
colour-dorado = dorado
colour-plateado = plateado
colour-turquesa = turquesa
colour-celeste = celeste
colour-lila = lila
points = { $points ->
        [one] 1 pt
       *[other] { $points } pts
    }
    .long = { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
monsters-left = { $count ->
        [one] queda 1 monstruo
       *[other] quedan { $count } monstruos
    }
monster-needs = { $name } pide { $objects }
ban-candado = no admite candado
ban-llave = no se puede robar
alt-table = En la mesa: { $monsters }.
alt-hand = { $table } Debajo, tus { $count } objetos.
alt-monsters-held = Tus monstruos, en el orden de sus botones, con los objetos que pide cada uno.
alt-characters = Personajes libres: { $characters }.
alt-podium = El podio. { $towers }.

## Seats

anonymous = Anónimo
you = Tú
progress = { $count } de { $goal } monstruos
seat-catches = { $who } tiene: { $monsters }
level-facil = fácil
    .about = Se despista a menudo
level-normal = normal
    .about = Juega con cabeza
level-dificil = difícil
    .about = No se le escapa casi nada
seat-left = se fue
seat-away = ausente
seat-out-of-time = sin tiempo

## The lobby

lobby-rated = Cuenta para la clasificación
lobby-friendly = Amistosa, con pistas
lobby-friendly-so-far = Amistosa mientras no se una otra persona
lobby-ride = 🎢 Empieza la última persona que se haya subido a una atracción de miedo. Si nadie lo dice, se sortea.
lobby-prompt-few = 👉 Falta un rival: que se una alguien más, o pulsa **{ BOARD("lobby-add-computer") }**.
lobby-prompt-ready = 👉 Ya se puede **{ BOARD("lobby-start") }**. { $count ->
        [one] Queda un sitio libre.
       *[other] Quedan { $count } sitios libres.
    }
    .by-itself = 👉 Ya se puede **{ BOARD("lobby-start") }**. { $count ->
        [one] Con una persona más, empieza sola.
       *[other] Con { $count } personas más, empieza sola.
    }
lobby-prompt-full = 👉 Mesa completa: pulsa **{ BOARD("lobby-start") }**.
lobby-prompt-solo = 👉 Pulsa **{ BOARD("lobby-start") }**, o cambia antes de rivales.
lobby-prompt-alone = 👉 Pulsa **{ BOARD("lobby-add-computer") }** para tener rival.
lobby-join = Unirme
lobby-start = Empezar
lobby-leave = Salir
    .or-decline = Salir o rechazar
lobby-add-computer = Añadir ordenador
lobby-rode = ¡Fui yo!
lobby-manage = Cambiar o quitar un ordenador…
lobby-set-level = { $name } → { $level }
lobby-remove = Quitar a { $name }
variant-no-abilities = Sin habilidades
variant-no-keys = Sin llaves
variant-count = Un punto por monstruo
variant-deck = Mazo: { $name }

## Any board or hand

my-hand = Mi mano
hint-button = Pista
rules-button = Reglas
bring-down = Bajar la mesa
hurry = Rápido
hurry-off = Lento
resume = Reanudar
come-back = He vuelto
go-to-table = Ir a la mesa
back = Volver
cancel = Cancelar
cancelled = De acuerdo, todo sigue igual.
done = Hecho.
others = { $count } más
closes = Se cierra { $when }
plays-on = Si nadie vuelve, juego yo { $when }
share-left = ⏳ { $who }: { $minutes } min { $seconds } s para toda la partida
    .whole = ⏳ { $who }: { $minutes } min para toda la partida
share-none = ⏳ { $who }: el reloj no corre
win-button = Terminar y ganar
hand-left = 🚪 Has dejado esta partida y la acabo yo en tu sitio. Abre otra con `/castillo nueva`.
hand-over = 👉 ¿Otra? Pulsa **{ BOARD("final-rematch") }** en la mesa.
hand-away = 🤖 Juego por ti mientras no estás. Pulsa **He vuelto** para recuperar tu sitio.
hand-out-of-time = ⌛ Has gastado tu parte del tiempo, así que acabo yo esta partida por ti.
prompt-computer = ⏳ Juega { $who }…
prompt-paused = ⏸️ En pausa. Pulsa **Reanudar**.
    .on-turn = ⏸️ En pausa hasta que juegues.
hand-parked = 💤 Juegas desde el canal, así que este mensaje no sigue la partida.
hand-follow = Ver mi mano aquí
hand-moved = ⬇️ Tu mano está ahora más abajo.
board-moved = ⬇️ La mesa está ahora más abajo.
reminder = Te estamos esperando.
reminder-until = Tu turno acaba { $when }.
reminder-race = ¿Sigues ahí? Pulsa algún botón.
nudge = ⏰ { $mention }, te toca, y tu turno acaba { $when }.
nudge-race = ⏰ { $mention }, ¿sigues ahí? Pulsa algún botón de la mesa o jugaré por ti.
notice-joined = 🔔 { $mention }: { $who } se ha sentado a tu mesa.
notice-started = 🔔 { $mention }: la partida ha empezado.
notice-ended = 🔔 { $mention }: la partida ha acabado.
notice-missed = ⌛ { $mention }, se te pasó el turno y lo juego yo. { $count ->
        [one] Con otro más, me quedo con tu sitio.
       *[other] Con { $count } más seguidos, me quedo con tu sitio.
    }
    .seat = ⌛ { $mention }, se te pasó el turno: juego por ti hasta que vuelvas.
    .paused = ⌛ { $mention }, se te pasó el turno y he pausado la partida.
table-name = { $mode } con { $who }
falls-silent = 💤 A partir de las { $time } no podré escribir aquí por mi cuenta. Cualquier botón despierta la mesa.
dms-closed = 📪 No te llegan mis mensajes directos: juega aquí.
missing-permissions = ⚠️ En este canal me { $count ->
        [one] falta el permiso { $names }. Pide a quien administre el servidor que me lo dé.
       *[other] faltan los permisos { $names }. Pide a quien administre el servidor que me los dé.
    }
permission-view_channel = «Ver canal»
permission-send_messages = «Enviar mensajes»
permission-send_messages_in_threads = «Enviar mensajes en hilos»

## Observador

observador-discards = Último descarte: { $top }
observador-no-discards = Sin descartes
observador-no-stealing = ya no se puede robar
observador-prompt = 👉 { $who }, te toca: juega en **{ BOARD("my-hand") }**.
observador-prompt-choose = 👉 { $who }, elige personaje.
observador-choose = Elegir a { $character }
observador-two-faces = Cada pareja comparte carta y habilidad.
event-chose = 🎭 { $who } elige a { $character }.
event-drew = 🃏 { $who } saca una carta.
event-passed = ✅ { $who } se queda con su linterna.
event-buried = 🔍 { $who } manda una carta al fondo.
event-hooked = 🪝 { $who } pesca { $object }.
event-caught = 🎉 { $who } atrapa { $to } con { $pay }.
event-you-caught = 🎉 Has atrapado { $to }.
event-stole = 🗝️ { $who } le roba { $the } a { $victim } con { $pay }.
event-stole-yours = 🗝️ ¡{ $who } te ha robado { $the }!
event-you-stole = 🗝️ Le has robado { $the } a { $victim }.
event-discarded = 🗑️ { $who } descarta { $object }.
event-renewed = 🔦 { $who } cambia una linterna.
event-reshuffled = 🔀 Los descartes vuelven al montón.
event-revealed = 🔄 { $who } voltea { $object }.
hand-news-renewed = Has cambiado una linterna
hand-news-absence = 🤖 Mientras no estabas:
hand-news-discarded-for-you = He descartado { $object } por ti
digest-chose = elige { $tool }
digest-buried = manda una al fondo
digest-hooked = pesca { $object }
digest-discarded = descarta { $object }
digest-renewed = cambia 🔦
digest-caught = atrapa { $to } con { $pay }
digest-stole = le roba { $the } a { $victim } con { $pay }
hand-table = En la mesa:
hand-cards = Tus cartas: { $cards }
hand-caught = Tus capturas: { $monsters }
hand-none-caught = Aún no tienes ningún monstruo.
hand-ready = Tienes lo que pide
hand-missing = { $count ->
        [one] Te falta { $objects }
       *[other] Te faltan { $objects }
    }
hand-stealable = De { $who }, con tu llave: { $monster }
hand-targets = 🗝️ Para robar: { $monsters }
hand-peek-caption = 🔍 Lupa
hand-prompt-choose = 👉 Te toca: elige personaje.
hand-prompt-peek = 👉 Te toca. Tu lupa ve { $object }.
hand-prompt-hook = 👉 Te toca. ¿Pescas { $object }?
hand-prompt-renew = 👉 ¿Cambias una linterna 🔦 por otra carta?
hand-prompt-no-renewal = 👉 No tienes linterna que cambiar.
hand-prompt-discard = 👉 Te toca. Nada que atrapar: descarta.
hand-prompt-catch = 👉 Te toca: ¡atrapa un monstruo!
hand-prompt-steal = 👉 Te toca: puedes robar un monstruo.
hand-prompt-spare = ⚠️ Podrías llevarte un monstruo. Si prefieres descartar, elige la carta.
hand-prompt-rob = 👉 ¿Qué monstruo robas?
hand-prompt-other-ways = 👉 ¿Cuál quieres pagar de otra forma?
hand-prompt-ways = 👉 ¿Con qué atrapas { $to }?
hand-prompt-steal-ways = 👉 ¿Con qué le robas { $the } a { $victim }?
hand-other-ways = Otro pago…
    .alone = Otro pago para { $name }…
hand-catch = Atrapar: { $name }
hand-pay = Pagar
hand-paying = { $action } con { $objects }
hand-steal = { $name } de { $victim }
    .alone = Robar a { $victim }: { $name }
hand-steal-any = Robar…
hand-discard = Descartar { $object }
hand-discard-instead = Descartar…
# The attribute is for a screen reader, which may come upon the button alone.
move-draw = Sacar carta
    .alone = Sacar una carta del montón
move-keep = Quedármela
    .alone = Quedarme la carta que veo
move-bury = Sacar otra
    .alone = Mandarla al fondo y sacar otra
move-hook = Pescar
    .alone = Pescar el último descarte
move-renew = Cambiarla
    .alone = Cambiar una linterna
move-pass = Dejarlo así
    .alone = Quedarme la linterna
move-go-on = Seguir
    .alone = Seguir sin cambiar nada
renewal-open = Ajustar el cambio de linterna
renewal-question = ¿Cuándo cambias una linterna al acabar tu turno?
renewal-note = Nadie puede saber si te quedas una.
renewal-prompt = 👉 Elige, y pulsa **Volver**.
renewal-prompt-turn = 👉 Te toca: elige, y pulsa **Volver**.
renewal-unless-needed = Si me sobra
    .alone = Cambiar la linterna si me sobra
    .about = Ahora: **si te sobra**. La guardas si un monstruo a la vista pide más linternas que la que te sale gratis.
renewal-always = Siempre
    .alone = Cambiar la linterna siempre
    .about = Ahora: **siempre** que tengas una.
renewal-never = Nunca
    .alone = No cambiar la linterna nunca
    .about = Ahora: **nunca**. Te la quedas.
renewal-ask = Pregúntame
    .alone = Preguntarme en cada turno
    .about = Ahora: **te pregunto** en cada turno, tengas linterna o no, para que la espera no te delate.

## Veloz

veloz-reveal = Voltear
veloz-claim = Atrapar: { $name }, con { $objects }
veloz-prompt = 👉 Voltea { $who }. ¿Atrapas alguno?
veloz-prompt-all-up = 👉 Ya están todas. ¿Atrapas alguno?
veloz-no-claim = ⚡ ¿Ves lo que pide un monstruo? ¡Púlsalo!
veloz-face-up = { $count ->
        [0] No hay cartas boca arriba.
       *[other] Boca arriba: { $objects }.
    }
veloz-piles = { $count ->
        [0] No quedan cartas por voltear.
        [one] Queda 1 carta por voltear.
       *[other] Quedan { $count } cartas por voltear.
    }
veloz-redealt = 🔀 Los objetos usados vuelven a repartirse.
veloz-photo = 📸 { $ms ->
        [0] ¡Empate con { $who }! Decidió la suerte.
       *[other] ¡Por { $ms } ms! Casi lo logra { $who }.
    }
veloz-wrong = ❌ { $who } se precipita: para { $the } { $count ->
        [one] faltaba { $missing }.
       *[other] faltaban { $missing }.
    }
    .banned = ❌ { $who } falla: { $the } no admite candado.
veloz-penalty = Pierde { $to }.
gathering-ready = ya está
gathering-awaited = falta
gathering-here = ¡Aquí estoy!
gathering-prompt = 👉 Pulsa **¡Aquí estoy!** La carrera empieza cuando no falte nadie, o { $when }.
gathering-countdown = 👉 ¡Atención! La carrera empieza { $when }.

## Memorión

memorion-dealt = 🧠 Quince cartas boca abajo.
memorion-goal = 🏁 Acaba cuando alguien atrape { $goal }.
memorion-hunting = { $who } busca { $to }
memorion-hunt-begins = 🎯 { $who } intenta cazar { $to }.
memorion-flipped = 🃏 { $who } levanta la { $number }: { $object }.
memorion-found = ya ha salido: { $objects }
memorion-missing = 🔎 { $count ->
        [one] Falta { $objects }
       *[other] Faltan { $objects }
    }
memorion-any-of = { $count } de estos: { $objects }
memorion-pardons = { $count ->
        [one] se perdona un fallo
       *[other] se perdonan { $count } fallos
    }
    .short = 🔒 { $count ->
        [one] perdona 1 fallo
       *[other] perdona { $count } fallos
    }
memorion-missed = ❌ { $who } falla: la { $number } es { $object }.
memorion-caught = 🎉 ¡{ $who } atrapa { $to }!
memorion-swapped = 🗝️ { $who } cambia un monstruo.
memorion-exhausted = 🫥 A { $who } no le bastan las quince.
memorion-succeeds = Lo consigue.
memorion-fails = Falla.
memorion-swaps = Cambia un monstruo.
memorion-remember = 👀 ¡Memorízalas, que se tapan!
memorion-new-cards = 🆕 Habrá cartas nuevas en { $numbers }.
memorion-relaid = 🔀 Nadie podía atrapar nada: las quince cartas serán nuevas.
memorion-llave = 🗝️ La llave no es fallo, y deja cambiar un monstruo.
memorion-llave-no-swap = 🗝️ No es fallo, pero no hay monstruos de recambio.
memorion-pardoned = 😅 El candado perdona ese fallo.
memorion-pile = { $count ->
        [0] El montón de monstruos está vacío.
        [one] Queda 1 monstruo en el montón.
       *[other] Quedan { $count } monstruos en el montón.
    }
memorion-prompt-hunt = 👉 { $who }, elige en **{ BOARD("my-hand") }**.
memorion-prompt-flip = 👉 { $who }, levanta una carta.
memorion-prompt-swap = 👉 { $who }, levanta otra o cambia.
memorion-prompt-queued = 👀 { $who } ya eligió. ¡Último vistazo!
memorion-cell = Levantar la { $number }
memorion-held = En tu mano:
memorion-hunt-monster = Cazar: { $name }
memorion-swap-monster = Cambiar y acabar el turno: { $name }
memorion-hand-hunt = 👉 Te toca: ¿a cuál intentas cazar?
memorion-hand-flip = 👉 Te toca: levanta una carta.
memorion-hand-swap = 🗝️ ¿Cambias uno y acabas el turno?
memorion-hand-wait = 👀 Las cartas se levantan en la mesa.
memorion-hand-empty = ⏳ No te quedan monstruos por cazar.

## Hints, tips and refusals in a live game: each takes one line of a phone, or as near as may be

hint-flip = Yo levantaría la **{ $number }**.
hint-hunt = Yo intentaría cazar { $to }.
hint-swap = Yo cambiaría { $to }.
hint-in-hand = Pide esta pista en **{ BOARD("my-hand") }**.
hint-claim = ¡Corre, atrapa { $to }!
hint-reveal = Voltea.
hint-wait = Espera.
hint-choose = Yo elegiría a **{ $character }**.
hint-catch = Yo atraparía { $to } con { $pay }.
hint-steal = Yo robaría { $to } con { $pay }.
hint-discard = Yo descartaría { $object }.
hint-press = Yo pulsaría **{ $label }**.
tip-observador = ¿Primera vez? En tu turno recibes un objeto; luego atrapas un monstruo pagando los que pide, o descartas. Tus cartas están en **{ BOARD("my-hand") }**.
tip-veloz = ¿Primera vez? Los objetos se voltean por turnos y valen para todos. En cuanto estén los que pide un monstruo, ¡púlsalo!
tip-memorion = ¿Primera vez? Elige un monstruo de **{ BOARD("my-hand") }** y levanta cartas hasta dar con sus objetos. Si sale otro, fallas. ¡Mira también las de los demás!
tip-observador-needs = Reúne los objetos que pide un monstruo y es tuyo.
tip-observador-mochila = La mochila 🎒 es un comodín, salvo para la poción 🧪.
tip-observador-candado = El candado 🔒 basta para atrapar a un monstruo, si su carta no lo prohíbe.
tip-observador-linterna = Si te sobra una linterna 🔦, se cambia sola. Puedes ajustarlo ⚙️.
tip-observador-llave = Con la llave 🗝️ y los objetos que pide, le robas un monstruo a un rival.
tip-observador-robbed = Con una llave 🗝️ y sus objetos, puedes recuperarlo.
tip-veloz-anyone = Puedes atrapar aunque no sea tu turno.
tip-veloz-mochila = La mochila 🎒 es comodín, salvo de poción 🧪.
tip-veloz-candado = Un candado 🔒 basta, si la carta no lo prohíbe.
tip-veloz-wrong = Fallar cuesta un monstruo; llegar tarde, nada.
tip-memorion-flip = Si sale un objeto que no le falta, fallas.
tip-memorion-mochila = La mochila 🎒 vale por cualquier objeto.
tip-memorion-candado = El candado 🔒 perdona un fallo: ¡arriésgate!
tip-memorion-llave = La llave 🗝️ deja cambiar uno de tu mano.
brief-not-your-turn = No es tu turno.
brief-too-late = Tarde: la partida ya avanzó.
brief-not-now = Esa jugada no vale ahora.
brief-outrun = { $ms ->
        [0] Empate: gana { $who }.
       *[other] { $who } llegó { $ms } ms antes.
    }
brief-too-soon = Muy pronto: pulsa otra vez.
brief-locked = Has fallado: espera { $seconds } s.
brief-just-appeared = Acaba de salir: espera un instante.
brief-too-fast = Más despacio, por favor.
brief-rated = Aquí no hay pistas.

## The end

ended-finished = { $count ->
        [0] 🏳️ No gana nadie.
        [one] 🏆 ¡Gana { $who }!
       *[other] 🏆 ¡Empate! Ganan { $who }.
    }
ended-conceded = 🏆 Gana { $who }: sus rivales se han ido.
ended-stopped = 🛑 La partida se ha terminado antes de tiempo.
ended-deserted = 🚪 Se ha ido todo el mundo.
ended-expired = 💤 La mesa se ha cerrado porque nadie jugaba.
ended-replaced = 🔁 La partida estaba en pausa y ha dejado sitio a otra.
ended-unreachable = 🚧 La partida se ha cerrado porque ya no puedo entrar en su canal.
ended-prompt-new = 👉 Abre otra con `/castillo nueva`.
final-sum = **{ $total }** ({ $points } + { $bonus } por colores)
final-points = **{ $total }**
final-count = { $count ->
        [one] **1** monstruo
       *[other] **{ $count }** monstruos
    }
final-rating = en la clasificación, { $figures }
forfeit-left = se fue
forfeit-absent = pierde por no jugar
counted = Cuenta para la clasificación.
    .provisional = Cuenta para la clasificación (? = provisional).
uncounted-unplayed = No cuenta para nada: nadie jugó lo bastante.
uncounted-too_short = No cuenta: acabó antes de que cayeran { $catches } monstruos.
uncounted-moderated = No cuenta: la decidió quien modera u organiza.
uncounted-void = No cuenta: la ha anulado quien modera.
uncounted-unfinished = Solo cuenta la derrota de quien abandonó: acabó antes de que cayeran { $catches } monstruos.
uncounted-abandoned = Solo cuenta como derrota: nadie se quedó hasta el final.
uncounted-alone = No cuenta para la clasificación: hacen falta dos personas.
uncounted-no_pool = No cuenta para ninguna clasificación: aquí no la hay.
uncounted-friendly = No cuenta para la clasificación: era amistosa.
uncounted-scripted = No cuenta: era una lección.
uncounted-capped = No cuenta para la clasificación: entre las mismas personas cuentan { $games } partidas al día.
final-rematch = Revancha
final-replay = Repetición
final-prompt = 👉 ¿Otra? Pulsa **Revancha**.

## Questions and short answers

channel-taken = Ya hay [una partida en este canal](<{ $link }>). Bájala con `/castillo mesa`, o abre la tuya en otro canal o en un hilo.
channel-taken-paused = En este canal hay [una partida en pausa](<{ $link }>). Quienes la jugaban pueden reanudarla, o puedes cerrarla y abrir la tuya.
replace-paused = Cerrarla y abrir la mía
stopped = La partida ha terminado.
unknown-command = No entiendo ese comando. Escribe `/castillo` y elige uno de la lista.
store-failed = 💾 Ahora mismo no puedo guardar nada, pero tu partida está a salvo. Si no ves hecho lo que has pedido, prueba otra vez en un momento.
apology = 🙈 Perdona, algo ha fallado por mi parte. La partida sigue guardada: prueba otra vez. Si se repite, dale esta referencia a quien aloje el bot: `{ $reference }`

## Refusals

no-no-game = Aquí no hay ninguna partida. Abre una con `/castillo nueva`.
no-over = Demasiado tarde: esa partida ya ha terminado. Abre otra con `/castillo nueva`.
no-damaged = Lo siento: los datos de esa partida están dañados y la he apartado. Abre otra con `/castillo nueva`.
no-not-started = La partida aún no ha empezado. Pulsa **{ BOARD("lobby-start") }** en la mesa.
no-started = La partida ya ha empezado. Puedes mirar, o abrir otra en otro canal.
no-not-seated = No juegas en esta partida. Únete a la próxima, o abre una en otro canal.
no-not-joined = No estás en la mesa. Pulsa antes **{ BOARD("lobby-join") }**.
no-left = Dejaste esta partida y ahora juego yo en tu sitio. Únete a la próxima.
no-seated = Ya estás en la mesa. Pulsa **{ BOARD("lobby-start") }** cuando no falte nadie.
no-seated-alone = Ya estás en la mesa, y falta un rival. Espera a que se una alguien o pulsa **{ BOARD("lobby-add-computer") }**.
no-invited = Tienes el sitio guardado en esta mesa. Pulsa **{ BOARD("lobby-join") }** para sentarte.
no-invited-missing = Aún falta alguien que tiene el sitio guardado.
no-full = La mesa está completa: caben { $limit }. Abre otra en otro canal o en un hilo.
no-too-few = Hacen falta al menos dos. Espera a que se una alguien o pulsa **{ BOARD("lobby-add-computer") }**.
no-not-opener = Eso solo puede hacerlo quien abrió la mesa. Tú puedes pulsar **{ BOARD("lobby-start") }**, o salir.
no-removed-from-lobby = Te han quitado de esta mesa y no puedes volver a ella. Abre otra en otro canal o en un hilo.
no-may-not-stop = Solo puede terminarla quien la abrió o quien modera. Para irte tú, usa `/castillo salir`.
no-rivals-remain = Solo puede terminar y ganar quien se ha quedado sin rivales.
no-out-of-time = Se acabó tu tiempo: juego yo por ti.
no-stakes-changed = ⚠️ Las cosas han cambiado desde que te pregunté.
no-not-paused = Acaban de reanudar esa partida. Abre la tuya en otro canal o en un hilo.
no-not-your-turn = No es tu turno. Espera a que la mesa te nombre.
no-too-late = Demasiado tarde: la partida ya había avanzado. Mira cómo está ahora.
no-not-now = Esa jugada no vale ahora. La línea con 👉 dice qué toca.
no-outrun = { $ms ->
        [0] ¡Demasiado tarde! Empate al milisegundo, y el sorteo lo ha ganado { $who }.
       *[other] ¡Demasiado tarde! { $who } llegó { $ms } ms antes.
    } No pierdes nada.
no-too-soon = Pulsaste antes de que saliera la carta que faltaba, así que no cuenta. No pierdes nada: pulsa otra vez.
no-locked = Acabas de fallar: espera { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    } antes de pedir otro monstruo.
no-no-hands = En este modo no hay mano: todo está en la mesa.
no-rated = No hay pistas en las partidas que cuentan para la clasificación. Para tenerlas, abre la próxima con `amistosa`.
no-bad-button = Ese botón ya no sirve. Usa `/castillo mesa` para ver la partida como está ahora.
no-too-fast = Vas demasiado deprisa. Espera un par de segundos.
no-bot-full = Ya atiendo { $limit } mesas, que son todas las que puedo. Prueba un poco más tarde.
no-server-full = Este servidor ya tiene { $limit } mesas abiertas, el máximo. Espera a que acabe alguna.
no-user-full = Ya estás en { $limit } mesas, el máximo. Deja alguna con `/castillo salir`.
no-no-record = No tengo ninguna partida terminada de este canal que enseñarte. Juega una con `/castillo nueva`.
no-no-record-yet = La repetición estará lista cuando acabe la partida; antes destaparía las cartas.
no-server-only = Eso solo funciona en un servidor en el que esté yo.
no-managers-only = Para eso necesitas el permiso «Gestionar servidor».
no-zone-unknown = No conozco la hora de «{ $name }». Escribe tu país o una ciudad grande cercana, y elige en la lista.
no-zone-unclear = «{ $name }» puede tener más de una hora: { $places }. Escribe la ciudad que tenga la tuya.
no-not-a-home = El canal del castillo tiene que ser un canal de texto de este servidor.
no-deck-gone = El mazo «{ $name }» ya no existe, así que la mesa pasa a usar «{ $default }». Si te parece bien, vuelve a pulsar **{ BOARD("lobby-start") }**.
no-unknown-deck = Aquí no hay ningún mazo llamado «{ $name }». Mira cuáles hay con `/castillo mazo accion:lista`.
no-deck-name = El nombre de un mazo lleva hasta { $limit } letras, cifras, espacios o guiones. Escribe uno en la opción `nombre`.
no-decks-full = Este servidor ya tiene { $limit } mazos, el máximo. Borra alguno antes.
no-shipped-deck = Ese mazo viene con el bot y no se puede borrar.

## Replays, figures and privacy

replay-title = { $mode } · repetición
replay-step = { $step ->
        [0] 🎞️ El reparto, antes de { $steps ->
            [one] la única jugada
           *[other] las { $steps } jugadas
        }
       *[other] 🎞️ Jugada { $step } de { $steps }
    }
replay-to-first = Ir al reparto
replay-to-back = Jugada anterior
replay-to-next = Jugada siguiente
replay-to-jump = Avanzar diez jugadas
replay-to-last = Ir al final
replay-other = Ver otra partida…
replay-prompt = 👉 Avanza jugada a jugada o de diez en diez. El archivo adjunto guarda la partida entera.
ranking-title = 🏆 Clasificación del servidor
ranking-figures = **{ $points }** · { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
ranking-you = 📍 Tú
place = Puesto { $place }:
place-provisional = Provisional:
page-back = Página anterior
page-on = Página siguiente
ranking-empty = Aún no hay nadie.
ranking-provisional = Con ? es provisional, hasta jugar { $games } partidas con { $rivals } personas distintas.
ranking-prompt = 👉 Para subir, gana partidas contra otras personas. Se empieza con 1000; las amistosas no cuentan.
stats-title = 📊 Estadísticas
stats-none = { $who } aún no ha terminado aquí ninguna partida. Abre una con `/castillo nueva`.
stats-tally = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
stats-level = 🤖 Contra el nivel { $level }
stats-best = ⭐ Mejor puntuación: { $points }
stats-character = 🎭 Personaje favorito: { $character }
stats-race = 📸 Victoria más ajustada en una carrera: por { $ms } ms
stats-daily = 🏰 Castillo del día: { $count ->
        [one] 1 terminado
       *[other] { $count } terminados
    } · mejor ventaja: { $margin }
    .streak = { $days ->
        [one] racha de 1 día
       *[other] racha de { $days } días
    }
stats-album = **Álbum** ({ $count } de { $total })
stats-album-times = { $name }, { $count ->
        [one] 1 vez
       *[other] { $count } veces
    }
stats-album-extras = De otros mazos: { $monsters }
stats-album-more = …y { $count } más.
stats-prompt = 👉 Sigue cazando con `/castillo nueva`.
privacy-title = 🔐 Tus datos
privacy-stored =
    No leo el chat, y un servidor nunca ve las partidas de otro. De quien juega guardo:
    - su identificador, nombre e idioma;
    - sus partidas: dónde, cartas, jugadas con sus tiempos, y sus revisiones;
    - clasificación, estadísticas, torneos, castillos del día, lecciones y problemas;
    - preferencias, avisos y cuándo jugó;
    - actos de moderación.
privacy-kept = { $days ->
        [0] Todo se conserva hasta que lo borres.
        [one] Las partidas se borran un día después de acabar, y lo demás tras un día sin jugar.
       *[other] Las partidas se borran { $days } días después de acabar, y lo demás tras ese mismo tiempo sin jugar.
    }
privacy-limits = Borrar tus datos no levanta ningún límite: tu intento del día, las partidas que cuentan hoy, una expulsión o un veto. Mientras duran guardo un código que reconoce tu cuenta, sin tu nombre ni tu identificador.
privacy-prompt = 👉 Descarga tus datos o bórralos.
privacy-export = Descargar mis datos
privacy-erase = Borrar mis datos
privacy-policy = Política de privacidad
privacy-exported = 📦 Aquí tienes todo lo que guardo de ti. Las cartas de una partida en curso no salen hasta que acabe, ni las de un castillo del día mientras alguien pueda jugarlo.
privacy-question = ¿Borrar tus datos de todos los servidores? Dejarás las partidas en curso y perderás tu clasificación y tus estadísticas. En las partidas de otros tu sitio quedará anónimo. No se puede deshacer.
privacy-yes = Sí, borrarlo todo
privacy-erased = Tus datos se han borrado. Los mensajes ya publicados en Discord siguen donde estaban.

## A server's settings and decks

settings-fixed = 🌐 El idioma de las mesas nuevas de este servidor es: **{ $name }**.
settings-auto = 🌐 Cada mesa nueva usa el idioma de quien la abre, o español si no lo hablo.
settings-home = 🏠 Mi canal es { $channel }: ahí está el panel, y a las { $hour }:00 publico la tabla de ayer y, el día 1, quién ganó el mes.
settings-no-home = 🏠 No tengo canal, así que no publico nada por mi cuenta.
settings-zone = 🕰️ Los días y los meses van por la hora de **{ $zone }**.
    .auto = La de quien aloja el bot
settings-week = { $played ->
        [0] 📈 En los últimos 7 días no ha jugado nadie.
        [one] 📈 En los últimos 7 días ha jugado **1** persona. Han vuelto tras su primer día: **{ $back }**.
       *[other] 📈 En los últimos 7 días han jugado **{ $played }** personas. Han vuelto tras su primer día: **{ $back }**.
    }
settings-prompt = Quien gestione el servidor lo cambia en las opciones `canal`, `zona`, `idioma` y `rol` de `/castillo ajustes`. Lo privado va en el idioma de cada cual.

## The rules

rules-menu = Elige un tema…
rules-prompt = 👉 Elige otro tema en el menú.
rules-start =
    Cada monstruo del castillo pide unos objetos para dejarse atrapar. Juegan de 2 a 4, y gana quien sume más puntos.
    Abundan 🧿 amuleto, 📖 libro, 🔦 linterna y 🔗 cadena; la 🧪 poción escasea. 🎒 Mochila, 🔒 candado y 🗝️ llave son especiales.
    - 🔍 **Observador**: por turnos y con mano de cartas.
    - ⚡ **Veloz**: vista y reflejos.
    - 🧠 **Memorión**: cartas boca abajo.
    Prueba `/castillo aprender`, o juega ya con `/castillo inicio`.
    .title = El Castillo del Terror
rules-observador =
    Eliges personaje y llevas 4 objetos. En tu turno recibes otro y haces **una** cosa:
    - **Atrapar** un monstruo de la mesa, pagando lo que pide.
    - **Robar** uno a un rival, pagando lo que pide y una 🗝️ llave.
    - **Descartar** una carta.
    Después tu mano se rellena sola.
    Algunos no admiten candado (🚫🔒) o no se pueden robar (🚫🗝️).
    Se acaba cuando cae el último monstruo.
    .title = Investigador Observador
rules-veloz =
    Hay 3 monstruos en la mesa. Por turnos se pulsa **{ BOARD("veloz-reveal") }**, y sale un objeto que se queda a la vista.
    - En cuanto los de **todos** basten para un monstruo, pulsa su nombre, sea o no tu turno. Es tuyo, y esos objetos se retiran.
    - Si no bastaban, devuelves tu última captura y esperas unos segundos.
    - Llegar tarde no se castiga.
    Se acaba cuando no quedan monstruos.
    .title = Explorador Veloz
rules-memorion =
    Hay 15 objetos boca abajo. En tu turno eliges uno de tus 3 monstruos y levantas cartas de una en una:
    - Si sale un objeto que aún le falta, sigues.
    - Si sale otro, o uno de más, fallas: todo se tapa en su sitio.
    - Si los reúnes todos, lo atrapas y recibes otro. Las cartas usadas se cambian por nuevas.
    Se acaba cuando alguien atrapa el cuarto, pero gana quien tenga más **puntos**.
    .title = Cazador Memorión
rules-specials =
    🎒 **Mochila**
    - Observador y Veloz: hace de amuleto, libro, linterna o cadena; nunca de poción.
    - Memorión: hace de cualquier objeto.
    🔒 **Candado**
    - Observador y Veloz: él solo atrapa a un monstruo de la mesa, salvo a los que no lo admiten (🚫🔒).
    - Memorión: perdona un fallo posterior del mismo turno.
    En Memorión, las dos se gastan al atrapar.
    .title = Mochila y candado
rules-llave =
    - **Observador**: junto con los objetos que pide, le quita un monstruo a un rival. No vale con los que no se pueden robar (🚫🗝️), ni cuando quedan tres o menos por atrapar.
    - **Veloz**: no se usa.
    - **Memorión**: no es un fallo. Justo después puedes cambiar un monstruo de tu mano por el siguiente del montón, y ahí acaba tu turno.
    .title = La llave
rules-characters =
    Cada pareja comparte carta.
    🔍 **Data y Yu** (lupa) ven en secreto la carta con la que empiezan el turno, y pueden mandarla al fondo y sacar otra.
    🎒 **Marty y Carrie** (mochila grande) llevan 5 cartas en vez de 4.
    🔦 **Indy y Lara** pagan una linterna menos. Al acabar el turno pueden cambiar una linterna por otra carta.
    🪝 **Elliot y Sarah** (gancho) pueden empezar el turno con el último descarte en lugar de la carta del montón.
    .title = Personajes de Observador
rules-scoring =
    Suma los puntos de tus monstruos, y 5 más por cada uno que comparta color con otro tuyo.
    Con un 🟣 morado de 10, otro de 5 y un 🟢 verde de 20:
    - monstruos: 10 + 5 + 20 = 35
    - dos morados: 5 + 5 = 10
    - total: **45**
    Para una partida más sencilla, en **{ BOARD("lobby-options") }** puedes contar un punto por monstruo, y quitar las llaves y los personajes.
    .title = Puntuación
rules-race =
    - Gana la pulsación que antes llega a Discord. Al mismo milisegundo, decide la suerte.
    - Una conexión lenta sí puede costarte una carrera.
    - Si alguien se te adelanta y tu dedo cae en el monstruo que lo sustituye, no se castiga.
    - Un monstruo recién salido no se puede atrapar durante un instante.
    .title = Quién gana una carrera
rules-rulings =
    El reglamento deja dudas abiertas. En todos los modos se resuelven así:
    - Empieza quien pulse «¡Fui yo!»; si lo pulsan varios o nadie, se sortea. No se pregunta la edad.
    - El premio de color es de 5 por monstruo: 10 por una pareja, 15 por un trío.
    - Los empates comparten la victoria.
    .title = Dudas resueltas
rules-rulings-observador =
    - En la mesa hay un monstruo más que jugadores.
    - La mochila no hace de poción.
    - La lupa y el gancho solo valen con la primera carta del turno, no al rellenar la mano.
    - La última carta del montón no se manda al fondo: volvería a salir.
    - Puedes descartar aunque pudieras atrapar.
    - El descuento de la linterna es obligatorio.
    .title = Dudas de Observador
rules-rulings-veloz =
    - Las cartas especiales valen como en Observador, y el pago es automático: primero los objetos pedidos, luego mochilas y, solo si no basta, un candado.
    - Cuando se vacían todos los montones, los objetos retirados se barajan y se reparten otra vez. Los que están boca arriba se quedan.
    - Tras un fallo, tu última captura va al fondo del mazo y esperas 3 segundos.
    .title = Dudas de Veloz
rules-rulings-memorion =
    - Si faltan objetos para reponer, se barajan los retirados.
    - Si nadie puede atrapar nada con las 15 cartas, se baraja todo y se ponen otras.
    - A quien no le quedan monstruos se le salta el turno.
    - Los candados se suman: dos perdonan dos fallos.
    - El monstruo que cambias va al fondo del mazo.
    .title = Dudas de Memorión
rules-table =
    🃏 Puedes jugar desde mis mensajes directos, o en el canal con **{ BOARD("my-hand") }**.
    ⬇️ Si la charla sube la mesa, baja sola entre turnos. **{ BOARD("my-hand") }** o `/castillo mesa` te la traen antes.
    ⏩ Si no juega nadie más, **{ BOARD("hurry") }** mete prisa a tus rivales sin ocultarte ninguna carta.
    ⚙️ En `/castillo preferencias` eliges tu idioma, si quieres mensajes directos, y palabras en vez de imágenes.
    .title = La mesa en Discord
rules-clock =
    ⏰ Si tardas, te aviso; si tardas más, juego por ti hasta que pulses algo. El reloj solo vuelve a empezar con una jugada.
    ⏸️ Si no queda nadie, la partida se pausa, y la mesa dice hasta cuándo.
    🚪 `/castillo salir` me cede tu sitio para el resto de la partida.
    📋 `/castillo partidas` dice dónde te toca, y hasta cuándo.
    .title = El reloj
rules-results =
    🏆 Con dos o más personas, la partida cuenta para la clasificación y no hay pistas. Una amistosa no cuenta.
    🏳️ Pierde quien se va, quien la termina antes de tiempo y quien me deja más de un tercio de sus turnos.
    🏁 Si tus rivales se van o faltan tres turnos, puedes terminar y ganar. La victoria cuenta si han caído 5 monstruos (3 en Memorión).
    .title = Qué cuenta
rules-daily =
    `/castillo diario` te da cada día el mismo reparto que a todo el mundo, contra mí, con un solo intento y sin pistas.
    - Tu **ventaja** son tus puntos menos los míos.
    - El **par** es la ventaja que sacó el nivel difícil en tu sitio: la marca que hay que batir.
    - Tu **racha** son los días seguidos que lo terminas, ganes o pierdas.
    .title = El castillo del día
rules-credits =
    El Castillo del Terror es un juego de Manu Sánchez Montero, editado por Átomo Games.
    Este bot no es oficial y su mazo es de diseño propio. Si tienes la caja, sube tus cartas con `/castillo mazo`.
    Dibujos de Twemoji (CC BY 4.0).
    .title = Créditos

## Decks

no-damaged-deck = Los datos del mazo «{ $name }» están dañados. Quien gestione el servidor puede subirlo otra vez o borrarlo con `/castillo mazo`. Mientras, elige otro en la opción `mazo` de `/castillo nueva`.
deck-download = 🃏 Este es el mazo { $name }, en CSV y en Excel. Abre cualquiera de los dos, escribe las cartas de tu caja, guárdalo y súbelo en la opción `archivo` de `/castillo mazo`.
deck-list-title = 🃏 Mazos del servidor
deck-is-default = (predeterminado)
deck-is-damaged = (⚠️ dañado: súbelo otra vez o bórralo)
deck-list-prompt = 👉 Elige uno en la opción `mazo` de `/castillo nueva`. Mazos subidos: { $count } de { $limit }.
deck-which = Dime cuál en la opción `nombre`.
deck-no-file = Adjunta la hoja en la opción `archivo`. Para tener una de muestra, usa `/castillo mazo` sin más.
deck-unreadable = No he podido descargar el archivo de Discord. Prueba a subirlo otra vez.
deck-deleted = 🗑️ El mazo { $name } se ha borrado; aquí tienes una copia por si acaso. Las partidas que lo usan siguen con él.
deck-deleted-damaged = 🗑️ El mazo { $name } se ha borrado. Estaba dañado, así que no hay copia.
deck-make-default = Usarlo siempre
deck-default = Las partidas nuevas usarán el mazo { $name }.
deck-saved-title = ✅ Mazo guardado
deck-saved = 👉 Comprueba que lo he leído bien, y elige { $name } en la opción `mazo` de `/castillo nueva`.
deck-saved-default = 👉 Comprueba que lo he leído bien. Las partidas nuevas usan { $name }, que es el predeterminado.
deck-renamed = El mazo que viene con el bot no cambia, así que el tuyo se llama { $name }.
deck-replace-ask = Ya hay un mazo llamado { $name }. ¿Lo sustituyo por el que has subido? Las partidas en marcha siguen con el suyo. Para tener los dos, súbelo con otro `nombre`.
deck-replace-files = Aquí van el de antes, por si quieres guardarlo, y el nuevo.
deck-replace-damaged = El de antes está dañado, así que aquí va solo el nuevo.
deck-replace = Sustituir
deck-replaced = El de antes sigue adjunto aquí, por si lo echas de menos.
deck-changed-meanwhile = ⚠️ Alguien ha cambiado ese mazo desde que te pregunté, así que no lo he tocado.
deck-refused = ❌ No he guardado el mazo. Corrige esto y vuelve a subirlo:
deck-row = fila { $row }
deck-column = columna { $column }
deck-did-you-mean = ¿Querías decir «{ $word }»?

## Why a deck file was refused

deck-error-not-csv = Esto no es una hoja de cálculo. Guarda el mazo como .xlsx, .xls, .ods o CSV.
deck-error-picture = Esto es una foto o una imagen, y de ahí no puedo leer las cartas. Escríbelas en la hoja que te da `/castillo mazo` y sube esa.
deck-error-pdf = Esto es un PDF, no una hoja de cálculo. Sube la hoja de la que salió, o escribe las cartas en la que te da `/castillo mazo`.
deck-error-document = Esto es un documento de texto, como los de Word, no una hoja de cálculo. Copia su tabla a una hoja de cálculo y guárdala como .xlsx.
deck-error-web-page = Esto es una página web (HTML), se llame como se llame. Ábrela con tu hoja de cálculo y usa «Guardar como» para convertirla en un libro .xlsx.
deck-error-xml = Esto es un archivo XML, como las hojas XML de Excel 2003, se llame como se llame. Ábrelo y usa «Guardar como» para convertirlo en un libro .xlsx.
deck-error-xlsb = Esto es un libro binario de Excel (.xlsb). Ábrelo y usa «Guardar como» para convertirlo en un libro .xlsx.
deck-error-apple-file = Esto es un archivo de Numbers, Pages o Keynote, de Apple. En Numbers, exporta el mazo a Excel (.xlsx).
deck-error-bad-text = El texto del archivo está cortado o mezcla dos codificaciones. Vuelve a guardarlo como .xlsx o «CSV UTF-8».
deck-error-bad-workbook = No puedo abrir el archivo: tiene contraseña, está dañado o no es una hoja de cálculo. Vuelve a guardarlo, sin contraseña, como .xlsx, .xls, .ods o CSV.
deck-error-several-sheets = Hay más de una hoja con cabecera de mazo: «{ $name }» y «{ $value }». Pon todas las cartas en una, y borra u oculta las demás.
deck-error-unpacks-too-big = Descomprimido, el archivo pasa de { $max } MiB. Copia el mazo a un archivo nuevo, sin imágenes.
deck-error-too-many-sheets = El archivo tiene más de { $max } hojas. Copia la del mazo a un archivo nuevo.
deck-error-too-many-cells = Las hojas abarcan más de { $max } celdas. Puede que haya algo escrito muy lejos del mazo: copia solo el mazo a un archivo nuevo.
deck-error-too-much-text = Las hojas tienen más de { $max } caracteres. Copia solo el mazo a un archivo nuevo.
deck-error-too-heavy = No he podido abrir el archivo en un segundo y con { $max } MiB de memoria: está dañado o abarca mucho más de { $cells } celdas. Copia solo el mazo a un archivo nuevo.
deck-error-too-big = El archivo es demasiado grande: admito hasta { $workbook } MiB en .xlsx, .xls y .ods, y { $csv } KiB en CSV. Copia solo el mazo a un archivo nuevo.
deck-error-empty-file = El archivo está vacío.
deck-error-no-header = Falta la fila de cabecera. Debe nombrar las columnas carta, copias, puntos, color, objetos, prohibido y emoji, cada una en su celda.
deck-error-repeated-column = Esta columna aparece más de una vez en la cabecera.
deck-error-unknown-column = «{ $value }» no es una columna del mazo.
deck-error-missing-column = Falta esta columna en la cabecera.
deck-error-extra-cells = «{ $value }» queda más allá de la última columna. Si una celda lleva comas o puntos y comas, ponla entre comillas.
deck-error-cell-too-long = Esta celda tiene más de { $max } caracteres. ¿Falta cerrar unas comillas?
deck-error-failed-formula = Esta celda muestra un error, como #¡REF! o #N/D. Corrige su fórmula o escribe el valor.
deck-error-unsaved-formula = Esta celda tiene una fórmula cuyo resultado no se guardó. Abre el archivo con tu hoja de cálculo y vuelve a guardarlo, o escribe el valor.
deck-error-merged-header = Este título está combinado sobre varias columnas, y hay más de una rellena. Separa las celdas y pon el texto de cada carta en una sola.
deck-error-merged-across = Esta celda está combinada con la de otra columna, y no sé de cuál de las dos es el texto. Sepáralas.
deck-error-garbled = He leído «{ $value }», y puede que no sea lo que escribiste: este tipo de CSV puede cambiar acentos y signos. Guarda el mazo como libro de Excel (.xlsx) y sube ese.
deck-error-empty-cell = Esta celda no puede quedar vacía.
deck-error-unprintable = El texto lleva un carácter que no se puede mostrar. Vuelve a escribirlo.
deck-error-too-long = El texto tiene { $length } caracteres y el máximo es { $max }.
deck-error-only-accents = Sin los acentos no queda nada del texto. Añade alguna letra.
deck-error-bad-number = «{ $value }» no es un número entero entre 0 y { $max }.
deck-error-unknown-card = «{ $value }» no es ninguno de los ocho objetos, y para ser un monstruo le faltan los puntos, el color y los objetos.
deck-error-repeated-card = «{ $value }» ya está en la fila { $first }. Las mayúsculas y los acentos no distinguen una carta de otra.
deck-error-not-for-objects = En la fila de un objeto esta celda va vacía, pero pone «{ $value }».
deck-error-monster-copies = De cada monstruo hay una sola carta, así que deja esta celda vacía.
deck-error-unknown-need = «{ $value }» no es un objeto. Escribe amuleto, libro, linterna, cadena o poción; por ejemplo, «2 libros y 1 poción».
deck-error-unclear-count = En «{ $value }» no queda claro cuántos hay de cada objeto. Pon cada número delante del suyo: «2 libros y 1 poción».
deck-error-special-need = «{ $value }» es una carta especial y ningún monstruo puede pedirla. Escribe amuleto, libro, linterna, cadena o poción.
deck-error-need-count = Un monstruo pide entre { $min } y { $max } objetos, y este { $count ->
        [0] no pide ninguno
        [one] solo pide uno
       *[other] pide { $count }
    }.
deck-error-unknown-ban = No entiendo «{ $value }» como prohibición. Escribe «prohibido candado», «prohibido llave», las dos cosas o nada.
deck-error-bad-emoji = «{ $value }» no es un único emoji. Pega uno, como 👻, o deja la celda vacía.
deck-error-new-emoji = Ese emoji es tan nuevo que puede que Discord no lo conozca. Elige otro.
deck-error-monster-count = Un mazo lleva entre { $min } y { $max } monstruos, y aquí { $count ->
        [0] no hay ninguno
        [one] solo hay uno
       *[other] hay { $count }
    }.
deck-error-object-count = Un mazo lleva entre { $min } y { $max } cartas de objeto en total, y este tiene { $count }.
deck-error-too-few-without-keys = Sin las llaves, el mazo se queda en { $count ->
        [one] una carta
       *[other] { $count } cartas
    } de objeto, y hacen falta { $min } para que cuatro jugadores llenen la mano y puedan robar.
deck-error-unpayable = Nadie podría atrapar a «{ $name }» en Observador ni en Veloz: faltan copias de { $object } en el mazo y ninguna carta especial puede suplirlas.
deck-error-out-of-reach = Nadie podría atrapar a «{ $name }» en Memorión: faltan copias de { $object } en el mazo, incluso contando las mochilas.
deck-error-too-rare = En Memorión, menos de uno de cada { $grids } tableros tendría lo que pide «{ $name }». Añade mochilas o copias de sus objetos.

## Leaving and stopping

left-game = Has dejado la partida. El ordenador la acaba en tu sitio.
left-table = Has dejado la mesa.
left-tournament = Has dejado la mesa y el torneo. Puedes volver a unirte antes de la última ronda.
exit-leave = ¿Dejar la partida? No podrás volver a ella.
    .yes = Sí, dejarla
exit-stop = ¿Terminar la partida para todos? No se podrá reanudar.
    .yes = Sí, terminar
exit-win = Tus rivales se han ido. ¿Terminar la partida y quedar en primer lugar?
    .yes = Sí, terminar y ganar
leave-tournament = 🏆 También sales del torneo, y esta mesa no te dará puntos.
stop-tournament = 🏆 En el torneo valdrán los puntos que hay ahora.
stakes-loss = Contará como derrota: quedarás por detrás de quien sigue jugando.
stakes-scores = Contará como está ahora; quien ya se fue queda detrás.
stakes-capped = No contará para la clasificación: entre las mismas personas cuentan { $games } partidas al día.
stakes-moderated = No contará para la clasificación, porque la decide quien modera u organiza.
stakes-win = Contará como victoria en la clasificación.
stakes-win_unrated = Contará como victoria en tus estadísticas, pero no en la clasificación.
stakes-win_too_soon = Aún no contará como victoria. Para eso, sigue jugando hasta que hayan caído { $catches } monstruos.
stakes-none = Acaba demasiado pronto, así que no contará para la clasificación.
tables-yours = { $count ->
        [one] Tu partida está en otro sitio. Pulsa para ir a su mesa.
       *[other] Estás en { $count } partidas. Pulsa una para ir a su mesa.
    }
tables-hand = 👉 ¿Qué mano quieres ver?
tables-which = { $count ->
        [one] Ese comando se usa en el canal de la partida. Pulsa para ir allí.
       *[other] Estás en { $count } partidas. Ve a la que quieras y usa allí el comando.
    }

## What Discord refuses

obstacle-private_thread = ⚠️ Este hilo es privado y no estoy dentro. Mencióname en él para que la mesa no se quede atrás.
obstacle-locked_thread = ⚠️ El hilo está bloqueado y no puedo escribir en él. Pide a quien modere que lo desbloquee.
obstacle-automod = ⚠️ El AutoMod del servidor bloquea mis mensajes, quizá por un nombre. Pide a quien modere que lo revise.
obstacle-refused = ⚠️ Discord está rechazando mis mensajes aquí, y la mesa puede quedarse atrás. La partida está a salvo: prueba `/castillo mesa`, o pide a quien administre el servidor que revise mis permisos.
obstacle-uploads_limited = -# Discord ha limitado la subida de archivos en este servidor, así que jugamos sin imágenes.
uploads-refused = ⚠️ Discord ha limitado la subida de archivos en este servidor, así que falta el adjunto.
dms-too-fast = 📪 No puedo abrir más mensajes directos: juega aquí.
dms-refused = 📪 Discord rechaza mis mensajes directos: juega aquí.
no-just-appeared = Ese monstruo acaba de salir: espera un instante. No pierdes nada.
no-just-moved = La mesa acaba de bajar: sin castigo.
no-not-alone = Solo puedes meter prisa al ordenador si no juega nadie más.

## Preferences

command-preferencias = preferencias
    .about = Tu idioma y tu hora, los mensajes directos, y el modo en palabras para lectores de pantalla
option-zona = zona
    .about = Tu zona horaria: escribe tu ciudad o tu país
    .ajustes = La zona horaria del servidor: escribe una ciudad o un país
prefer-title = **Tus preferencias**
prefer-language = Idioma: **{ $name }**.
prefer-auto = El de mi Discord
prefer-menu = Elige tu idioma
prefer-dm = Tu mano: **por mensaje directo**, y también en el canal.
    .do = Recibir mi mano por mensaje directo
prefer-channel = Tu mano: **solo en el canal**, sin mensajes directos.
    .do = No recibir mensajes directos
prefer-pictures = Las cartas: **con imágenes y emojis**.
    .do = Volver a las imágenes y los emojis
prefer-words = Las cartas: **en palabras**. Tu mano cuenta toda la partida, y tienes el triple de tiempo.
    .do = Usar palabras (lector de pantalla)
prefer-zone = Tu hora: **{ $zone }**.
    .lent = Tu hora: **{ $zone }**, mientras no elijas otra.
    .menu = Elige tu ciudad
    .auto = La del servidor
prefer-reminded = Tu racha: **te aviso** a las { $hour }:00 si se va a acabar.
prefer-unreminded = Tu racha: **sin aviso**.
prefer-note = Valen en todos los servidores y en tus partidas en curso. Si falta tu ciudad, escríbela en la opción `zona`.
seat-menu = Mi sitio
seat-leave = Salir de la partida
seat-stop = Terminar para todos
seat-not-opener = Las opciones de la mesa las cambia quien la abrió.

## Gathering

command-partidas = partidas
    .about = Tus partidas abiertas, y en cuáles te toca
option-ritmo = ritmo
    .about = Cuánto tiempo hay para cada turno. Por defecto, rápida
option-invitar = invitar
    .about = Avisa a alguien y guárdale el sitio
option-invitar2 = invitar2
    .about = Otra persona a la que avisar
option-invitar3 = invitar3
    .about = Y otra más
option-rol = rol
    .about = Un rol al que avisar cuando se abre una mesa o un torneo
option-canal = canal
    .about = El canal del castillo: ahí pongo el panel, y cada mañana la tabla de ayer
option-sin_canal = sin_canal
    .about = Quita el panel, y deja de publicar por mi cuenta
option-sin_rol = sin_rol
    .about = Deja de avisar a ningún rol
choice-rapida = rapida
choice-tranquila = tranquila
choice-dias = dias
rhythm-rapida = Rápida
    .about = Todo el mundo mira la mesa a la vez
rhythm-tranquila = Tranquila
    .short = 10 minutos por turno
    .about = 10 minutos por turno, y aviso cuando te toca
rhythm-dias = Por días
    .short = Un día por turno
    .about = 24 horas por turno, y aviso cuando te toca
no-not-in-a-race = Una carrera solo puede ser rápida: todo el mundo tiene que estar mirando a la vez.
no-not-by-days = Este modo no se puede jugar por días, porque nadie recordaría las cartas de ayer. Elige `tranquila`, o el modo `observador`.
no-kept = Los sitios libres están guardados para quienes tienen invitación. Si no vienen, se liberan solos.
no-invited-bot = No se puede invitar a un bot. Para jugar contra mí, pulsa **{ BOARD("lobby-add-computer") }** en la mesa.
no-everyone = No aviso a todo el servidor. Elige un rol al que la gente pueda apuntarse.
lobby-options = Opciones
lobby-kept = tiene el sitio guardado
lobby-role = 📣 { $role }: hay sitio en esta mesa.
lobby-called = 🔔 { $who }: aquí hay mesa. Para sentarte, pulsa **{ BOARD("lobby-join") }**.
lobby-next-starts = 🔁 Es la revancha: empieza { $who }.
lobby-prompt-invited = 👉 { $count ->
        [one] Falta que { $who } pulse **{ BOARD("lobby-join") }**.
       *[other] Falta que { $who } pulsen **{ BOARD("lobby-join") }**.
    }
lobby-starts = Empieza sola { $when }
lobby-start-question = { $count ->
        [one] { $who } aún tiene el sitio guardado.
       *[other] { $who } aún tienen el sitio guardado.
    } ¿Empezar sin esperar más?
lobby-start-anyway = Sí, empezar ya
options-title = ⚙️ Opciones de la mesa
options-usual = La partida de siempre.
options-prompt = 👉 Lo que cambies se ve enseguida en la mesa.
options-variants = Cambiar una regla…
options-rhythm = El ritmo
options-deck = El mazo
options-remove = Quitar a alguien…
options-uninvite = Retirar la invitación a { $name }
    .unnamed = Retirar la invitación n.º { $place }
options-simplest = La partida más sencilla
switch-abilities = Jugar con personajes y habilidades
    .off = Jugar sin personajes ni habilidades
switch-keys = Jugar con llaves
    .off = Jugar sin llaves
switch-points = Contar puntos y colores
    .off = Contar un punto por monstruo
switch-friendly = Hacerla amistosa, con pistas
    .off = Que cuente para la clasificación
opening = 🏰 De acuerdo, voy a abrir tu mesa.
open-in-thread = Abrir la mía en un hilo
channel-taken-thread = Ya hay [una partida en este canal](<{ $link }>). Bájala con `/castillo mesa`, o abre la tuya en un hilo.
with-guests = -# Avisaré a { $guests }.
thread-name = { $mode } de { $who }
thread-notice = 🧵 { $who } abre otra mesa de { $mode }. Para jugar, entra en el hilo.
thread-notice-days = 🧵 { $who } abre una partida de { $mode } por días. Para jugar, entra en el hilo.
thread-forbidden = No puedo abrir un hilo aquí: necesito los permisos «Crear hilos públicos» y «Enviar mensajes en hilos».
thread-too-many = Este servidor ya tiene todos los hilos que Discord permite.
thread-none-here = En este canal no puede haber hilos.
thread-limited = Discord no me deja abrir más hilos en este canal durante unos minutos.
thread-failed = Discord no me ha dejado abrir un hilo.
thread-here-instead = Por eso la partida se juega en el canal.
ended-moved = 🧵 La mesa sigue en un hilo, más abajo.
hand-between-turns = 💤 Te escribiré cuando te toque. Mientras tanto, este mensaje no sigue la partida.
games-title = 🏰 Tus partidas
games-yours = **te toca**
games-invited = **tienes una invitación**
games-daily = Castillo del día ({ $mode })
games-go = ir
games-lobby = sin empezar
games-playing = en juego
games-paused = en pausa
listed-sign_up = inscripción
listed-check_in = **a punto de empezar**
listed-round = acaba la ronda { $round }
listed-break = empieza la ronda { $round }
games-note = El plazo es el del turno, el de la invitación o el del cierre de una mesa parada.
games-none = No estás en ninguna partida. Abre una con `/castillo nueva`.
games-none-here = No estás en ninguna partida de este servidor. Abre una con `/castillo nueva`.
settings-role = 📣 Aviso a { $role } de los torneos, y de las mesas nuevas como mucho cada 15 minutos.
settings-no-role = 📣 No aviso a ningún rol de las mesas ni de los torneos.
settings-muted = ⚠️ Ese rol no se puede mencionar, así que no le sonará el aviso. Permítelo en los ajustes del rol.

## Joining a server

greeting = 🏰 ¡Hola! Traigo **El Castillo del Terror**. Pulsa `/castillo inicio` para jugar con amigos o contra el ordenador. Quien gestione el servidor puede darme este canal: pondré un panel y, cada mañana, la tabla de ayer.
home-offer = Usar este canal

## castillo doctor --channel

doctor-ask = 🩺 Esto es una prueba del bot. Mira si los mensajes de arriba se ven bien y pulsa el botón: después se borrarán.
doctor-button = Comprobar
doctor-answered = 🩺 Recibido. Comprobando…
doctor-edited = 🩺 Prueba terminada.

## Seasons

option-periodo = periodo
    .about = Este mes, desde siempre o los campeones de cada mes. Por defecto, desde siempre
choice-mes = mes
choice-siempre = siempre
choice-campeones = campeones
period-mes = Este mes
period-siempre = Siempre
period-campeones = Campeones
# A CLDR date pattern.
month-pattern = MMMM 'de' y
ranking-of-month = 🏆 Clasificación de { $month }
ranking-final = 🏆 Clasificación final de { $month }
    .prompt = 👉 Elige otro mes, o mira cómo va este.
ranking-past-months = Ver cómo acabó un mes
ranking-month-about = 👉 Sumas 2 por cada persona a la que ganas y 1 por cada empate. Entre las mismas personas cuentan { $games } partidas al día.
ranking-champions = 👑 Campeones de cada mes
ranking-champions-about = 👉 Acaba un mes en cabeza y tu nombre se queda aquí.
ranking-all-modes = Todos los modos
ranking-publish = Publicar
stats-trophies = { $count ->
        [one] 🏆 Un torneo ganado, el { $date }
       *[other] 🏆 { $count } torneos ganados; el último, el { $date }
    }
stats-leagues = { $count ->
        [one] 👑 Una liga ganada, el { $date }
       *[other] 👑 { $count } ligas ganadas; la última, el { $date }
    }

## Tournaments

command-torneo = torneo
    .about = Organiza un torneo de varias rondas, o una liga semanal, para 4 a 64 personas
command-mover = mover
    .about = Cambia la hora de un torneo de este canal
option-torneo = torneo
    .about = Cuál, si en este canal hay varios
option-todas = todas
    .about = En una liga, mueve también las jornadas siguientes
option-repetir = repetir
    .about = Lo repite cada semana, como una liga de tantas semanas (de 2 a 26)
option-rondas = rondas
    .about = Cuántas rondas, de 1 a 7. Por defecto, 3
option-inicio = inicio
    .about = Cuándo: en 30 min, 21:30, el viernes a las 9 de la noche… Por defecto, ahora
    .mover = La nueva hora: en 30 min, 21:30, el viernes a las 9 de la noche…
moment-pattern = EEEE d MMM, HH:mm
weekly-pattern = EEEE 'a las' HH:mm
start-now = Ahora
start-hint = ⚠️ Aún no lo entiendo. Prueba: en 30 min, 21:30, viernes 21:00
start-hint-time = ⚠️ Falta la hora
start-hint-reach = ⚠️ Ya ha pasado, o faltan más de { $limit } días
start-question = { $count ->
        [one] 🕰️ «{ $typed }» se puede leer de más de una forma, y solo esta cae dentro de plazo. ¿Es la que quieres?
       *[other] 🕰️ «{ $typed }» se puede leer de más de una forma. ¿Cuándo empieza?
    }
option-minutos = minutos
    .about = Lo que puede durar una ronda, de 5 a 120. Por defecto, 20
permission-create_public_threads = «Crear hilos públicos»

tournament-title = Torneo de { $mode }
tournament-plan = { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    } de hasta { $minutes } min
tournament-starts = 🕰️ Empieza el { $date } ({ $countdown }).
    .soon = 🕰️ Empieza a las { $time } ({ $countdown }).
tournament-starts-when-ready = 🕰️ Empieza cuando quien organiza pulse **{ lobby-start }**. Si no, se cierra { $countdown }.
tournament-starts-when-enough = 🕰️ Ya es la hora, pero falta gente: empieza en cuanto haya { $fewest }. Si no, se cierra { $countdown }.
tournament-confirmed = **Ya están aquí: { $count }** (hacen falta { $fewest })
tournament-unconfirmed = ⏰ Falta que confirmen: { $mentions }
tournament-moved = 📅 Ha cambiado la hora: { $mentions }
tournament-role = 📣 { $role }: la inscripción está abierta.
tournament-confirm = ¡Aquí estoy!
tournament-prompt-confirm = 👉 Pulsa **{ tournament-confirm }** para tener mesa, te hayas apuntado o no.
tournament-entered = **Participantes: { $count }** (de { $fewest } a { $most })
tournament-scoring = Puntos por puesto: 12-8-4-0 en mesa de cuatro, 12-6-0 de tres y 12-0 de dos; un empate los reparte. Desempatan no haber faltado, las victorias, la media de tus rivales y lo cazado, por ese orden. Quien falta no puntúa y sale del torneo.
tournament-prompt-join = 👉 Pulsa **{ lobby-join }** y te avisaré cuando tengas mesa.
    .later = 👉 Pulsa **{ lobby-join }** y te avisaré { $minutes } min antes para que confirmes.
tournament-round = **Ronda { $round } de { $rounds }** · acaba { $countdown } como tarde
tournament-break = ☕ La **ronda { $round } de { $rounds }** empieza { $countdown }.
tournament-prompt-round = 👉 Pulsa **{ tournament-my-table }** para jugar, o cualquier mesa para mirar.
tournament-my-table = Mi mesa
tournament-prompt-break = 👉 Es el momento de unirse o de salir.
tournament-table = Mesa { $table }
tournament-more = …y { $count } más en 📊
tournament-obstacle-crowded = ⚠️ El servidor no admite más hilos, así que faltan mesas por abrir. Se abrirán al acabar otra, o si alguien archiva un hilo.
tournament-obstacle-limited = ⚠️ Discord no me deja abrir más hilos durante unos minutos, así que faltan mesas por abrir. Se abrirán entonces, o cuando acabe otra.
tournament-table-here = -# La mesa { $table } juega en este canal, porque no he podido abrirle un hilo.
tournament-obstacle-refused = ⚠️ Faltan mesas por abrir: necesito { permission-create_public_threads } y { permission-send_messages_in_threads } en este canal.
tournament-obstacle-no_room = ⚠️ Faltan mesas por abrir porque ya hay demasiadas abiertas. Se abrirán al acabar otra.
tournament-thread = Ronda { $round } · Mesa { $table }
tournament-call = La ronda dura { $minutes } min como mucho; después valen los puntos que haya.
tournament-call-share = Cada cual tiene una parte igual de ese tiempo. Si gastas la tuya, juego yo por ti.
tournament-back = Ver el torneo
tournament-table-over = 👉 Los puntos y lo que viene ahora están en el torneo. Pulsa **{ tournament-back }**.
tournament-earned = 🏆 Puntos del torneo: { $points }
tournament-absent = { $count ->
        [one] 🚪 { $who } sale del torneo por faltar.
       *[other] 🚪 { $who } salen del torneo por faltar.
    }
tournament-next-round = 👉 La ronda { $round } de { $rounds } llega cuando acaben todas las mesas. Avisaré.
tournament-next-none = 👉 Era la última ronda. Avisaré del resultado cuando acaben todas las mesas.
tournament-dropped = 🚪 { $mention }, no estabas en tu mesa, así que te he sacado del torneo. Conservas tus puntos: pulsa **{ tournament-return }** antes de la última ronda.
tournament-return = Volver al torneo
tournament-removed = 🚪 { $mention }, quien organiza te ha quitado del torneo.
tournament-won = { $count ->
        [one] 🏆 ¡{ $who } gana el torneo!
       *[other] 🏆 ¡Empate! Ganan el torneo { $who }.
    }
tournament-no-winner = El torneo acaba sin que nadie haya cazado nada.
tournament-details = Clasificación completa
tournament-cancelled = 🛑 El torneo se ha cancelado.
tournament-expired = 💤 El torneo se ha cerrado porque no llegó a empezar.

tournament-opened = Abro la inscripción. Si tú también juegas, pulsa **{ lobby-join }**. En ⚙️ tienes tus opciones.
    .for = 🕰️ Empieza el { $when }. Si no era esa hora, usa `/castillo mover`.
tournament-taken = En este canal ya hay un torneo para ese momento. Elige otra hora, o usa otro canal.
tournament-joined = Estás dentro. Te mencionaré en el hilo de tu mesa cuando empiece.
    .later = Estás dentro. Te avisaré { $minutes } min antes: confirma entonces para tener mesa.
tournament-joined-late = Estás dentro. Te mencionaré en el hilo de tu mesa en la próxima ronda.
tournament-left = Has salido: no te sentaré en más rondas. Si cambias de idea, pulsa **{ BOARD("lobby-join") }**.
tournament-own-table = Tu mesa es { $name }.
tournament-own-table-unopened = Tu mesa es { $name }, que aún no se ha abierto. Te mencionaré en ella.
tournament-own-table-over = Tu mesa, { $name }, ya ha acabado.
tournament-leave-question = ¿Salir del torneo? Conservas tus puntos, y puedes volver a unirte antes de la última ronda.
tournament-leave-seated = Tu mesa de esta ronda sigue: para dejarla también, usa `/castillo salir` en ella.
tournament-leave-yes = Sí, salir
tournament-standings = 📊 Clasificación del torneo
tournament-columns = Puntos · victorias / media de los rivales / lo cazado
tournament-organiser = ⚙️ ¿Qué quieres hacer? Te preguntaré antes.
    .move = Para una hora que no esté en la lista, usa `/castillo mover`.
tournament-remove = Quitar a alguien
tournament-remove-question = ¿Quitar a { $who } del torneo? Dejará su mesa y la clasificación, y no podrá volver.
tournament-remove-yes = Sí, quitar
tournament-cut = Terminar la ronda
tournament-cut-question = ¿Terminar ya la ronda { $round }? En cada mesa valdrán los puntos que hay ahora, y las partidas sin acabar no contarán para la clasificación del servidor.
tournament-cut-yes = Sí, terminarla
tournament-cancel = Cancelar el torneo
tournament-cancel-question = ¿Cancelar el torneo? Se cerrarán sus mesas y no habrá trofeo.
tournament-cancel-yes = Sí, cancelarlo
tournament-move = Cambiar la hora
tournament-move-question = ¿Mover el torneo al { $date }? Avisaré a quien se haya apuntado.
tournament-move-yes = Sí, moverlo
tournament-move-done = Hecho: empieza el { $date }.
league-title = Liga de { $mode }
league-week = 👑 Jornada { $week } de { $weeks } · cada { $when } ({ $city })
league-scoring = En cada mesa se reparten de 12 a 0 puntos por puesto, y las jornadas se suman. Se descarta tu peor jornada de cada cuatro, así que faltar un día no te deja fuera.
league-joined = Es una liga: te avisaré cada semana, hasta que pulses **{ BOARD("lobby-leave") }**.
league-button = Liga
league-so-far = **Así va la liga**
league-next = 📅 La próxima jornada es el { $date }.
league-missed = no jugó
league-columns = Total · puntos de cada jornada. { $evenings ->
        [one] Va 1 jornada
       *[other] Van { $evenings } jornadas
    }{ $dropped ->
        [0] {"."} A partir de la cuarta se descarta la peor de cada cual.
        [one] , y se descarta la peor de cada cual.
       *[other] , y se descartan las { $dropped } peores de cada cual.
    }
league-evening-won = { $count ->
        [one] 🏆 ¡{ $who } gana la jornada { $week }!
       *[other] 🏆 ¡Empate! Ganan la jornada { $week } { $who }.
    }
league-won = { $count ->
        [one] 👑 ¡{ $who } gana la liga!
       *[other] 👑 ¡Empate! Ganan la liga { $who }.
    }
league-no-winner = La liga acaba sin que nadie haya puntuado.
league-skipped = 📅 La jornada { $week } no se juega: quien organiza se la salta.
league-expired = 💤 La jornada { $week } no llegó a empezar, y no cuenta para nadie.
league-stopped = 🛑 La liga se ha terminado antes de tiempo.
league-skip = Saltar esta semana
league-moved = Las demás jornadas no cambian. Para moverlas también, usa la opción `todas` de `/castillo mover`.
    .onwards = Las siguientes jornadas serán ese mismo día de la semana, a la misma hora.
league-skip-question = ¿Saltar esta jornada? No contará para nadie, y la liga acabará en la misma fecha. Avisaré a quien se haya apuntado.
league-skip-yes = Sí, saltarla
league-stop = Terminar la liga
league-stop-question = ¿Terminar ya la liga? Esta jornada no contará, y el trofeo será para quien vaya en cabeza.
league-stop-yes = Sí, terminarla
results-download = Descargar
results-here = 📥 Aquí tienes los resultados, en una hoja de cálculo.
results-file = resultados.xlsx
results-league = Liga
    .columns = Puesto|Nombre|Total
results-week = Jornada { $week }
results-standings = Clasificación
    .columns = Jornada|Puesto|Nombre|Puntos|Faltas|Victorias|Media de rivales|Cazado
results-games = Partidas
    .columns = Jornada|Ronda|Mesa|Nombre|Cazado|Puntos
results-forfeit = falta

no-organisers-only = Para eso necesitas el permiso «Gestionar eventos» o «Gestionar servidor».
no-organisers-end-it = Una mesa de torneo solo la termina quien organiza. Para irte tú, usa `/castillo salir`.
no-text-channel-only = Un torneo abre un hilo por mesa, así que necesita un canal de texto normal. Prueba en uno.
no-start-unread = No entiendo «{ $name }» como momento de empezar. Escribe, por ejemplo: ahora, en 30 min, 21:30, el viernes a las 9 de la noche o 31 de octubre 21:30.
no-start-out-of-reach = Ese momento ya ha pasado, o faltan más de { $limit } días.
no-start-needs-time = Entiendo el día, pero falta la hora. Escribe, por ejemplo: viernes 21:00.
no-start-repeats = Para que se repita cada semana, di cuántas en la opción `repetir` de `/castillo torneo`.
no-start-passed = Elige un momento que aún no haya llegado. Para empezar ya, pulsa **{ BOARD("lobby-start") }** en el torneo.
no-start-after-next = La jornada siguiente es el { $until }. Elige un momento anterior, o salta esta semana en ⚙️.
no-question-lapsed = Esa pregunta ha caducado. Vuelve a usar `/castillo torneo`.
no-nothing-to-move = En este canal no hay ningún torneo por empezar.
no-which-to-move = No sé cuál quieres mover. Elige uno de este canal en la opción `torneo`.
no-tournament-started = Ese torneo ya ha empezado.
no-tournaments-full = Este servidor ya tiene { $limit } torneos abiertos, el máximo. Espera a que acabe alguno, o cancélalo.
no-tournament-full = Ya hay { $limit } participantes, el máximo.
no-tournament-over = Ese torneo ya ha terminado.
no-computers-full = Ya juegan { $limit } máquinas, el máximo.
no-too-few-entrants = Hacen falta { $limit } participantes, y al menos una persona. Espera a que se una alguien o pulsa **{ BOARD("lobby-add-computer") }**.
no-last-round = Ya se juega la última ronda, así que no puede entrar nadie más.
no-entered = Ya estás en el torneo.
no-not-entered = No estás en el torneo.
no-removed = Quien organiza te ha quitado de este torneo.

## Where the bot is no member

no-days-need-bot = Aquí no se puede jugar por días, porque no podría avisarte de tu turno. Elige otro ritmo, o juega en un servidor en el que esté yo.
only-private = Aquí Discord solo te muestra a ti mis respuestas, quizá por el modo lento o por un permiso que te falta. Nadie más vería la mesa, pero puedes jugar contra mí.
needs-bot = Para eso tengo que ser miembro de este servidor, y aquí solo están mis comandos. Quien tenga «Gestionar servidor» puede añadir el bot.
needs-bot-for-days = Para una partida por días tengo que ser miembro de este servidor, y así avisarte de tu turno. Elige otro ritmo, o pide a quien tenga «Gestionar servidor» que añada el bot.
add-bot = Añadir el bot
rematch-deck-gone = El mazo { $name } ya no existe. ¿Otra con { $default }?
play-with-deck = Jugar con «{ $name }»
play-alone = Jugar en privado

## The castle of the day

command-diario = diario
    .about = El castillo del día: el mismo reparto para todo el mundo, y un solo intento
# A CLDR date pattern.
day-pattern = d MMM
daily-title = 🏰 Castillo del día · { $day }
daily-margin = 🎯 Ventaja: **{ $margin }**
daily-par = par { $par }
daily-goal = Un solo intento · par { $par }: la ventaja a batir
daily-par-about = La ventaja son tus puntos menos los del rival. El par es la que sacó el nivel difícil en tu sitio.
daily-over-par = ¡superado!
daily-on-par = ¡igualado!
daily-streak = 🔥 { $days ->
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
daily-best = ⭐ Tu récord: { $margin }
daily-record = ⭐ ¡Nuevo récord!
daily-next = 👉 El siguiente abre { $when }.
daily-waiting = 👉 Ya hay un castillo nuevo esperándote.
daily-dare = 👉 Supéralo con `/castillo diario`.
daily-share = Compartir
daily-play = Jugar el de hoy
    .resume = Seguir el castillo del día
daily-table = Tabla del día
daily-table-about = 👉 Para aparecer, juega o comparte tu `/castillo diario` en este servidor.
post-failed = Discord no me ha dejado publicarlo aquí. Prueba otra vez, o copia esto y pégalo tú:
    .hidden = Aquí Discord solo te muestra a ti mis respuestas. Copia esto y pégalo tú:
no-posted = Ya lo has publicado en este canal.
no-no-hints = Esta partida se juega sin pistas.
no-one-try = Hoy ya has tenido tu intento. Mañana habrá otro castillo.
no-not-till-tomorrow = La repetición estará lista cuando ese día acabe en todo el mundo y nadie siga jugándolo; antes destaparía las cartas a los demás.

## Moderators

command-moderar = moderar
    .about = Para quien modera: saca de una mesa, veta, anula una partida o quita de la clasificación
moderation-title = 🛡️ Moderación
moderation-none = Aún no se ha hecho nada en este servidor.
moderation-prompt = 👉 Para ocuparte de una persona, elígela en la opción `jugador` de `/castillo moderar`. Te preguntaré antes de cada cosa.
moderation-choose = Alguien de esta mesa…
moderation-person-prompt = 👉 ¿Qué quieres hacer? Te preguntaré antes.
moderation-free = puede jugar
moderation-barred = tiene un veto hasta el { $until }
moderation-deeds = Ver lo que se ha hecho
moderation-unseat = Sacar de una mesa…
moderation-unseat-question = ¿Sacar a { $who } de la mesa de { $place }?
moderation-unseat-lobby = No podrá volver a esa mesa.
moderation-unseat-forfeit = Perderá la partida, y la acabaré yo en su sitio.
moderation-unseat-uncounted = La partida no contará para nadie, porque juegas en ella o no queda otra persona.
moderation-unseat-tournament = También sale del torneo, aunque puede volver a unirse.
moderation-unseat-yes = Sí, sacar
moderation-bar = Vetar durante…
moderation-bar-question = ¿Vetar a { $who } durante { $span }? No podrá jugar en este servidor, sale de sus torneos y pierde las partidas que esté jugando aquí. Si juegas en alguna de ellas, esa no contará.
moderation-bar-yes = Sí, vetar
moderation-lift = Levantar el veto
moderation-lift-question = ¿Levantar el veto a { $who }? Podrá volver a jugar aquí.
moderation-lift-yes = Sí, levantarlo
moderation-void = Anular una partida…
moderation-void-question = ¿Anular la partida de { $mode } de { $who }? Se deshace lo que cambió en la clasificación, el mes y las estadísticas. No tiene vuelta atrás.
moderation-void-tournament = 🏆 También se retiran los puntos que dio en su torneo, y eso puede cambiar quién lo gana.
moderation-void-yes = Sí, anularla
moderation-unrank = Quitar de la clasificación
moderation-unrank-question = ¿Quitar a { $who } de las clasificaciones de este servidor? Pierde su puntuación, sus puntos de cada mes y los meses que ganó; si vuelve a jugar, empieza de cero. No tiene vuelta atrás.
moderation-unrank-yes = Sí, quitar
span-hours = { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
span-days = { $count ->
        [one] 1 día
       *[other] { $count } días
    }
deed-unseat = { $moderator } sacó a { $who } de la mesa de { $place }
deed-bar = { $moderator } vetó a { $who } hasta el { $until }
deed-lift = { $moderator } levantó el veto a { $who }
deed-void = { $moderator } anuló una partida de { $place }
deed-unrank = { $moderator } quitó a { $who } de la clasificación
deed-stop = { $moderator } terminó una partida de { $place }
no-moderators-only = Para eso necesitas el permiso «Gestionar mensajes» o «Aislar temporalmente a miembros».
no-barred = Quien modera te ha vetado de las partidas de este servidor hasta el { $until }.
no-not-barred = Esa persona no tiene ningún veto.
no-not-at-table = Esa persona ya no está en esa mesa.
no-nothing-to-void = Esa partida no cuenta, así que no hay nada que anular.

## The front door

door-title = 🏰 El Castillo del Terror
door-pitch = Caza monstruos con tus amigos o contra mí, en partidas de pocos minutos.
door-prompt = 👉 Pulsa **{ door-play }** para empezar una partida.
    .lobbies = 👉 Pulsa **{ door-tables }** para unirte, o **{ door-play }** para empezar otra partida.
    .wishes = 👉 Pulsa **{ wish-offer }** para jugar con quien espera, o **{ door-play }** para elegir partida.
door-play = Jugar
door-daily = Diario
    .waiting = 🏰 El castillo de hoy te espera
    .unfinished = 🏰 Tienes un castillo del día a medias
    .played = ✅ Ya has jugado el castillo de hoy
door-tables = Mesas
door-learn = Aprender
door-mine = Mi inicio
door-more-tables = …y { $count } más en `/castillo partidas`
door-lobbies = { $count ->
        [one] 1 mesa busca gente
       *[other] { $count } mesas buscan gente
    }
door-games = { $count ->
        [one] 1 partida en juego
       *[other] { $count } partidas en juego
    }
door-modes = 🎲 ¿A qué jugamos?
    .prompt = 👉 Elige un modo. Aprenderás jugando.
door-solo = Contra el ordenador
    .about = 🤖 Contra mí empiezas ya, y solo lo ves tú.
door-host = Abrir mesa para otros
    .about = 👥 Una mesa se abre aquí, para quien quiera unirse.
door-rivals = 👉 ¿Con quién juegas?
agenda-title = 👥 Mesas del servidor
agenda-lobbies = **Buscan gente**
agenda-events = **Torneos y ligas**
agenda-games = **En juego**
agenda-seats = { $count ->
        [one] 1 sitio
       *[other] { $count } sitios
    }
agenda-join = unirme
agenda-watch = mirar
agenda-signing-up = inscripción abierta
agenda-under-way = en juego
agenda-empty = Ahora mismo no hay ninguna mesa ni torneo.
agenda-prompt = 👉 Pulsa un enlace para ir a su mesa.
    .no-lobby = 👉 Abre una mesa con **{ door-play }**, o pulsa **{ wish-offer }** y te llamo cuando haya una.
wish-offer = Avísame
wish-stop = Ya no me avises
wish-title = 🔔 ¿Te apetece jugar?
wish-about = Te menciono una sola vez, cuando se abra una mesa o alguien más quiera lo mismo.
wish-prompt = 👉 Dime cuándo.
wish-span-hour = En la próxima hora
wish-span-evening = En las próximas 3 horas
wish-span-days = Una partida por días
wish-count = { $count ->
        [one] 1 persona quiere jugar ya
       *[other] { $count } personas quieren jugar ya
    }
    .days = { $count ->
        [one] 1 persona quiere jugar por días
       *[other] { $count } personas quieren jugar por días
    }
wish-status = 🔔 Te avisaré cuando haya mesa. Dejo de buscar { $until }.
    .days = 🔔 Te avisaré cuando haya mesa por días. Dejo de buscar { $until }.
wish-lobby-open = 👉 Ya hay una mesa que busca gente.
wish-matched = 🔔 Hay alguien más que quiere jugar: abro una mesa y le aviso.
wish-after-lobby = 👉 Pulsa **{ wish-offer }** y te llamo cuando alguien más quiera jugar.

## What the bot says first

morning-title = 🌅 El castillo de ayer · { $day }
morning-streak = 🔥 { $days ->
        [one] 1 día
       *[other] { $days } días
    }
morning-more = { $count } más en la tabla
morning-prompt = 👉 El de hoy ya está abierto: un solo intento.
month-title = 👑 Así acabó { $month }
month-champion = { $count ->
        [one] { $mode }: gana { $who }
       *[other] { $mode }: ganan { $who }
    }
month-ranking = Ver entera
month-prompt = 👉 Empieza otro mes, y todo el mundo parte de cero.
streak-reminder = 🔥 Tu racha de { $days ->
        [one] 1 día
       *[other] { $days } días
    } se acaba { $when }, si no terminas el castillo de hoy.
streak-reminder-offer = Recordarme la racha
streak-reminder-stop = No recordarme la racha
streak-reminder-on = De acuerdo. Si tu racha se va a acabar, te mandaré un mensaje directo a las { $hour }:00. Tu zona horaria se elige en `/castillo preferencias`.
streak-reminder-off = De acuerdo, no te la recordaré más. Si cambias de idea, usa `/castillo preferencias`.

## The coach

command-aprender = aprender
    .about = Lecciones de dos minutos, problemas y la revisión de tus partidas
lobby-learn = Aprender
lobby-learning = 🎓 en la lección
percent = { $value } %
learn-lessons = **Lecciones:** una partida corta y guiada, de un par de minutos.
learn-problems = { $count ->
        [0] **Problemas:** { $total } posiciones en las que una jugada es la mejor.
       *[other] **Problemas:** llevas { $count } de { $total }; a la primera, { $solved }.
    }
learn-reviews = **Revisión:** dónde se decidió una partida tuya.
learn-prompt = 👉 ¿Primera vez? Empieza por **{ $name }**.
    .onward = 👉 Sigue con **{ $name }**.
lesson-observador = Observador
    .learnt = Ya sabes jugar: recibe un objeto, y atrapa o descarta. La partida de verdad tiene 15 monstruos, personajes y cartas especiales, que tienen su propia lección.
lesson-veloz = Veloz
    .learnt = Se acaba con el último monstruo, y gana quien más suma: dos del mismo color dan 10 puntos más. En la partida de verdad nadie te espera.
lesson-memorion = Memorión
    .learnt = Las cartas que usas se cambian por otras. La partida acaba cuando alguien caza 4 monstruos, y gana quien más suma: dos del mismo color dan 10 puntos más.
lesson-personajes = Personajes
    .learnt = Ya has usado el candado, la llave, la mochila y tu herramienta. Repite la lección con otro personaje para probar la suya.
lesson-again = { $name } (hecha)
lesson-press = 👉 Pulsa { $button }.
lesson-watch = 👀 Mira lo que hace { $who }.
lesson-done = ¡Lección completada!
lesson-closed = Esta lección se ha cerrado.
lesson-play = Jugar de verdad
lesson-return = Volver a mi mesa
lesson-returned = Tu mesa está aquí debajo.
lesson-more = Más lecciones
no-off-script = Esa jugada, ahora no.
cue-catch = En tu turno recibes un objeto. Cada monstruo pide unos cuantos, y tienes los de la Araña: un amuleto y una linterna.
    .wrong = Descartar no da puntos, y ya puedes pagar la Araña.
cue-discard = Tu mano se rellena sola hasta 4 cartas. Si no llegas a ningún monstruo, descartas una: el Zombi pide una poción, y tienes dos.
    .wrong = Esa carta aún sirve para algún monstruo. En cambio, nadie pide dos pociones.
cue-pair = Ha llegado la linterna que faltaba. El Zombi es verde, como tu Araña: cada monstruo que comparte color da 5 puntos más.
    .wrong = Dejarías pasar 20 puntos: 10 del Zombi y 10 por la pareja de verdes.
cue-plan = Solo queda el Esqueleto, que pide amuleto, libro y cadena. Tira algo que no pida.
    .wrong = El Esqueleto pide amuleto y cadena. Lo que no pide son pociones.
cue-last = Con el último monstruo se acaba la partida, y gana quien más puntos tiene.
    .wrong = Ya tienes los tres objetos del Esqueleto, y vas ganando: acaba la partida.
cue-reveal = Por turnos, cada cual voltea una carta. Las que están boca arriba valen para todos.
    .wrong = Aún no hay ningún objeto boca arriba con el que pagar.
cue-claim = La Araña pide un amuleto y una linterna, y ya están los dos. Se la lleva quien la pulse antes.
    .wrong = El amuleto y la linterna solo pagan la Araña, y si sigues volteando te la quitan.
cue-spent = ¡Tuya! Las cartas con que se paga se retiran. Sigue volteando.
    .wrong = No queda ningún objeto boca arriba.
cue-slip = Al Fantasma le falta una linterna. Púlsalo igualmente, para ver qué pasa si te precipitas.
    .wrong = Esta vez toca equivocarse adrede, y con el Fantasma: aquí no cuesta nada.
cue-penalty = Fallar te cuesta tu último monstruo, que vuelve al juego, y 3 segundos sin poder atrapar.
    .wrong = Dos libros no pagan ningún monstruo: fallarías otra vez.
cue-outrun = Salió la linterna, y tu rival lo vio antes. Llegar tarde no cuesta nada.
    .wrong = Una cadena no paga ningún monstruo.
cue-watch = Ya hay un amuleto. A la Araña solo le falta la linterna: no la pierdas de vista.
    .wrong = A la Araña le falta una linterna, y al Zombi, también una poción.
cue-out-of-turn = La mochila vale por cualquier objeto, menos una poción. No es tu turno, pero para atrapar no hace falta.
    .wrong = El Zombi pide una poción, y la mochila no vale por ella. La Araña sí se paga.
cue-race-candado = Un candado atrapa él solo a cualquier monstruo cuya carta no lo prohíba.
    .wrong = No hace falta voltear más: el candado basta para el Zombi.
cue-hunt = Hay 15 objetos boca abajo, y tienes 3 monstruos. En tu turno eliges uno y buscas lo que pide.
    .wrong = Mejor la Momia: pide tres objetos corrientes, y vale más que la Calabaza.
cue-flip = La Momia pide amuleto, libro y linterna. Al principio solo puedes probar suerte.
    .wrong = En una partida valdría cualquiera. Aquí vamos por orden, que así es fácil recordarlas.
cue-hit = ¡Un amuleto! Mientras salga algo que te falta, sigues levantando.
    .wrong = En una partida valdría cualquiera que esté boca abajo. Aquí vamos por orden.
cue-miss = La cadena no te servía, y tu turno acabó. Fíjate también en lo que levanta tu rival: hay un libro en la 9. Ahora prueba con otro monstruo.
    .wrong = Aún no has visto ninguna linterna. Del Vampiro ya han salido amuleto, libro y poción.
cue-guess = Al Vampiro le falta un segundo amuleto, que nadie ha visto. Busca primero en cartas nuevas.
    .wrong = Las que ya conoces pueden esperar. De las nuevas, hoy toca la 5.
cue-pardon = Un candado no es un fallo, y además te perdona uno en este turno. Arriésgate.
    .wrong = Aprovecha el perdón con una carta nueva: hoy toca la 6.
cue-pardoned = Esa cadena era un fallo, pero el candado lo ha perdonado. Sigue.
    .wrong = El amuleto que falta estará en una carta nueva: hoy toca la 11.
cue-swap = La llave tampoco es un fallo. Justo ahora puedes cambiar un monstruo de tu mano por otro, y tu turno acaba.
    .wrong = El Vampiro pide cuatro objetos: es el más difícil, y el que vamos a cambiar.
cue-again = Las cartas no cambian de sitio. Ya sabes dónde hay un amuleto y un libro: vuelve a intentarlo.
    .wrong = La Momia es la que más vale de las tres, y ya conoces dos de sus objetos.
cue-remember = El amuleto fue la primera carta que levantaste.
    .wrong = Ahí no has visto un amuleto: salió en la 1.
cue-overheard = El libro te lo ha enseñado tu rival, dos veces.
    .wrong = Ahí no has visto un libro: salió en la 9.
cue-wild = Falta la linterna, o una mochila, que aquí vale por cualquier objeto.
    .wrong = Te soplo una: hay una mochila en la 13.
cue-choose = Cada personaje trae una herramienta para toda la partida. Aquí vale cualquiera: te enseño la que elijas.
    .wrong = Primero, elige un personaje.
cue-lupa-keep = La lupa te enseña la carta del montón antes de sacarla. Es una poción, que escasea.
    .wrong = Las pociones escasean, y la mochila no vale por ellas: quédatela.
cue-lupa-bury = Otra poción no te hace falta. Con la lupa la mandas al fondo y sacas la siguiente.
    .wrong = Ya tienes una poción, y ningún monstruo pide dos.
cue-lupa-again = La lupa ve un libro, y el Diablillo pide libros.
    .wrong = Con ese libro pagas el Diablillo: no lo dejes pasar.
cue-candado = Un candado atrapa él solo a un monstruo, si su carta no lo prohíbe. El Dragón lo prohíbe; el Kraken, no.
    .wrong = El candado rinde más con el Kraken: 15 puntos por una sola carta.
cue-mochila-grande = La mochila grande te da una carta más en la mano. Y un candado atrapa él solo a un monstruo que no lo prohíba: al Kraken sí, al Dragón no.
    .wrong = El candado rinde más con el Kraken: 15 puntos por una sola carta.
cue-gancho = Con el gancho puedes pescar el último descarte en vez de sacar del montón. Es una linterna, y vas a necesitarla.
    .wrong = Del montón sale cualquier cosa. La linterna es segura.
cue-gancho-again = Tu rival ha tirado un libro, y el Diablillo pide libros.
    .wrong = Con ese libro pagas el Diablillo: no lo dejes pasar.
cue-llave = Con una llave y lo que pide un monstruo, se lo robas a un rival. No vale si su carta lo prohíbe, ni con 3 monstruos o menos por atrapar.
    .wrong = Robar cuenta doble: tú sumas la Araña y tu rival la pierde. Y así guardas la mochila.
cue-linterna = Una llave y lo que pide un monstruo lo roban, si no lo prohíbe y quedan más de 3 por atrapar. Y tu personaje pone gratis una linterna.
    .wrong = Robar cuenta doble: tú sumas la Araña y tu rival la pierde. Y así guardas la mochila.
cue-linterna-traded = Tu personaje ha cambiado una linterna que sobraba. Ahora, la mochila: vale por cualquier objeto menos una poción; aquí, por un libro.
    .wrong = Tienes un libro, una poción y la mochila: bastan para el Diablillo.
cue-mochila = La mochila vale por cualquier objeto, menos una poción. Aquí hace del segundo libro del Diablillo.
    .wrong = Tienes un libro, una poción y la mochila: bastan para el Diablillo.
review-open = Revisar
review-choose = Revisar una partida…
review-title = Revisión
review-progress = ⏳ Repasando tus jugadas: { $done } de { $total }…
    .waiting = ⏳ Enseguida empiezo a repasar tus jugadas…
review-refresh = Actualizar
review-no-moves = No llegaste a jugar, así que no hay nada que revisar.
review-chart = La gráfica es tu probabilidad de ganar, turno a turno, por lo que podías ver.
review-curve = Tu probabilidad de ganar, turno a turno: { $chances }
review-end = fin
review-cards = 🃏 El resultado fue en un **{ $share }** cosa de las cartas y los rivales, a tu favor.
    .against = 🃏 El resultado fue en un **{ $share }** cosa de las cartas y los rivales, en tu contra.
review-own = 🧭 El otro **{ $share }** es lo que cediste, jugada a jugada.
review-recall = 🧠 De { $flips } cartas que levantaste, ya habías visto { $shown }. { $count ->
        [0] No fallaste con ninguna de esas.
        [one] Con **1** de esas fallaste.
       *[other] Con **{ $count }** de esas fallaste.
    }
review-race = 🃏 Las cartas son de todos: decide quién las ve antes. Aciertos: **{ $count }**. Fallos: **{ $wrong }**.
review-reaction = ⚡ Tu reacción: **{ $median }** de mediana; la mejor, { $best }.
review-missed = { $count ->
        [0] 💨 Nadie se te adelantó.
        [one] 💨 Se te adelantaron una vez, con { $monsters }.
       *[other] 💨 Se te adelantaron **{ $count }** veces. Los que más tiempo tuviste a tiro: { $monsters }.
    }
review-moves = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
review-stand-in = { $count ->
        [one] No juzgo el turno que se jugó en tu ausencia.
       *[other] No juzgo los { $count } turnos que se jugaron en tu ausencia.
    }
review-turn = { $turn ->
        [0] Personaje
       *[other] Turno { $turn }
    }
review-mistake = 🔴 **{ $turn }:** { $act } te costó un { $loss }.
review-prompt = 👉 Pulsa un error para jugarlo otra vez.
review-flawless = ✅ **Sin errores:** ninguna jugada, por sí sola, te costó claramente un 10 % de probabilidad.
review-daily = Aún hay quien puede jugar este castillo, y su revisión lo destriparía. Se abre { $when }, en `/castillo aprender`.
    .unfinished = Aún hay quien está jugando este castillo. Cuando acabe, su revisión estará en `/castillo aprender`.
no-no-review = Ya no tengo esa partida, o no se puede revisar.
no-no-review-yet = La revisión estará lista cuando acabe la partida.
no-not-your-game = La revisión es para quien jugó: cada cual ve solo la suya. Las tuyas están en `/castillo aprender`.
no-too-long-to-review = Solo reviso partidas de hasta { $limit } jugadas.
no-reviews-busy = Ya tengo { $limit } revisiones en marcha. Prueba en unos minutos.
problems-open = Problemas
problems-harder = Más difícil
problems-none-left = 🏆 Has hecho todos los problemas.
problem-title = Problema { $number }
grade-easy = fácil
grade-medium = medio
grade-hard = difícil
exercise-task = **Busca la mejor jugada.**
exercise-shown = 🧠 Ya habías visto: { $cards }
exercise-played = 🔴 Tu jugada: { $act }, que gana el { $chance } de las veces.
exercise-wrong = ❌ Hay algo mejor que { $act }, que gana el { $chance } de las veces.
exercise-right = ✅ **¡Eso es!**
exercise-as-good = ✅ **También vale** { $act }.
exercise-better = 🟢 Mejor: { $act }, que gana el { $chance }.
exercise-best = 🟢 Lo mejor es { $act }.
exercise-answer = Solución
exercise-again = Otra vez
exercise-next = Siguiente
act-choose = elegir a **{ $character }**
act-draw = sacar del montón
act-keep = quedarte { $object } de la lupa
act-bury = mandar al fondo { $object }
act-hook = pescar { $object }
act-catch = atrapar { $to } con { $pay }
act-steal = robar { $to } con { $pay }
act-discard = descartar { $object }
act-renew = cambiar la linterna
act-pass = quedarte la linterna
act-reveal = voltear
act-claim = pulsar { $to }
act-wait = esperar
act-hunt = ir a por { $the }
act-swap = cambiar { $to }
act-flip = levantar la **{ $number }**
why-wins = Con { $the } acabas la partida, y ganas.
why-loses = Con { $the } acabas la partida, pero pierdes.
why-points = Suma { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }.
why-pairs = Suma { $count }, porque ya tienes el color { $colour }.
why-robs = Sumas { $count }; { $who } pierde { $total }.
why-denies = Así { $who } no suma por el color { $colour }.
why-safe = No se puede robar.
why-exposed = Se puede robar, y hay { $count ->
        [one] 1 llave
       *[other] { $count } llaves
    } sin ver.
why-ends_thefts = Después ya no se podrá robar.
why-leaves = Deja pasar { $to }, que ya podías llevarte y sumaba { $count }.
why-ready = Te quedan los objetos para { $the }.
why-one_short = Para { $the } solo te falta { $object } ({ $count ->
        [0] no quedan sin ver
        [one] queda 1 sin ver
       *[other] quedan { $count } sin ver
    }).
why-short = Para { $the } te faltan { $objects }.
why-saves = Te guardas { $object }.
why-spends = Gasta { $object }.
why-waits = Guardas el candado, y aún ha de salir { $the }, que suma { $count }.
why-withholds = Retienes { $object }, que pide { $the }: { $count ->
        [0] no quedan más
        [one] solo queda 1 más
       *[other] quedan { $count } más
    } sin ver.
why-unwanted = Ningún monstruo de la mesa pide esa carta.
why-spare = Esa carta te sobra.
why-dead = Ya no se puede usar.
why-needed = Necesitabas { $object } para { $the }.
why-throws = Renuncias a { $object }, que aún puede jugarse.
why-gift = { $who } puede pescar esa carta con el gancho.
why-completes = Con { $object } te llevas { $to }, que suma { $count }.
why-forgoes = Con { $object } te llevabas { $to }, que sumaba { $count }.
why-special = Es { $object }, y aún puede jugarse.
why-no_nearer = { $object } no te acerca a ningún monstruo.
why-takes_useless = { $object } no te acerca a ningún monstruo de ahora.
why-outs = De { $total } cartas sin ver, { $count ->
        [one] 1 te da
       *[other] { $count } te dan
    } un monstruo.
why-better_outs = De { $total } cartas sin ver, { $count ->
        [one] 1 te da
       *[other] { $count } te dan
    } un monstruo mejor.
why-lupa = Con la lupa eliges entre dos cartas cada turno.
why-mochila_grande = Con una carta más en la mano llegas antes a los monstruos grandes.
why-linterna = Se ahorra una carta con { $count } de los { $total } monstruos.
why-gancho = Con el gancho aprovechas lo que tira el jugador anterior.
why-all_shown = Ya has visto dónde están sus { $total } objetos.
why-some_shown = Ya has visto { $count } de sus { $total } objetos.
why-far_off = No has visto ninguno de sus { $total } objetos.
why-hopeless = Con lo que hay en la mesa no se puede cazar { $to }.
why-to_swap = Has visto una llave, por si quieres cambiar.
why-gives_up = Cazar { $to } acabaría la partida contigo perdiendo: mejor falla.
why-sheds = Suma { $count }, y de sus objetos te { $total ->
        [0] faltan 0 por ver
        [one] falta 1 por ver
       *[other] faltan { $total } por ver
    }.
why-shown_useful = Ahí salió { $object }, que te sirve.
why-shown_candado = Ahí salió un candado, que perdona un fallo.
why-shown_llave = Ahí salió una llave, que no es un fallo{ $count ->
        [0] .
       *[other] { " " }y deja cambiar.
    }
why-shown_miss = Ahí ya había salido { $object }, que no te servía.
why-unshown = Nadie la ha visto, y aún hay que encontrar { $objects }.
why-needless_guess = Era probar suerte, cuando ya habías visto todo lo que faltaba.
why-unpardoned = Era probar suerte sin levantar antes el candado que habías visto.
why-too_early = Lo que ya conoces, mejor al final: si al probar suerte sale otra carta igual, aún no será un fallo.
why-paid = Se paga con { $objects }.
why-unpaid = Para { $the } había que esperar { $objects }.
why-penalty = Fallar te cuesta { $the }.
why-nearest = Para { $the } hay que esperar { $objects }.
why-odds = Es lo que más veces gana en los repartos que he probado.
