// The engine's answers, taken apart. schema/simulation.fbs describes them.
const NO_CARD = 63, ARGUMENTS = 64, ROW = 5;
const EVENTS = ["move", "moved", "shown", "noted", "dealt"], ENDINGS = ["win", "draw", "capped"];

const members = (mask) => range(64).filter((bit) => (BigInt(mask) >> BigInt(bit)) & 1n);
const cardName = (index) => RANKS[index % 16] + SUITS[index >> 4];
const cardsIn = (mask) => members(mask).map(cardName);

// A set is a list: of cards, suits or ranks by their letters, of seats from 0, or of places from 1.
function decode(kind, value) {
  if (kind === "truth" || kind === "number") return kind === "truth" ? value !== "0" : Number(value);
  const one = kind.replace(/s$/, ""), having = (letters, at) => letters.filter((letter) => cardsIn(value).some((card) => card[at] === letter));
  const found = one === "card" ? cardsIn(value) : one === "suit" ? having(SUITS, 1) : one === "rank" ? having(RANKS, 0)
    : members(value).map((at) => at + (one === "place"));
  return one === kind ? found[0] ?? null : found;
}

function readArgument(kind, value) {
  if (!kind || value === NO_CARD) return null;
  return { card: () => cardName(value), suit: () => SUITS[value], rank: () => RANKS[value] }[kind]?.() ?? String(value + (kind === "place"));
}

function readCounter(counter, registers) {
  const isBlank = (value) => value === String(counter.blank) || (counter.sealed && value === "-1");
  let values = registers.map((value) => (isBlank(value) ? null : decode(counter.holds, value)));
  if (counter.places) values = range(values.length / counter.places).map((i) => values.slice(i * counter.places, (i + 1) * counter.places));
  return counter.per ? values : values[0];
}

function readHistory(table, numbers, viewer) {
  const events = [], { verbs, notes } = table.text;
  for (let at = 0; at < numbers.length; at += ROW) {
    const [kind, a, b, count] = numbers.slice(at, at + ROW - 1).map(Number), value = numbers[at + ROW - 1], type = EVENTS[kind];
    if (type === "move") events.push({ type, seat: a, verb: verbs[b], argument: readArgument(verbs[b].argument, Number(value)) });
    if (type === "moved") events.push({ type, source: table.places[a], destination: table.places[b], count, cards: cardsIn(value) });
    if (type === "shown") events.push({ type, place: table.places[a], cards: cardsIn(value), audience: members(b) });
    if (type === "dealt") events.push({ type, dealer: a, shown: cardsIn(value) });
    if (type === "noted") {
      const note = notes[b], values = note.kinds.map((holds, i) => decode(holds, numbers[at + i * ROW + ROW - 1]));
      at += Math.max(0, values.length - 1) * ROW;
      if (note.role === "said" || a === viewer) events.push({ type, note, seat: a, values });
    }
  }
  return events;
}

function readPosition(table, answer, viewer) {
  const { verbs, counters } = table.text, names = answer.move_names.split("\n");
  const offer = (number, i) => {
    const verb = verbs[Math.floor(number / ARGUMENTS)];
    return { number, name: names[i], seat: answer.to_move, verb, argument: readArgument(verb.argument, number % ARGUMENTS) };
  };
  return {
    ended: answer.over ? ENDINGS[answer.outcome] : null,
    whyCapped: table.caps[answer.capped_by],
    toMove: answer.over ? null : answer.to_move,
    continuesTurn: answer.continues_turn,
    winners: members(answer.winners),
    scores: answer.scores,
    fingerprint: answer.fingerprint,
    offers: (answer.moves ?? []).map(offer),
    // A zone's cards are all that the viewer knows to be there, a pile's from the top.
    zones: answer.zones.map(({ name, seat, place, size, cards }) => ({
      name, seat: seat < 0 ? null : seat, place: place || null, size, cards: [...fromBase64(cards)].map(cardName),
    })),
    counters: new Map(counters.map((counter, i) => [counter.name, readCounter(counter, answer.counters[i])])),
    events: readHistory(table, answer.history, viewer),
  };
}
