### Latin American Spanish: only what differs from es.ftl.

language-name = Español (Latinoamérica)
lobby-add-computer = Agregar computadora
lobby-ride = 🎢 Empieza la última persona que se haya subido a un juego mecánico de terror. Si nadie lo dice, se sortea.
colour-marron = café
left-game = Has dejado la partida. La computadora la termina en tu lugar.
no-not-alone = Solo puedes apurar a la computadora si no juega nadie más.
greeting = 🏰 ¡Hola! Traigo **El Castillo del Terror**. Usa `/castillo inicio` para jugar con amigos o contra la computadora. Quien administre el servidor puede darme este canal: pondré un panel y, cada mañana, la tabla de ayer.
lobby-manage = Cambiar o quitar una computadora…
door-solo = Contra la computadora
