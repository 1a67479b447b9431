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
    .about = Deja la partida; el ordenador sigue en tu sitio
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
    .about = El idioma de las mesas de este servidor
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
option-accion = accion
    .about = Qué hacer; si no eliges, descargar
option-nombre = nombre
    .about = El nombre del mazo
option-archivo = archivo
    .about = La hoja del mazo, guardada como CSV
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
mode-veloz = Explorador Veloz
    .short = Veloz
    .pitch = Los objetos van saliendo a la vista de todos. Quien antes vea que bastan para un monstruo, se lo lleva.
mode-memorion = Cazador Memorión
    .short = Memorión
    .pitch = Quince cartas boca abajo. Recuerda dónde está cada objeto y levanta justo los que pide tu monstruo.
object-amuleto = amuleto
    .one = un amuleto
object-libro = libro
    .one = un libro
object-linterna = linterna
    .one = una linterna
object-cadena = cadena
    .one = una cadena
object-pocion = poción
    .one = una poción
object-mochila = mochila
    .one = una mochila
object-candado = candado
    .one = un candado
object-llave = llave
    .one = una llave
tool-lupa = lupa
    .effect = espían la carta del montón.
tool-mochila_grande = mochila grande
    .effect = llevan 5 cartas, no 4.
tool-linterna = linterna
    .effect = pagan una 🔦 menos.
tool-gancho = gancho
    .effect = pescan el último descarte.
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
piles = Por salir: { $monsters ->
        [one] 1 monstruo
       *[other] { $monsters } monstruos
    } y { $objects ->
        [one] 1 objeto
       *[other] { $objects } objetos
    }
monsters-left = { $count ->
        [0] Ya no salen más monstruos
        [one] Queda 1 monstruo por salir
       *[other] Quedan { $count } monstruos por salir
    }
alt-monster = La carta de { $name }
alt-table = Los monstruos de la mesa: { $names }
alt-hand = Tus cartas, que el mensaje también da por escrito
alt-characters = Los personajes que se pueden elegir
alt-podium = El podio, que el mensaje también da por escrito

## Seats

anonymous = Anónimo
computer = { $nth ->
        [0] Ordenador ({ $level })
       *[other] Ordenador { $nth } ({ $level })
    }
level-facil = fácil
    .about = Se despista a menudo
level-normal = normal
    .about = Juega con cabeza
level-dificil = difícil
    .about = No se le escapa casi nada
seat-left = se fue
seat-away = ausente

## The lobby

lobby-seats = **En la mesa** ({ $count } de { $limit })
lobby-rated = Cuenta para la clasificación
lobby-friendly = Amistosa, con pistas
lobby-friendly-so-far = Amistosa, con pistas; si se une otra persona, contará para la clasificación
lobby-ride = 🎢 ¿Quién ha subido más recientemente a una atracción de miedo? Que pulse **¡Fui yo!** y empieza. Si no, se sortea.
lobby-prompt-few = 👉 Quien quiera jugar, que pulse **Unirme**. ¿No viene nadie? Pulsa **Añadir ordenador**.
lobby-prompt-ready = 👉 Pulsa **Empezar** si no falta nadie, o **Unirme** para sentarte.
lobby-prompt-full = 👉 Mesa completa: pulsa **Empezar**.
lobby-prompt-solo = 👉 Pulsa **Empezar**, o cambia antes de rivales.
lobby-prompt-alone = 👉 Pulsa **Añadir ordenador** para tener un rival.
lobby-join = Unirme
lobby-start = Empezar
lobby-leave = Salir
lobby-add-computer = Añadir ordenador
lobby-rode = ¡Fui yo!
lobby-manage = Cambiar el nivel o quitar a alguien…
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
resume = Reanudar
come-back = He vuelto
go-to-table = Ir a la mesa
back = Volver
cancel = Cancelar
cancelled = De acuerdo, todo sigue igual.
done = Hecho.
hand-title = { $mode } · tu mano
hand-left = 🚪 Has dejado esta partida, y el ordenador la acaba en tu sitio. Abre otra con `/castillo nueva`.
hand-over = 👉 Las puntuaciones están en la mesa; allí puedes pedir la revancha.
hand-away = 🤖 El ordenador juega por ti mientras no estás. Pulsa **He vuelto** para recuperar tu sitio.
prompt-computer = ⏳ Juega { $who }…
prompt-paused = ⏸️ La partida está en pausa. Pulsa **Reanudar** para seguir; si no, se cierra en un día.
hand-moved = ⬇️ Tu mano está ahora más abajo.
board-moved = ⬇️ La mesa está ahora más abajo.
nudge = ⏰ { $mention }, te toca. Si tardas mucho más, seguirá el ordenador o se pausará la partida.
nudge-race = ⏰ { $mention }, ¿sigues ahí? Pulsa algún botón de la mesa, o el ordenador ocupará tu sitio.
dms-closed = 📪 No puedo enviarte mensajes directos. No pasa nada: pulsa **Mi mano** en la mesa y juega desde aquí.
missing-permissions = ⚠️ En este canal me { $count ->
        [one] falta el permiso { $names }. Pide a quien administre el servidor que me lo dé.
       *[other] faltan los permisos { $names }. Pide a quien administre el servidor que me los dé.
    }
permission-view_channel = «Ver canal»
permission-send_messages = «Enviar mensajes»
permission-send_messages_in_threads = «Enviar mensajes en hilos»
permission-embed_links = «Insertar enlaces»

## Observador

observador-discards = { $count ->
        [0] No hay descartes
        [one] Descartes: { $top }
       *[other] Descartes: { $count }, con { $top } encima
    }
observador-no-stealing = Quedan tres monstruos o menos: ya no se puede robar
observador-prompt = 👉 Te toca, { $who }: pulsa **Mi mano**, o juega desde tus mensajes directos.
observador-prompt-choose = 👉 { $who }: elige un personaje.
event-chose = 🎭 { $who } elige a { $character }
event-buried = 🔍 { $who } manda una carta al fondo
event-hooked = 🪝 { $who } pesca { $object }
event-caught = 🎉 { $who } atrapa { $to } con { $pay }
event-stole = 🗝️ { $who } le roba { $the } a { $victim } con { $pay }
event-discarded = 🗑️ { $who } descarta { $object }
event-renewed = 🔦 { $who } cambia una linterna
event-reshuffled = 🔀 Los descartes vuelven al montón
hand-scores = Puntos: { $scores }
hand-cards = **Tus cartas**: { $cards }
hand-caught = Tus monstruos: { $monsters }
hand-ready = ✅ puedes pagarlo
hand-missing = { $count ->
        [one] falta { $objects }
       *[other] faltan { $objects }
    }
hand-missing-or-candado = { hand-missing } (vale 🔒)
hand-stealable = 🗝️ De { $who }: { $monsters }
hand-peek-caption = 🔍 Lupa
hand-prompt-wait = ⏳ Espera tu turno; aquí saldrán tus jugadas.
hand-prompt-choose = 👉 Te toca: elige un personaje.
hand-prompt-peek = 👉 Te toca. Tu lupa ve { $object } en el montón. ¿Te quedas esa carta, o la mandas al fondo y sacas otra?
hand-prompt-hook = 👉 Te toca: saca una carta del montón, o pesca { $object } de los descartes.
hand-prompt-renew = 👉 Antes de acabar el turno, ¿cambias una linterna 🔦 por otra carta?
hand-prompt-discard = 👉 Te toca: descarta una carta.
hand-prompt-catch = 👉 Te toca: pulsa un monstruo para atraparlo.
hand-prompt-steal = 👉 Te toca: tu llave te deja robar un monstruo.
hand-prompt-spare = ⚠️ Ahora mismo podrías llevarte un monstruo. Si aun así prefieres descartar, elige la carta.
hand-prompt-rob = 👉 Elige qué monstruo robas.
hand-prompt-other-ways = 👉 ¿Qué monstruo quieres pagar de otra forma?
hand-prompt-ways = 👉 Elige con qué atrapas { $to }. El primer pago es el que mejor guarda tus cartas especiales.
hand-prompt-steal-ways = 👉 Elige con qué te llevas { $to }, que ahora es de { $victim }. El primer pago gasta menos mochilas.
hand-other-ways = Otro pago…
hand-no-catch = Aún no puedes atrapar nada
# The monster comes first: a phone cuts a long label short.
hand-steal = Robar: { $name } (de { $victim })
hand-steal-any = Robar…
hand-discard = Descartar { $object }
hand-discard-instead = Descartar…
move-draw = Sacar carta
move-keep = Quedármela
move-bury = Sacar otra
move-hook = Pescar
move-renew = Cambiarla
move-pass = Dejarlo así

## Veloz

veloz-pile = { $count } por voltear
veloz-reveal = Voltear
veloz-prompt =
    🔄 Le toca voltear a { $who }.
    👉 ¿Ya basta para un monstruo? ¡Púlsalo!
veloz-prompt-all-up =
    🔄 No quedan cartas por voltear.
    👉 ¿Ya basta para un monstruo? ¡Púlsalo!
veloz-redealt = 🔀 Los objetos ya usados se han barajado y repartido otra vez.
veloz-photo = 📸 { $ms ->
        [0] ¡Empate al milisegundo con { $who }! Lo ha decidido la suerte.
       *[other] ¡Por { $ms } ms! Casi lo consigue { $who }.
    }
veloz-wrong = ❌ { $who } se precipita: para { $the } { $count ->
        [one] faltaba { $missing }.
       *[other] faltaban { $missing }.
    }
veloz-penalty = Pierde { $to }.

## Memorión

memorion-progress = { $count } de { $goal } monstruos
memorion-found = Encontrado: { $objects }
memorion-missing = Falta: { $objects }
memorion-any-of = { $count } de { $objects }
memorion-pardons = Fallos que perdona el 🔒: { $count }
memorion-hunting = 🎯 { $who } sale de caza.
memorion-flip-counts = ✅ La { $number } es { $object }: ¡sirve!
memorion-flip-mochila = ✅ La { $number } es { $object }: comodín.
memorion-flip-candado = 🛡️ La { $number } es { $object }: te protege.
memorion-flip-llave = 🔄 La { $number } es { $object }: no es fallo.
memorion-flip-pardoned = 😅 La { $number } es { $object }: perdonado.
memorion-flip-miss = ❌ La { $number } es { $object }: { $who } falla.
memorion-caught = 🎉 ¡{ $who } atrapa { $to }!
memorion-used = Se retiran las cartas { $numbers }.
memorion-swapped = 🗝️ { $who } cambia un monstruo de su mano.
memorion-exhausted = 🫥 { $who } ha levantado todas las cartas y no le bastan.
memorion-relaid = 🔀 Nadie podía atrapar nada, así que las quince cartas son nuevas: ¡olvida lo que has visto!
memorion-prompt-hunt = 👉 { $who }: mira **Mi mano** y elige qué monstruo cazas.
memorion-prompt-flip = 👉 { $who }: levanta una carta.
memorion-prompt-swap = 👉 { $who }: levanta otra carta, o cambia un monstruo y acaba el turno.
memorion-prompt-queued = 👀 { $who } ya ha elegido. ¡Último vistazo a las cartas!
memorion-hunt-place = Cazar el { $place }.º
memorion-swap-place = Cambiar { $place }.º
memorion-hunt-monster = Cazar: { $name }
memorion-swap-monster = Cambiar: { $name }
memorion-hand-hunt = 👉 Te toca: elige qué monstruo cazas y luego levanta cartas en la mesa.
memorion-hand-swap = 👉 Has encontrado una llave: cambia un monstruo y acaba el turno, o sigue levantando cartas en la mesa.
memorion-hand-wait = 👀 Mira la mesa: allí se levantan las cartas. Aquí eliges monstruo al empezar tu turno.
memorion-hand-empty = ⏳ No te quedan monstruos por cazar. Espera al final de la partida.

## Hints and tips

hint-flip = Yo levantaría la **{ $number }**.
hint-hunt = Yo iría a por { $the }, el { $place }.º de tu mano.
hint-swap = Yo cambiaría { $to }, el { $place }.º de tu mano.
hint-claim = ¡Corre, pulsa { $to }!
hint-reveal = Todavía no hay bastante para ningún monstruo: voltea.
hint-wait = Todavía no hay bastante para ningún monstruo: espera.
hint-choose = Yo elegiría a { $character }.
hint-catch = Yo atraparía { $to } con { $pay }.
hint-steal = Yo robaría { $to } con { $pay }.
hint-discard = Yo descartaría { $object }.
hint-press = Yo pulsaría **{ $label }**.
tip-observador = ¿Primera vez? En tu turno recibes una carta, y luego atrapas un monstruo pagando los objetos que pide o descartas. Tu mano te llega por mensaje directo y también está en **Mi mano**.
tip-veloz = ¿Primera vez? Valen los objetos boca arriba de **todos**. En cuanto estén los que pide un monstruo, pulsa su nombre, sea o no tu turno. La 🎒 es un comodín (salvo para la 🧪) y el 🔒 basta por sí solo (salvo con 🚫🔒).
tip-memorion = ¿Primera vez? En tu turno eliges un monstruo de **Mi mano** y levantas cartas hasta dar con sus objetos; si sale otro, pierdes el turno. Fíjate también en lo que levantan los demás.
tip-observador-mochila = Tienes una mochila 🎒: vale por 🧿, 📖, 🔦 o 🔗, pero no por una poción 🧪.
tip-observador-candado = Tienes un candado 🔒: él solo atrapa a cualquier monstruo de la mesa que no lleve 🚫🔒. Guárdalo para uno que valga la pena.
tip-observador-llave = Tienes una llave 🗝️: con ella y los objetos que pide, le quitas un monstruo a un rival, salvo que lleve 🚫🗝️.
tip-observador-robbed = Te han robado un monstruo con una llave 🗝️. Puedes recuperarlo del mismo modo; los que llevan 🚫🗝️ no se pueden robar.
tip-veloz-wrong = Al fallar devuelves tu último monstruo y pasas unos segundos sin poder pedir otro. Llegar tarde, en cambio, no se castiga.
tip-memorion-mochila = Has levantado una mochila 🎒: vale por cualquier objeto que te falte, incluso la poción. No tienes que decidir por cuál.
tip-memorion-candado = Has levantado un candado 🔒: cada uno perdona un fallo en ese mismo turno. Es el momento de mirar una carta que no conozcas.
tip-memorion-llave = Has levantado una llave 🗝️: justo después, si quedan monstruos por salir, puedes cambiar uno de tu mano por otro nuevo. Eso acaba tu turno.

## The end

ended-finished = { $count ->
        [one] 🏆 ¡Gana { $who }!
       *[other] 🏆 ¡Empate! Ganan { $who }.
    }
ended-stopped = 🛑 La partida se ha terminado antes de tiempo.
ended-deserted = 🚪 Se ha ido todo el mundo.
ended-expired = 💤 La mesa se ha cerrado porque nadie jugaba.
ended-replaced = 🔁 La partida estaba en pausa y ha dejado sitio a otra.
ended-unreachable = 🚧 La partida se ha cerrado porque ya no puedo entrar en su canal.
ended-prompt-new = 👉 Abre otra con `/castillo nueva`.
final-sum = { $points } de monstruos + { $bonus } por colores = **{ $total }**
final-count = { $count ->
        [one] Total: **1** monstruo
       *[other] Total: **{ $count }** monstruos
    }
final-rating = clasificación: { $points } ({ $change })
final-rematch = Revancha
final-replay = Repetición
final-prompt = 👉 ¿Otra? Pulsa **Revancha**.

## Questions and short answers

channel-taken = Ya hay [una partida en este canal](<{ $link }>). Bájala con `/castillo mesa`, o abre la tuya en otro canal o en un hilo.
channel-taken-paused = En este canal hay [una partida en pausa](<{ $link }>). Quienes la jugaban pueden reanudarla, o puedes cerrarla y abrir la tuya.
replace-paused = Cerrarla y abrir la mía
replaced = La partida en pausa se ha cerrado.
stop-question = ¿Terminar la partida para todos? No se podrá reanudar.
stop-counts = Cuenta para la clasificación, y quien la termina queda como si la hubiera abandonado: en último lugar.
stop-yes = Sí, terminar
stopped = La partida ha terminado.
left-game = Has dejado la partida. El ordenador la acaba en tu sitio.
left-table = Has dejado la mesa.
unknown-command = No entiendo ese comando. Escribe `/castillo` y elige uno de la lista.
store-failed = 💾 Ahora mismo no puedo guardar nada, así que eso no se ha hecho. La partida sigue como estaba: prueba otra vez en un momento.
apology = 🙈 Perdona, algo ha fallado por mi parte. La partida sigue guardada: prueba otra vez. Si se repite, dale esta referencia a quien aloje el bot: `{ $reference }`

## Refusals

no-no-game = Aquí no hay ninguna partida. Abre una con `/castillo nueva`.
no-which-game = Estás en varias partidas. Usa el comando en el canal de la que quieras dejar.
no-over = Demasiado tarde: esa partida ya ha terminado. Abre otra con `/castillo nueva`.
no-damaged = Lo siento: los datos de esa partida están dañados y la he apartado. Abre otra con `/castillo nueva`.
no-not-started = La partida aún no ha empezado. Pulsa **Empezar** en la mesa.
no-started = La partida ya ha empezado. Puedes mirar, o abrir otra en otro canal.
no-not-seated = No juegas en esta partida. Únete a la próxima, o abre una en otro canal.
no-not-joined = No estás en la mesa. Pulsa antes **Unirme**.
no-left = Dejaste esta partida y el ordenador ocupa tu sitio. Únete a la próxima.
no-seated = Ya estás en la mesa. Pulsa **Empezar** cuando no falte nadie.
no-full = La mesa está completa: caben { $limit }. Abre otra en otro canal o en un hilo.
no-too-few = Hacen falta al menos dos. Espera a que alguien se una, o pulsa **Añadir ordenador**.
no-not-opener = Solo quien abrió la mesa puede quitar a otra persona.
no-may-not-stop = Solo puede terminarla quien la abrió o quien pueda gestionar mensajes. Para irte tú, usa `/castillo salir`.
no-not-paused = Acaban de reanudar esa partida. Abre la tuya en otro canal o en un hilo.
no-not-your-turn = No es tu turno. Espera a que la mesa te nombre.
no-too-late = Demasiado tarde: la partida ya había avanzado. Mira cómo está ahora.
no-not-now = Esa jugada no vale ahora. La línea con 👉 dice qué toca.
no-outrun = { $ms ->
        [0] ¡Demasiado tarde! Empate al milisegundo, y la suerte no te ha sonreído.
       *[other] ¡Demasiado tarde, por { $ms } ms!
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
no-server-only = Eso solo funciona dentro de un servidor.
no-managers-only = Para eso necesitas el permiso «Gestionar servidor».
no-unknown-deck = Aquí no hay ningún mazo llamado «{ $name }». Mira cuáles hay con `/castillo mazo accion:lista`.
no-deck-name = El nombre de un mazo lleva hasta { $limit } letras, cifras, espacios o guiones. Escribe uno en la opción `nombre`.
no-deck-exists = Ya hay un mazo llamado «{ $name }». Escribe otro en la opción `nombre`, o borra antes el que hay.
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
replay-other = Ver otra partida…
replay-prompt = 👉 Avanza con ▶️, o de diez en diez con ⏩. El archivo adjunto guarda la partida entera.
ranking-title = 🏆 Clasificación del servidor
ranking-figures = **{ $points }** · { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
ranking-you = 📍 Tú
ranking-empty = Aún no hay nadie.
ranking-prompt = 👉 Para subir, gana partidas contra otras personas. Se empieza con 1000; las amistosas no cuentan.
stats-title = 📊 Estadísticas
stats-none = { $who } aún no ha jugado aquí ninguna partida entera. Abre una con `/castillo nueva`.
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
stats-race = 📸 Carrera ganada por menos: { $ms } ms
stats-album = **Álbum** ({ $count } de { $total })
stats-album-extras = De otros mazos: { $monsters }
stats-album-more = …y { $count } más.
stats-prompt = 👉 Sigue cazando con `/castillo nueva`.
privacy-title = 🔐 Tus datos
privacy-stored =
    De quien se sienta a una mesa guardo:
    - su identificador de Discord, el nombre con el que jugó y su idioma;
    - sus partidas: servidor, canal, cartas, jugadas y a qué hora;
    - su clasificación, sus estadísticas y los consejos que ya ha visto.

    No leo ni guardo lo que escribes en el chat, y un servidor nunca ve lo de otro.
privacy-kept = { $days ->
        [0] Todo se conserva hasta que lo borres.
        [one] Las partidas se borran un día después de acabar, y lo demás tras un día sin jugar.
       *[other] Las partidas se borran { $days } días después de acabar, y lo demás tras ese mismo tiempo sin jugar.
    }
privacy-prompt = 👉 Descarga tus datos o bórralos.
privacy-export = Descargar mis datos
privacy-erase = Borrar mis datos
privacy-policy = Política de privacidad
privacy-exported = 📦 Aquí tienes todo lo que guardo de ti. Las cartas de una partida en curso no salen hasta que acabe.
privacy-question = ¿Borrar tus datos de todos los servidores? Dejarás las partidas en curso y perderás tu clasificación y tus estadísticas. En las partidas de otros tu sitio quedará anónimo. No se puede deshacer.
privacy-yes = Sí, borrarlo todo
privacy-erased = Tus datos se han borrado. Los mensajes ya publicados en Discord siguen donde estaban.

## A server's settings and decks

settings-fixed = 🌐 El idioma de las mesas nuevas de este servidor es: **{ $name }**.
settings-auto = 🌐 Cada mesa nueva usa el idioma de quien la abre, o español si no lo hablo.
settings-prompt = Quien gestione el servidor puede cambiarlo en la opción `idioma` de `/castillo ajustes`. Lo privado va siempre en el idioma de cada cual.
deck-download = 🃏 Este es el mazo { $name }. Ábrelo con tu hoja de cálculo, escribe las cartas de tu caja, guárdalo como CSV y súbelo en la opción `archivo` de `/castillo mazo`.
deck-list-title = 🃏 Mazos del servidor
deck-is-default = (predeterminado)
deck-list-prompt = 👉 Elige uno en la opción `mazo` de `/castillo nueva`. Mazos subidos: { $count } de { $limit }.
deck-which = Dime cuál en la opción `nombre`.
deck-no-file = Adjunta la hoja en la opción `archivo`. Para tener una de muestra, usa `/castillo mazo` sin más.
deck-unreadable = No he podido descargar el archivo de Discord. Prueba a subirlo otra vez.
deck-deleted = 🗑️ El mazo { $name } se ha borrado; aquí tienes una copia por si acaso. Las partidas que lo usan siguen con él.
deck-default = Las partidas nuevas usarán el mazo { $name }.
deck-saved-title = ✅ Mazo guardado
deck-saved = 👉 Comprueba que lo he leído bien, y elige { $name } en la opción `mazo` de `/castillo nueva`.
deck-refused = ❌ No he guardado el mazo. Corrige esto y vuelve a subirlo:
deck-row = fila { $row }
deck-column = columna { $column }
deck-did-you-mean = ¿Querías decir «{ $word }»?

## The rules

rules-menu = Elige un tema…
rules-prompt = 👉 Elige otro tema en el menú.
rules-start =
    En el castillo viven 15 monstruos, y cada uno pide unos objetos para dejarse atrapar. Juegan de 2 a 4, y gana quien sume más puntos.

    Los objetos corrientes son 🧿 amuleto, 📖 libro, 🔦 linterna y 🔗 cadena. La 🧪 poción escasea. 🎒 mochila, 🔒 candado y 🗝️ llave son especiales.

    Hay tres modos:
    - 🔍 **Observador**: por turnos y con mano de cartas. El principal.
    - ⚡ **Veloz**: una carrera de vista y reflejos.
    - 🧠 **Memorión**: cartas boca abajo y buena memoria.

    Abre una mesa con `/castillo nueva`, aquí o en un mensaje directo conmigo.

    -# El Castillo del Terror es un juego de Manu Sánchez Montero, editado por Átomo Games. Este bot no es oficial y su mazo es de diseño propio; si tienes la caja, sube tus cartas con `/castillo mazo`. Dibujos de Twemoji (CC BY 4.0).
    .title = El Castillo del Terror
rules-observador =
    Tienes 4 objetos en la mano, y en la mesa hay un monstruo más que jugadores. Antes de empezar, cada cual elige personaje.

    En tu turno recibes una carta y haces **una** de estas cosas:
    - **Atrapar** un monstruo de la mesa, pagando los objetos que pide. Otro ocupa su hueco.
    - **Robar** un monstruo a un rival, pagando sus objetos y una 🗝️.
    - **Descartar** una carta.

    Después tu mano se rellena sola. Por ejemplo: si un monstruo pide 📖📖🧪 y tienes 📖🎒🧪, es tuyo, porque la mochila hace de libro.

    🚫🔒 marca a los monstruos que no se atrapan con candado, y 🚫🗝️ a los que no se pueden robar.

    Se acaba en cuanto cae el último monstruo.
    .title = Investigador Observador
rules-veloz =
    Hay 3 monstruos en la mesa y cada cual tiene un montón de objetos boca abajo. Por turnos se pulsa **Voltear**, y la carta se queda a la vista.

    En cuanto los objetos de **todos** basten para un monstruo, pulsa su nombre, sea o no tu turno. Te lo llevas y esos objetos se retiran.

    Si no bastaban, devuelves el último monstruo que atrapaste y esperas unos segundos. Llegar tarde no se castiga.

    Gana la pulsación que antes llega a Discord; al mismo milisegundo, decide la suerte. Una conexión lenta sí puede costarte una carrera.

    Se acaba cuando no quedan monstruos.
    .title = Explorador Veloz
rules-memorion =
    Hay 15 objetos boca abajo y tienes 3 monstruos en la mano.

    En tu turno eliges uno y levantas cartas de una en una:
    - Si sale un objeto que aún le falta, sigues.
    - Si sale otro, o uno que ya tenías completo, fallas: todo vuelve a taparse en su sitio.
    - Si los reúnes todos, lo atrapas y recibes otro. Las cartas usadas, mochilas y candados incluidos, se cambian por nuevas.

    La 🎒 es un comodín, el 🔒 perdona un fallo y la 🗝️ te deja cambiar un monstruo.

    Se acaba cuando alguien atrapa su cuarto monstruo, pero gana quien tenga más **puntos**.
    .title = Cazador Memorión
rules-specials =
    🎒 **Mochila**
    - Observador y Veloz: hace de 🧿, 📖, 🔦 o 🔗, nunca de 🧪.
    - Memorión: hace de cualquier objeto, también de 🧪.

    🔒 **Candado**
    - Observador y Veloz: él solo atrapa a un monstruo de la mesa, salvo a los que llevan 🚫🔒.
    - Memorión: perdona un fallo posterior del mismo turno; dos perdonan dos.

    🗝️ **Llave**
    - Observador: junto con los objetos que pide, le quita un monstruo a un rival. No vale con los que llevan 🚫🗝️, ni cuando quedan tres o menos por atrapar.
    - Veloz: no se usa.
    - Memorión: no es un fallo. Justo después puedes cambiar un monstruo de tu mano por el siguiente del montón, y ahí acaba tu turno.
    .title = Cartas especiales
rules-characters =
    Solo se usan en Observador. Cada carta tiene dos caras con la misma habilidad, y al elegir una te llevas las dos.

    🔍 **Data y Yu** ven en secreto la carta que van a sacar al empezar el turno. Pueden mandarla al fondo y sacar la siguiente.

    🎒 **Marty y Carrie** llevan 5 cartas en vez de 4.

    🔦 **Indy y Lara** nunca pagan una de las linternas de un monstruo. Además, al acabar el turno pueden cambiar una linterna de su mano por otra carta.

    🪝 **Elliot y Sarah** pueden empezar el turno con el último descarte en lugar de la carta del montón.

    Para jugar sin ellos, usa la opción `habilidades` de `/castillo nueva`.
    .title = Personajes
rules-scoring =
    Suma los puntos de tus monstruos, y 5 más por cada uno que comparta color con otro tuyo.

    Por ejemplo, con un 🟣 morado de 10, otro 🟣 morado de 5 y un 🟢 verde de 20:
    - monstruos: 10 + 5 + 20 = 35
    - colores: dos morados, 5 + 5 = 10
    - total: **45**

    Un tercer morado habría subido los colores a 15. Si hay empate, la victoria se comparte.

    Para una partida más sencilla, `/castillo nueva` permite contar un punto por monstruo (`puntuacion`) y quitar las llaves (`llave`).
    .title = Puntuación
rules-rulings =
    El reglamento deja dudas abiertas. Aquí se resuelven así:

    ⚖️ **Siempre**
    - Empieza quien pulse «¡Fui yo!»; si son varios o ninguno, se sortea. No se pregunta la edad.
    - El premio de color es de 5 por monstruo: 10 por una pareja, 15 por un trío.
    - Los empates comparten la victoria.

    🔍 **Observador**
    - La mochila no hace de poción.
    - La lupa y el gancho solo valen con la primera carta del turno, no al rellenar la mano.
    - Puedes descartar aunque pudieras atrapar.

    ⚡ **Veloz**
    - Las cartas especiales valen como en Observador, y el pago es automático: primero los objetos pedidos, luego mochilas y, solo si no basta, un candado.
    - Cuando se vacían todos los montones, los objetos retirados se barajan y se reparten otra vez. Los que están boca arriba se quedan.

    🧠 **Memorión**
    - Si faltan objetos para reponer, se barajan los retirados.
    - Si nadie puede atrapar nada con las 15 cartas, se baraja todo y se ponen otras.
    - A quien no le quedan monstruos se le salta el turno.
    .title = Dudas resueltas
rules-table =
    🃏 Tu mano te llega por mensaje directo, y **Mi mano** la enseña en el canal solo para ti. Juega desde donde prefieras.

    ⬇️ Si la conversación ha subido la mesa, `/castillo mesa` la baja.

    ⏰ Si tardas, te aviso; si tardas más, el ordenador juega por ti hasta que pulses algo. Si no queda nadie, la partida se pausa, y se cierra al cabo de un día.

    🚪 `/castillo salir` deja tu sitio al ordenador para el resto de la partida.

    🏆 Con dos o más personas, la partida cuenta para la clasificación: no hay pistas, y quien se va o la termina antes de tiempo queda en último lugar. Con la opción `amistosa` no cuenta.
    .title = La mesa en Discord

## Why a deck file was refused

deck-error-not-csv = Esto no es un archivo CSV. En tu hoja de cálculo, elige «Guardar como» y luego «CSV UTF-8».
deck-error-too-big = El archivo es demasiado grande: un mazo ocupa como mucho { $max } KiB. Guarda solo la hoja del mazo como CSV.
deck-error-empty-file = El archivo está vacío.
deck-error-no-header = Falta la fila de cabecera. Debe nombrar las columnas carta, copias, puntos, color, objetos, prohibido y emoji, separadas por comas, puntos y comas o tabuladores.
deck-error-repeated-column = Esta columna aparece más de una vez en la cabecera.
deck-error-unknown-column = «{ $value }» no es una columna del mazo.
deck-error-missing-column = Falta esta columna en la cabecera.
deck-error-extra-cells = «{ $value }» queda más allá de la última columna. Si una celda lleva comas o puntos y comas, ponla entre comillas.
deck-error-cell-too-long = Esta celda tiene más de { $max } caracteres. ¿Falta cerrar unas comillas?
deck-error-empty-cell = Esta celda no puede quedar vacía.
deck-error-unprintable = El texto lleva un carácter que no se puede mostrar. Vuelve a escribirlo.
deck-error-too-long = El texto tiene { $length } caracteres y el máximo es { $max }.
deck-error-only-accents = Sin los acentos no queda nada del texto. Añade alguna letra.
deck-error-bad-number = «{ $value }» no es un número entero entre 0 y { $max }.
deck-error-unknown-card = «{ $value }» no es ninguno de los ocho objetos, y para ser un monstruo le faltan los puntos, el color y los objetos.
deck-error-repeated-card = «{ $value }» ya está en la fila { $first }. Las mayúsculas y los acentos no distinguen una carta de otra.
deck-error-not-for-objects = En la fila de un objeto esta celda va vacía, pero pone «{ $value }».
deck-error-monster-copies = De cada monstruo hay una sola carta, así que deja esta celda vacía.
deck-error-unknown-need = «{ $value }» no es un objeto. Escribe amuleto, libro, linterna, cadena o poción, una vez por cada carta que haga falta.
deck-error-special-need = «{ $value }» es una carta especial y ningún monstruo puede pedirla. Escribe amuleto, libro, linterna, cadena o poción.
deck-error-need-count = Un monstruo pide entre { $min } y { $max } objetos, y este { $count ->
        [0] no pide ninguno
        [one] solo pide uno
       *[other] pide { $count }
    }.
deck-error-unknown-ban = «{ $value }» no se puede prohibir. Escribe candado, llave, los dos o nada.
deck-error-bad-emoji = «{ $value }» no es un único emoji. Pega uno, como 👻, o deja la celda vacía.
deck-error-new-emoji = Ese emoji es tan nuevo que puede que Discord no lo conozca. Elige otro.
deck-error-monster-count = Un mazo lleva exactamente { $expected } monstruos, y aquí { $count ->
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
