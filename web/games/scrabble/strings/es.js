/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {{name: string, you: boolean}} player @param {string} yours @param {string} theirs */
const did = ({ name, you }, yours, theirs) => (you ? yours : `${name} ${theirs}`);

/** Why a record is broken, by its `cause`. @type {Record<string, string>} */
const BROKEN = {
  not_gcg: "No es un archivo GCG: no tiene jugadores ni jugadas.",
  encoding: "No es texto UTF-8 ni Latin-1. Guárdalo como UTF-8.",
  too_long: "El archivo es demasiado largo.",
  tile_set: "Solo se conocen las fichas del español y del inglés.",
  two_games: "Un jugador se declara de nuevo. Cada archivo guarda una sola partida.",
  same_nick: "Dos jugadores tienen el mismo apodo.",
  unknown_player: "Ese apodo no es de ningún jugador.",
  not_a_move: "No se entiende como jugada. Se escribe así: >apodo: ATRIL 8D PALABRA +26 26.",
  nothing_to_withdraw: "Se retira una jugada, pero la última no es de este jugador.",
  too_many_tiles: "Hay más de siete fichas.",
  too_many_blanks: "Hay demasiados comodines. Una minúscula es un comodín.",
  bad_letter: "Hay una ficha que no existe. El comodín se escribe con su letra, en minúscula.",
  no_tiles: "La jugada no coloca ninguna ficha.",
  off_board: "La jugada se sale del tablero.",
  square_taken: "La palabra no cabe: una de sus casillas ya tiene otra letra.",
  gap: "La palabra pasa por una casilla vacía.",
  not_on_star: "La primera palabra no cubre la estrella.",
  too_short: "La primera palabra tiene una sola ficha.",
  not_connected: "La jugada no toca ninguna ficha del tablero.",
};

/** @type {import("../../../shell/i18n.js").Strings} */
export default {
  tiles: "Fichas y palabras",
  "language.en": "Inglés",
  "language.es": "Español",
  wordList: "Lista de palabras",
  "wordList.standard": "Estándar",
  challenge: "Impugnaciones",
  "challenge.void": "Ninguna: se comprueba todo",
  "challenge.single": "Impugnación simple",
  "challenge.double": "Impugnación doble",
  "challenge.five": "Impugnación de 5 puntos",
  "challenge.ten": "Impugnación de 10 puntos",
  "challenge.void.hint": "Las palabras se comprueban al colocarlas, y solo se juegan las válidas.",
  "challenge.single.hint": "Impugnar sin razón no cuesta nada.",
  "challenge.double.hint": "Quien impugna sin razón pierde un turno.",
  "challenge.five.hint": "Impugnar sin razón da al rival 5 puntos por palabra impugnada.",
  "challenge.ten.hint": "Impugnar sin razón da al rival 10 puntos por palabra impugnada.",
  ending: "Final",
  "ending.box": "Clásico",
  "ending.tournament": "De torneo",
  "ending.summary": "Final de torneo",
  "ending.box.hint": "Cada cual resta las fichas que le sobran, y quien cierra las suma.",
  "ending.tournament.hint": "Quien cierra suma el doble de las fichas que le sobran al rival.",
  clock: "Reloj de partida",
  "clock.none": "Sin reloj",
  "clock.each": "{time} por persona",
  "clock.over": "Tiempo excedido",
  "clock.hint": "Cada minuto de más que se empieza cuesta 10 puntos, y con diez se pierde.",
  "bot.greedy": "Máximo, sin censura",

  "how.place":
    "La primera palabra cubre la estrella. Cada jugada posterior va en una fila o columna, sin huecos, y toca alguna ficha del tablero. Todas las palabras que forme deben ser válidas.",
  "how.score":
    "Puntúan todas las palabras que formas. Las casillas de color solo cuentan bajo fichas nuevas, y usar las siete suma 50. El comodín es cualquier letra y no vale puntos.",
  "how.turn": "En vez de jugar, puedes cambiar fichas o pasar.",
  "how.digraphs": "CH, LL y RR son una sola ficha, y no se pueden formar con dos.",
  "how.end":
    "La partida termina cuando la bolsa está vacía y alguien se queda sin fichas, o cuando nadie puntúa en varias rondas.",
  "how.controls": "Controles",
  "how.drag":
    "Arrastra las fichas al tablero. Suelta una sobre otra para intercambiarlas, entre dos del atril para meterla en medio, o sobre Cambiar para cambiarla.",
  "how.tap":
    "O toca una ficha y luego una casilla. O toca una casilla, otra vez para ir en vertical, y luego cada ficha en orden. Pellizca para ampliar.",
  "how.keyboard":
    "Elige la casilla con las flechas y la dirección con Espacio, y escribe. Intro juega, Retroceso quita una ficha y Escape las recoge todas.",
  "how.keys":
    "Mayús con una letra usa un comodín. Del 1 al 7 colocan esa ficha del atril, y el 0 lo mezcla.",
  "how.spanishKeys": "Escribe CH, LL y RR con sus dos letras. Para la Ñ sirven Ñ, ; y ~.",
  trademark: "Scrabble es una marca de sus propietarios, y este proyecto no es suyo.",

  board: "Tablero",
  rack: "Tus fichas",
  blank: "comodín",
  "blank.as": "comodín como {letter}",
  "blank.ask": "¿Qué letra es el comodín?",
  tile: ({ letter, score }) => `${letter}, ${some(score, "punto")}`,
  "slot.empty": "Recoger {name}, de {square}",
  "square.star": "estrella",
  "square.laid": "sin jugar",
  "square.last": "última jugada",
  "premium.DL": "doble de letra",
  "premium.TL": "triple de letra",
  "premium.DW": "doble de palabra",
  "premium.TW": "triple de palabra",
  "premium.DL.short": "2L",
  "premium.TL.short": "3L",
  "premium.DW.short": "2P",
  "premium.TW.short": "3P",

  play: "Jugar",
  recall: "Recoger las fichas",
  shuffle: "Mezclar",
  accept: "Aceptar la jugada",
  pass: "Pasar",
  "pass.ask": "¿Pasar este turno?",
  "pass.text": "No sumas puntos y conservas tus fichas.",
  stalling: "Con esto termina la partida, porque nadie puntúa desde hace varias rondas.",
  reset: "Reiniciar",
  "reset.ask": "¿Reiniciar el tablero?",
  "reset.text": "Se borran el tablero y tus puntos, y robas de una bolsa llena.",
  "reset.done": "Tablero limpio y bolsa llena. Empieza en la estrella.",
  swap: "Cambiar",
  "swap.hint": "Suelta aquí una ficha para cambiarla, o pulsa para elegir varias",
  "swap.impossible": "No quedan fichas suficientes en la bolsa para cambiar.",
  swapped: "Cambiaste {old} por {drawn}.",
  exchange: "Cambiar fichas",
  "exchange.cost": "Elige las fichas que devuelves. Esto gasta tu turno.",
  "exchange.free": "Elige las fichas que devuelves. En solitario no cuesta nada.",
  "exchange.most": "En la bolsa solo hay {bag}.",
  "exchange.all": "Elegir todas",
  "exchange.none": "Ninguna",
  "exchange.do": ({ count }) => (count ? `Cambiar ${some(count, "ficha")}` : "Cambiar"),
  "challenge.do": "Impugnar",
  "challenge.ask": "¿Impugnar {word}?",
  "challenge.upheld": "Si una palabra impugnada no está en la lista, se retira toda la jugada.",

  bag: "Bolsa {bag}",
  remaining: "Letras restantes",
  "remaining.where": ({ bag, racks }) =>
    `${bag} en la bolsa${racks ? ` y ${racks} en atriles que no ves` : ""}.`,
  "remaining.kinds": ({ vowels, consonants }) =>
    `${vowels} ${vowels === 1 ? "vocal" : "vocales"}, ${some(consonants, "consonante")}.`,
  moves: "Jugadas",
  "moves.none": "Aún no hay jugadas.",
  "zoom.in": "Ampliar",
  "zoom.out": "Reducir",
  word: "Palabra",
  "word.check": "Consultar palabra",
  "word.valid": "{word} es una palabra válida.",
  "word.invalid": "{word} no está en la lista.",
  hint: "Pista",
  "hint.text": "Primero la mejor, contando las fichas que te quedan. Elige una para colocarla.",
  "hint.leave": "deja {letters}",
  "hint.exchange": "Cambiar {letters}",
  "hint.pass": "Pasar",

  start: "La primera palabra va sobre la estrella.",
  cursor: ({ square, down }) =>
    `${down ? "Vertical" : "Horizontal"} desde ${square}: escribe o toca tus fichas en orden.`,
  "type.where": "Elige antes una casilla, con un clic o con las flechas.",
  "held.rack": "Ahora elige una casilla, u otra ficha para intercambiarlas.",
  "held.board": "Elige otra casilla, o de nuevo esta ficha para recogerla.",
  bumped: ({ count }) =>
    count === 1
      ? "Ocuparon una casilla que usabas, y esa ficha volvió a tu atril."
      : `Ocuparon casillas que usabas, y ${count} fichas volvieron a tu atril.`,
  checking: "Comprobando tus fichas…",
  sending: "Enviando tu jugada…",
  points: ({ score }) => some(score, "punto"),
  bingo: "scrabble",
  valid: ({ count }) => (count === 1 ? "Palabra válida." : "Todas son válidas."),
  goingOut: ({ you, name, words, score }) =>
    you
      ? `Cerraste con ${words[0]}. Aún pueden impugnar la jugada.`
      : `${name} cerró con ${words[0]} por ${score}. Si la jugada vale, termina la partida.`,

  "told.play": (play) =>
    `${play.bingo ? "¡Scrabble! " : ""}${did(play, "Jugaste", "jugó")} ${play.words[0]} por ${some(play.score, "punto")}.`,
  "told.exchange": (move) => `${did(move, "Cambiaste", "cambió")} ${some(move.count, "ficha")}.`,
  "told.pass": (move) => `${did(move, "Pasaste", "pasó")}.`,
  "told.timeout": (move) => `${did(move, "Agotaste", "agotó")} el tiempo del turno.`,
  "told.challenge": (move) =>
    move.upheld
      ? `${did(move, "Impugnaste", "impugnó")} ${move.words.join(", ")}: la jugada se retira.`
      : `${did(move, "Impugnaste", "impugnó")} ${move.words[0]}: la jugada vale.`,
  "told.withdrawn": ({ words }) => `${words[0] ?? "La jugada"} se retiró tras una impugnación.`,
  "told.later": "Se retiró tras una impugnación.",
  "told.bonus": (move) => `${did(move, "Ganaste", "ganó")} ${move.score} por la impugnación.`,
  "told.lostTurn": (move) => `${did(move, "Perdiste", "perdió")} un turno por impugnar.`,
  "told.left": (move) =>
    move.reason === "overtime"
      ? `${did(move, "Perdiste", "perdió")} por tiempo.`
      : `${did(move, "Dejaste", "dejó")} la partida.`,
  "told.out": (move) =>
    `${did(move, "Cerraste y sumaste", "cerró y sumó")} ${some(move.score, "punto")}.`,
  "told.rack": (move) =>
    `${did(move, "Restaste", "restó")} ${some(move.score, "punto")} por las fichas sobrantes.`,
  "told.time": (move) =>
    `${did(move, "Perdiste", "perdió")} ${some(move.score, "punto")} por exceso de tiempo.`,
  "listed.exchange": ({ count, letters }) => `Cambió ${letters?.join(" ") || count}`,
  "listed.pass": "Pasó",
  "listed.timeout": "Sin tiempo",
  "listed.challenge": ({ words, upheld }) =>
    `Impugnó ${words.join(", ")}: ${upheld ? "se retira" : "vale"}`,
  "listed.withdrawn": "Jugada retirada",
  "listed.bonus": "Bonificación",
  "listed.lostTurn": "Perdió un turno",
  "listed.left": ({ reason }) => (reason === "overtime" ? "Perdió por tiempo" : "Dejó la partida"),
  "listed.out": ({ letters }) => `Cerró: ${letters.join(" ")}`,
  "listed.rack": ({ letters }) => `Sobraron: ${letters.join(" ")}`,
  "listed.time": "Exceso de tiempo",

  scores: "Puntos",
  standings: "Puntuación final",
  best: "Mejor: {word}, {score}",
  download: "Descargar GCG",
  "reason.out": "La bolsa está vacía y se jugó la última ficha.",
  "reason.stalled": "Pasaron demasiados turnos sin puntuar.",
  "reason.overtime": "{loser} se pasó diez minutos en el reloj.",

  "record.open": "Abrir una partida de Scrabble",
  "record.text":
    "Repasa una partida guardada como archivo GCG, de aquí o de otro programa. Elige el archivo o suéltalo aquí.",
  "record.choose": "Elegir un archivo",
  "record.another": "Abrir otra",
  "record.broken": "No se pudo abrir {name}.",
  "record.worth": "vale {computed}",
  "record.mismatch": "La línea {line} anota {score}, pero la jugada vale {computed}.",
  "record.mismatches": ({ count }) =>
    count === 1
      ? "Esta partida tiene 1 puntuación errónea, marcada en la lista de jugadas."
      : `Esta partida tiene ${count} puntuaciones erróneas, marcadas en la lista de jugadas.`,
  step: "Jugada",
  "step.of": "Jugada {step} de {last}",
  "step.none": "Antes de la primera jugada.",
  "step.first": "Inicio de la partida",
  "step.back": "Jugada anterior",
  "step.next": "Jugada siguiente",
  "step.last": "Final de la partida",

  "review.overview": "La partida de un vistazo",
  "review.perTurn": "puntos cedidos por turno",
  "review.missedBingos": ({ count }) =>
    count === 1 ? "1 scrabble sin jugar" : `${count} scrabbles sin jugar`,
  "review.worst": "Mayor fallo",
  "review.unjudged": "No hay turnos con el atril completo.",
  "review.givenUp": "Puntos cedidos",
  "review.list": "Lista de palabras: {list}.",
  "review.choices": "Mejores opciones",
  "review.played": "Jugada",
  "review.keeps": "Deja",
  "review.score": "Puntos",
  "review.worth": "Valor",
  "review.lost": "La mejor opción valía {points} más.",
  "review.unlisted": "No está en esta lista: {words}.",
  "review.method":
    "El valor suma los puntos y las fichas que quedan, y resta lo que se abre. Elige una para verla en el tablero.",
  "review.endgame": "La bolsa está vacía: el valor es la ventaja que se gana de aquí al final.",
  "review.partial": "El archivo da solo parte de este atril, así que el turno no se valora.",
  "review.failed": "No se pudieron buscar las mejores jugadas. {why}",
  "grade.best": "Óptima",
  "grade.good": "Buena",
  "grade.inaccuracy": "Imprecisa",
  "grade.mistake": "Error",
  "grade.blunder": "Error grave",

  "error.bad_record": ({ line, cause, message }) => {
    if (!BROKEN[cause]) return message;
    return line ? `Línea ${line}: ${BROKEN[cause]}` : BROKEN[cause];
  },
  "error.no_tiles": "Coloca antes alguna ficha.",
  "error.bad_letter": ({ letter }) =>
    letter === "?"
      ? "Elige una letra para el comodín."
      : `Este juego de fichas no tiene ${letter}.`,
  "error.not_on_rack": ({ letter }) =>
    `No tienes ${letter === "?" ? "comodín" : letter} en el atril.`,
  "error.off_board": "Ahí se acaba el tablero.",
  "error.square_taken": "{square} ya tiene una ficha.",
  "error.not_in_line": "Coloca tus fichas en una sola fila o columna.",
  "error.gap": "No dejes huecos: {square} está vacía.",
  "error.not_on_star": "Empieza en la estrella: la primera palabra debe cubrirla.",
  "error.too_short": "La primera palabra necesita al menos dos fichas.",
  "error.not_connected": "Tu palabra debe tocar una ficha del tablero.",
  "error.split_digraph": "{letter} es una sola ficha, y no se puede formar con dos.",
  "error.invalid_words": ({ words }) =>
    `No ${words.length > 1 ? "están" : "está"} en la lista: ${words.join(", ")}.`,
  "error.bag_too_small": "Ese cambio necesita {needed} en la bolsa, y hay {bag}.",
  "error.going_out": "Acepta la última jugada o impúgnala.",
  "error.no_challenges": "En esta partida no se impugna.",
  "error.nothing_to_challenge": "Ahora no hay jugada que impugnar.",
  "error.own_play": "No puedes impugnar tu propia jugada.",
  "error.word_not_played": "La última jugada no formó {word}.",
  "error.no_checking": "No se pueden consultar palabras hasta que termine la partida.",
  "error.solo_only": "Solo se puede reiniciar una partida en solitario.",
  "error.left_game": "Has dejado esta partida.",
  "error.bad_rack": "Un atril tiene hasta siete fichas, y hasta dos comodines.",
  "error.word_list_missing": "La lista de palabras {name} no está en este servidor.",
  "stat.meanScore": "Puntos por partida",
  "stat.bestScore": "Mejor partida",
  "stat.meanPlay": "Puntos por jugada",
  "stat.bestPlay": "Mejor jugada",
  "stat.bingos": "Scrabbles",
};
