// A history as lines that a player would say. It tells just what rulebook/commentary/story.py does, and a test holds them together.
const PREPOSITIONS = "above after at before below by for from in of on to with".split(" ");
const isWager = (verb) => verb.tags.includes("wager");
const verbsOf = (line) => line.moves.map((clause) => clause.verb);
const addAll = (set, items) => items.forEach((item) => set.add(item));
const clause = (seats, template, more) => ({ seats, template, verb: null, named: [], cards: [], unseen: 0, after: "", ...more });
const newLine = (move, lastMove, more) => ({ move, lastMove, seats: [], newDeal: false, shows: false, moves: [], results: [], ...more });

function addCards(one, moved) {
  one.cards = unique([...one.cards, ...moved.cards]);
  one.unseen += moved.count - moved.cards.length;
}

function told(voice, one) {
  const kind = one.verb?.argument, noun = !kind || kind === "card" ? "card" : `secret ${kind}`;
  const hidden = one.unseen === 1 ? `a ${noun}` : one.unseen ? counted(one.unseen, noun) : "";
  const what = [...one.named, voice.cards(one.cards), hidden].filter(Boolean).join(" and ");
  return { seats: one.seats, words: voice.phrase(one.template, what) + one.after };
}

function tell(voice, events, firstMove = 0) {
  const teller = new Teller(voice, firstMove);
  gathered(events).forEach((event) => teller.hear(event));
  const lines = merged(voice, teller.lines.filter((line) => line.moves.length || line.results.length));
  for (const line of lines) {
    const said = [...line.moves, ...line.results].map((one) => told(voice, one));
    if (line.seats.length > 1 && said[0].words.includes(" ")) {
      said[0] = { seats: [], words: `${voice.seats(line.seats)} each ${voice.agree(line.seats, said[0].words)}` };
    }
    line.text = grouped(said.filter((one) => one.words), (one) => one.seats).flatMap((alike) => {
      const phrases = alike.map((one) => one.words);
      return alike[0].seats.length ? voice.does(alike[0].seats, ...verbSaidOnce(phrases)) : phrases;
    }).map(sentence).join(" ");
  }
  return lines.filter((line) => line.text);
}

// The places of a row that are shown together come as one event.
function gathered(events) {
  const all = [];
  for (const event of events) {
    const last = all.at(-1)?.each?.at(-1).place;
    if (event.type !== "shown") all.push(event);
    else if (last && same(last.slice(0, 2), event.place.slice(0, 2)) && (last[2] ?? 0) < (event.place[2] ?? 0)) all.at(-1).each.push(event);
    else all.push({ type: "shown", each: [event] });
  }
  return all;
}

// "West and North pass", where seats do the same and nothing comes of it. The reader's move starts a line.
function merged(voice, lines) {
  const all = [], phrases = (line) => line.moves.map((one) => told(voice, one).words);
  for (const line of lines) {
    const last = all.at(-1), isPlain = line.moves.length === 1 && !line.moves[0].named.length && !line.moves[0].cards.length;
    if (isPlain && last && !last.results.length && same(phrases(last), phrases(line)) && ![...last.seats, voice.you].includes(line.seats[0])) {
      last.seats.push(...line.seats);
      Object.assign(last, { lastMove: line.lastMove, results: line.results });
    } else all.push(line);
  }
  return all;
}

// "draws 5♦ and a card". A bare verb gives way to the fuller phrase that follows it.
function verbSaidOnce(all) {
  const phrases = all.filter((one, i) => i + 1 === all.length || one !== firstWord(all[i + 1]));
  const objects = phrases.map((one) => one.slice(firstWord(one).length + 1));
  const rambles = objects.length > 2 && objects.join(" ").split(" ").some((word) => PREPOSITIONS.includes(word));
  if (unique(phrases.map(firstWord)).length > 1 || objects.includes("") || rambles) return phrases;
  return [listed([phrases[0], ...objects.slice(1)])];
}

// A bare "draws" wants the cards that are drawn.
const templateOf = (verb) => verb.says + (["draw", "take"].includes(verb.name) && verb.says === `${verb.name}s` ? " {}" : "");

class Teller {
  constructor(voice, firstMove) {
    Object.assign(this, { voice, made: firstMove, lines: [newLine(firstMove, firstMove - 1)], move: null, gains: [], score: null });
    this.claims = this.way = null; // the last move's clause, while the cards that move next are its own; and the way that they went
    this.forget();
  }

  get line() { return this.lines.at(-1); }
  forget() { [this.named, this.seenByAll] = [new Set(), new Set()]; }
  owners(place) { return this.voice.owners(place[0], place[1]); }

  hear(event) {
    if (event.type !== "moved" && event.type !== "noted") [this.claims, this.gains] = [null, []];
    if (event.type !== "noted") this.score = null;
    if (event.type === "move") {
      this.tellMove(event);
      this.line.lastMove = this.made++;
    }
    if (event.type === "moved") this.tellMoved(event);
    if (event.type === "shown") this.tellShown(event.each);
    if (event.type === "noted" && event.note.role === "said") this.tellSaid(event);
    if (event.type === "dealt") {
      this.apart(clause([event.dealer], "deals", { after: event.shown.length ? `, showing ${this.voice.cards(event.shown)}` : "" })).newDeal = true;
      this.move = null;
      this.forget();
    }
  }

  apart(result) {
    this.lines.push(newLine(this.made, this.made - 1, { results: [result] }));
    return this.line;
  }

  tellMove(move) {
    const { verb } = move, last = verbsOf(this.line).at(-1);
    [this.move, this.way] = [move, null];
    if (!verb.says) return;
    const hasPassed = last && !last.argument && (last.tags.includes("pass") || last.name === "pass");
    if (!same(this.line.seats, [move.seat]) || this.line.results.length || hasPassed || isWager(last) !== isWager(verb)) {
      this.lines.push(newLine(this.made, this.made, { seats: [move.seat] }));
      this.forget();
    }
    const { line } = this, fetches = !verb.argument && templateOf(verb).includes("{}");
    const addsUp = (fetches || verb.argument === "card" || verb.argument === "place") && same(verbsOf(line).at(-1), verb);
    if (!addsUp || line.moves.at(-1).after.endsWith(")")) line.moves.push(clause(line.seats, templateOf(verb), { verb }));
    const own = line.moves.at(-1);
    if (verb.argument === "card") {
      own.cards.push(...asList(move.argument));
      addAll(this.named, verb.secret ? [] : own.cards);
    } else if (move.argument) own.named.push(this.voice.chosen(move));
    own.unseen += Boolean(verb.argument && !move.argument);
    this.claims = fetches || verb.argument === "card" ? own : null;
  }

  tellMoved(moved) {
    const source = this.voice.zones.get(moved.source[0]), there = this.voice.zones.get(moved.destination[0]);
    const { line } = this, isSeen = moved.cards.length > 0;
    if (source.seen_by === "everyone") addAll(this.seenByAll, moved.cards);
    if (!this.move && there.name === "stock" && isSeen && source.seen_by === "everyone") {
      line.results.push(clause([], "the stock gets {}", { cards: moved.cards }));
    }
    if (this.isTheMovesOwn(moved) || source.quiet || there.says === "") return;
    const givers = this.owners(moved.source), takers = this.owners(moved.destination), mover = this.move?.seat;
    const result = this.arrival(moved, there, givers, takers);
    let gain = this.gains.find((one) => same([one.seats, one.template], [result.seats, result.template]));
    const isImplied = isSeen && moved.cards.every((card) => this.named.has(card)) && (!takers.length || takers.includes(mover));
    if ((isImplied && !gain) || (this.isChosen(moved.destination) && source.name === "hand" && givers.includes(mover))) return;
    if (this.isChosen(moved.source) && takers.includes(mover) && isSeen && !line.results.length && line.moves.at(-1).named.length) {
      this.annotate(this.voice.cards(moved.cards));
      return;
    }
    if (!isSeen && source.name !== "stock" && !there.places) return;
    if (!gain) {
      this.gains.push((gain = result));
      this.tellOf(result, Boolean(source.places || there.places));
    }
    addCards(gain, moved);
  }

  annotate(text) {
    const { named } = this.line.moves.at(-1);
    named.push(`${named.pop()} (${text})`);
  }

  // Each seat's part in a row has a line of its own, and so has each seat's show of cards.
  tellOf(result, isInARow) {
    const { line } = this, subjects = [line.seats, ...line.results.map((one) => one.seats)].filter((seats) => seats.length);
    const shares = result.seats.length && subjects.some((seats) => !same(seats, result.seats));
    if ((isInARow && shares) || (subjects.length && line.shows && !result.seats.length)) this.apart(result);
    else line.results.push(result);
  }

  // Whether these are the cards that the last move named, or that fill its `{}`. If so they go in its clause.
  isTheMovesOwn(moved) {
    const { claims, move, voice } = this, way = [moved.source, moved.destination];
    if (!claims || !move || moved.destination[0] === "stock") return false;
    const givers = this.owners(moved.source), takers = this.owners(moved.destination);
    if (move.verb.argument) {
      this.claims = null;
      if (!moved.cards.includes(move.argument)) return !move.argument && !moved.cards.length;
      addCards(claims, moved);
      if (takers.length && !takers.includes(move.seat) && move.verb.says.endsWith("{}")) {
        claims.after = ` ${same(takers, givers) ? "for" : "to"} ${voice.seats(takers)}`;
      }
      return true;
    }
    if (this.way && !same(this.way, way)) {
      this.claims = null;
      return false;
    }
    this.way = way;
    addCards(claims, moved);
    if (givers.length && !givers.includes(move.seat)) claims.after = ` from ${voice.seats(givers)}`;
    if (moved.destination[0] !== "hand") addAll(this.named, moved.cards);
    return true;
  }

  isChosen(place) {
    const { move } = this, owners = this.owners(place);
    if (!move || move.verb.row !== place[0] || move.argument !== String(place[2])) return false;
    return same(this.line.seats, [move.seat]) && (!owners.length || owners.includes(move.seat));
  }

  arrival(moved, there, givers, takers) {
    const place = moved.destination[2], seats = takers.length ? takers : givers;
    const where = place ? `${takers.length ? "place" : there.title.toLowerCase()} ${place}` : `the ${there.noun}`;
    if (!seats.length) {
      if (there.label && !place && !there.label.toLowerCase().includes(there.name.split("_")[0])) return clause([], `${there.title}: {}`);
      return clause([], `${where} ${there.isPlural && !place ? "get" : "gets"} {}`);
    }
    if (there.says) return clause(seats, there.says);
    const isTheMover = same(seats, this.line.seats), isDrawn = moved.source[0] === "stock";
    if (isTheMover && this.isChosen(moved.destination)) return clause(seats, "puts {} there");
    if (isTheMover && this.isChosen(moved.source) && !takers.length && !place) return clause(seats, "takes {} from there");
    if (place || !takers.length) return clause(seats, `puts {} in ${where}`);
    if (there.name === "hand") return clause(takers, isDrawn ? "draws {}" : "gets {}");
    return clause(takers, `${isDrawn ? "draws" : "adds"} {} to ${takers.includes(this.voice.you) ? "your" : "their"} ${there.noun}`);
  }

  tellShown(shown) {
    const { voice, line } = this, { place, audience } = shown[0], zone = voice.zones.get(place[0]), owners = this.owners(place);
    const cards = shown.flatMap((one) => one.cards), places = shown.map((one) => voice.cards(one.cards));
    const across = (shown.length === zone.places && zone.columns) || shown.length;
    const text = range(Math.ceil(places.length / across)).map((row) => places.slice(row * across, (row + 1) * across).join(" ")).join(" / ");
    const what = zone.name.replaceAll("_", " "), named = { named: [text] }, isKnown = (card) => this.seenByAll.has(card);
    if (shown.length === 1 && this.isChosen(place) && line.moves.at(-1)?.named.length) {
      if (!cards.every((card) => isKnown(card) || line.moves.some((one) => one.cards.includes(card)))) this.annotate(text);
    } else if (audience.length < 2) {
      line.results.push(clause([], `${owners.length ? voice.whose(owners) : "the"} ${what} ${zone.name === "hand" ? "is" : "holds"} {}`, named));
    } else if (zone.seen_by === "everyone" || !cards.every(isKnown)) {
      this.apart(clause(owners, owners.length ? "shows {}" : zone.label ? `${zone.title}: {}` : `the ${what} holds {}`, named)).shows = true;
    } else if (owners.length && line.results.length && !line.results.some((one) => same(one.seats, owners))) {
      const again = clause(owners, "shows {}", named); // for what is next said of it. A first telling that nothing came of can go
      this.lines = this.lines.filter((one) => one.move < this.made || !same(one.results, [again]));
      this.apart(again).shows = true;
    }
    if (audience.length > 1) addAll(this.seenByAll, cards);
  }

  tellSaid(noted) {
    const { line } = this, { seats, words } = this.voice.said(noted), last = line.results.at(-1) ?? line.moves.at(-1);
    this.gains = [];
    if (this.way) this.claims = null;
    if (noted.note.tag === "aside" && last) {
      const aside = seats.length ? this.voice.does(seats, words) : words;
      last.after += aside && ` (${aside})`;
    } else if (noted.note.tag === "score") this.tellScore(noted, clause(seats, "{}", { named: [words] }));
    else {
      this.score = null;
      this.tellOf(clause(seats, "{}", { named: [words] }), false);
    }
  }

  // Scores for one reason add up. Those that are not the doing of whoever was last told of start a line.
  tellScore(noted, result) {
    const { line, score } = this, isOpen = score && !score.result.after, total = isOpen && addedUp(score.noted, noted);
    if (total) {
      score.noted = total;
      score.result.named = [this.voice.said(total).words];
      return;
    }
    const subject = line.results.findLast((one) => one.seats.length)?.seats ?? line.seats;
    if (isOpen || !subject.length || subject.some((seat) => result.seats.includes(seat))) line.results.push(result);
    else this.apart(result);
    this.score = { noted, result };
  }
}

// As one note, if they are alike but for their one number.
function addedUp(one, other) {
  const at = one.note.kinds.indexOf("number"), rest = (noted) => noted.values.filter((_, i) => i !== at);
  if (one.note !== other.note || at < 0 || at !== one.note.kinds.lastIndexOf("number") || !same(rest(one), rest(other))) return null;
  return { ...one, values: one.values.map((value, i) => (i === at ? value + other.values[at] : value)) };
}
