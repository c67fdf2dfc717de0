// Draws any game from its zones and counters. A game's words only ever become text nodes and attributes.
const MOST_BACKS = 3, MOST_PIPS = 12, CROWD = 14, MOST_SPREAD = 5, AS_TEXT = "\uFE0E"; // which keeps a phone from drawing a suit as an emoji

function element(tag, classes, attributes, ...children) {
  const made = Object.assign(document.createElement(tag), { className: classes });
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") made[name] = value;
    else if (value !== null) made.setAttribute(name, value);
  }
  made.append(...children.flat(2).filter(Boolean));
  return made;
}

const keyOf = (name, seat, place) => JSON.stringify([name, seat, place]);
const signed = (text) => text.replace(/[♣♦♥♠]/g, `$&${AS_TEXT}`);
const backOf = (count) => element("span", "card back", { role: "img", "aria-label": `${counted(count ?? 1, "card")} face down`, "data-pip": count });
const space = () => element("span", "card space", { role: "img", "aria-label": "empty" });

function faceOf(card, tag = "span", classes = "") {
  const attributes = { "data-card": card, "data-index": signed(cardText(card)), "data-pip": signed(SYMBOLS[card[1]]), "aria-label": cardAloud(card) };
  const looks = ["card", isRed(card) && "red", "JQK".includes(card[0]) && "court", classes];
  return element(tag, paragraph(...looks), { ...attributes, role: tag === "span" ? "img" : null });
}

function isInSight(voice, { name, seat }) {
  const seenBy = voice.zones.get(name).seen_by;
  return seenBy === "everyone" || (seenBy === "owner" && voice.owners(name, seat).includes(voice.you));
}

// A position without what its viewer would have to remember. At the end, cards that were shown stay turned up.
function sceneOf(voice, position) {
  const faceUp = position.counters.get(voice.text.faceUp) ?? [];
  const visible = (zone) => (position.ended || isInSight(voice, zone) ? zone.cards : zone.cards.filter((card) => faceUp.includes(card)));
  return { zones: position.zones.map((zone) => ({ ...zone, cards: visible(zone) })), counters: position.counters, toMove: position.toMove };
}

class Board {
  // `choice` is there while the viewer is to move: the `offers`, the cards `picked`, and what to call when one is `touched`.
  constructor(table, voice, scene, choice) {
    Object.assign(this, { voice, scene, choice, text: voice.text, showsWonCards: table.showsWonCards });
    this.reached = new Set(); // the moves that can be made by touching a card or a place
    this.order = range(this.text.players).map((i) => (voice.you + 1 + i) % this.text.players);
  }

  declared(zone) { return this.voice.zones.get(zone.name); }
  zonesWhere(test) { return this.scene.zones.filter((zone) => test(zone, this.declared(zone))); }
  movesWith(test) { return this.choice?.offers.filter(test) ?? []; }

  table() {
    const shared = this.zonesWhere((zone, { per, places, display }) => !per && !places && display !== "hidden" && (zone.size || this.pileMoves(zone).length));
    const played = this.order.flatMap((seat) => this.zonesWhere((zone, { label, places }) => zone.seat === seat && label === "" && !places));
    const bands = [
      this.order.slice(0, -1).map((seat) => this.boards(seat)),
      this.boards(null),
      shared.map((zone) => this.zone(zone, this.declared(zone).title)),
      played.some((zone) => zone.size) ? played.map((zone) => this.zone(zone, capital(this.voice.name(zone.seat)))) : [],
      this.boards(this.voice.you),
    ].map((band) => band.flat()).filter((band) => band.length);
    return [
      element("div", "seats", null, this.order.slice(0, -1).map((seat) => this.seat(seat))),
      element("div", "felt", null, this.facts(this.sharedFacts()), bands.map((band) => element("div", "band", null, band))),
    ];
  }

  mine() {
    const hand = this.zonesWhere((zone) => zone.name === "hand" && zone.seat === this.voice.you && zone.size);
    return [this.seat(this.voice.you), ...hand.map((zone) => this.zone(zone, "", "Your hand"))];
  }

  seat(seat) {
    const { voice, scene } = this, active = scene.counters.get("active"), isOut = Array.isArray(active) && !active.includes(seat);
    const marks = [seat !== voice.you && voice.side(voice.you).includes(seat) && "partner", seat === scene.counters.get("dealer") && "dealer", isOut && "out"];
    const isOwn = (zone) => voice.owners(zone.name, zone.seat).includes(seat);
    const zones = this.zonesWhere((zone, { places, label, display, spent }) => isOwn(zone) && !places && label !== "" && zone.size
      && (display !== "hidden" || (spent && this.showsWonCards)) && zone.name !== "hand");
    const hand = this.zonesWhere((zone) => zone.name === "hand" && zone.seat === seat && zone.size && seat !== voice.you);
    const counters = this.text.counters.filter((one) => one.per && !one.hidden && !one.places && this.isWorthShowing(one));
    const facts = counters.map((one) => this.fact(one, scene.counters.get(one.name)[seat], one.sealed && seat !== voice.you));
    const name = seat === voice.you ? `You (${this.text.seats[seat]})` : voice.name(seat);
    return element("section", paragraph("seat", seat === scene.toMove && "turn", isOut && "out"), { "data-seat": seat },
      element("h2", "", null, name, " ", element("small", "", null, marks.filter(Boolean).join(", "))),
      hand.map((zone) => element("div", "hand", null, this.zone(zone, ""))),
      this.facts(facts),
      element("div", "zones", null, zones.map((zone) => (this.isPutAway(zone) ? this.won(zone) : this.zone(zone, this.declared(zone).title)))));
  }

  // In a game of one deal, the score waits until somebody has one.
  isWorthShowing(counter) {
    return counter.name !== this.text.score || this.text.deals !== 1 || this.scene.counters.get(counter.name).some(Boolean);
  }

  valueOf(counter, value) {
    if (counter.names && typeof value === "number") return numberName(counter.names, value);
    return value === null || value === false || value.length === 0 ? "" : this.voice.value(counter.holds, value);
  }

  fact(counter, value, isSealed = false) {
    const text = this.valueOf(counter, value) || (isSealed ? "?" : ""), sign = counter.holds === "suit" ? ` ${SYMBOLS[value]}` : "";
    const pips = counter.pips && value > 0 && value <= MOST_PIPS && element("span", "pips", { "aria-hidden": true }, ` ${"●".repeat(value)}`);
    return text && (value === true ? [element("b", "", null, counter.title)] : [`${counter.title} `, element("b", "", null, signed(text + sign)), pips]);
  }

  facts(facts) { return facts.some(Boolean) && element("ul", "facts", null, facts.filter(Boolean).map((one) => element("li", "", null, one))); }

  sharedFacts() {
    const counters = this.text.counters.filter((one) => !one.places).sort((a, b) => (a.holds === "seat") - (b.holds === "seat"));
    return counters.map((counter) => {
      const value = this.scene.counters.get(counter.name);
      if (!counter.per) return !counter.hidden && this.fact(counter, value);
      if (!counter.total || counter.sealed || counter.holds !== "number") return null;
      const total = value.slice(0, counter.per === "side" ? this.text.sides : undefined).reduce((a, b) => a + b, 0);
      return total && this.fact({ holds: "number", title: printable(counter.total) }, total);
    });
  }

  isPutAway(zone) {
    const { spent, display } = this.declared(zone), isInPlay = this.movesWith((move) => zone.cards.includes(move.argument)).length;
    return spent || (zone.cards.length === zone.size && zone.size > MOST_SPREAD && ["cards", "suits"].includes(display) && !isInPlay);
  }

  // Spent cards are only counted, unless the score depends on which they are.
  won(zone) {
    const { title, spent } = this.declared(zone), isOpen = !spent || this.showsWonCards || (this.declared(zone).display === "cards" && zone.seat === this.voice.you);
    const suits = grouped(this.voice.inOrder(isOpen ? zone.cards : [], true), (card) => card[1]).map((cards) =>
      element("span", isRed(cards[0]) ? "red" : "", { role: "img", "aria-label": cards.map(cardAloud).join(", ") },
        signed(SYMBOLS[cards[0][1]]), cards.map((card) => ` ${rankLetter(card[0])}`)));
    return element("div", "won", { "data-zone": keyOf(zone.name, zone.seat, null) }, `${title} `, element("b", "", null, String(zone.size)), suits);
  }

  // A move such as "draw stock" is made by touching the pile that it names.
  pileMoves(zone) { return this.movesWith(({ verb }) => zone.seat === null && !verb.argument && verb.name.endsWith(` ${zone.name}`)); }

  zone(zone, caption, name = caption || this.declared(zone).title) {
    const declared = this.declared(zone), unseen = zone.size - zone.cards.length;
    let cards;
    if (declared.display === "count" && zone.size) cards = [backOf(zone.size)];
    else if (declared.display === "top" && zone.cards.length) cards = this.faces(zone, zone.cards.slice(0, 1));
    else cards = [...(unseen > 0 ? [backOf(unseen)] : []), ...this.faces(zone, this.arranged(zone))];
    if (declared.display === "runs" && !declared.per) cards = cards.flatMap((one) => (one.matches(".gap") ? [element("span", "line"), one] : one));
    const [move] = this.pileMoves(zone), touched = () => this.choice.touched([move]);
    if (!cards.length) cards = [space()];
    if (move && !cards.some((one) => one.matches("button"))) {
      cards = [element("button", "place legal", { onclick: touched, tabindex: -1, "aria-hidden": true }, cards)];
    }
    return element("div", "zone", { role: "group", "aria-label": name, "data-zone": keyOf(zone.name, zone.seat, null) },
      element("div", paragraph("fan", zone.cards.length > CROWD && cards.length > CROWD && "crowded"), null, cards),
      caption && element("span", "caption", { "aria-hidden": true }, caption));
  }

  // A pile is spread from its bottom card.
  arranged(zone) {
    const { ordered, display } = this.declared(zone);
    if (display === "runs" || display === "sets") return this.voice.inOrder(zone.cards, display === "runs");
    return ordered && zone.size === zone.cards.length ? [...zone.cards].reverse() : this.voice.inOrder(zone.cards);
  }

  faces(zone, cards) {
    const movesOf = (card) => this.movesWith((move) => move.verb.argument === "card" && move.argument === card);
    const isInPlay = cards.some((card) => movesOf(card).length);
    const isTouchable = this.choice && (isInPlay || (zone.name === "hand" && zone.seat === this.voice.you));
    const part = { runs: 1, sets: 0 }[this.declared(zone).display];
    return cards.map((card, i) => {
      const gap = part !== undefined && i > 0 && cards[i - 1][part] !== card[part] && "gap";
      if (!isTouchable) return faceOf(card, "span", gap);
      const moves = movesOf(card), isPicked = this.choice.picked.includes(card);
      const face = faceOf(card, "button", paragraph(gap, moves.length ? "legal" : isPicked ? "picked" : isInPlay && "barred"));
      face.onclick = () => this.choice.touched(moves, { kind: "card", name: card });
      face.setAttribute("aria-label", cardAloud(card) + (isPicked ? ", picked" : moves.length || !isInPlay ? "" : ", not allowed"));
      addAll(this.reached, moves);
      return face;
    });
  }

  // A seat's rows and grids, or with null the shared ones.
  boards(seat) {
    const { voice } = this, titleOf = (owners, { title }) => (owners.length ? capital(`${voice.whose(owners)} ${title.toLowerCase()}`) : title);
    const isDrawnAt = (owners) => (owners.includes(voice.you) ? voice.you : owners[0] ?? null) === seat;
    const zones = this.zonesWhere((zone, { display }) => zone.place && display !== "hidden" && isDrawnAt(voice.owners(zone.name, zone.seat)));
    const ofCards = grouped(zones, (zone) => zone.name).map((row) => {
      const declared = this.declared(row[0]), owners = voice.owners(row[0].name, row[0].seat);
      const drawn = row.filter((zone) => zone.size || declared.display !== "filled" || this.placeMoves(zone).length);
      return drawn.length && this.board(titleOf(owners, declared), declared.columns ?? drawn.length, drawn.map((zone) => this.place(zone)), seat);
    });
    const ofCounts = this.text.counters.filter((one) => one.places && !one.hidden && Boolean(one.per) === (seat !== null)).map((counter) => {
      const owners = seat === null ? [] : counter.per === "side" ? voice.side(seat) : [seat], values = this.scene.counters.get(counter.name);
      const unknown = counter.sealed && !owners.includes(voice.you) ? "?" : "–";
      const cells = (counter.per ? values[seat] : values).map((value, i) => element("div", "place", null,
        element("span", "value", null, element("span", "", null, capital(this.valueOf(counter, value)) || unknown)), element("small", "", null, String(i + 1))));
      return isDrawnAt(owners) && this.board(titleOf(owners, counter), cells.length, cells, seat);
    });
    return [...ofCards, ...ofCounts].filter(Boolean);
  }

  // Rows that may face one another are drawn at one size, so that their places line up.
  board(title, across, cells, seat) {
    const isSmall = seat !== null && seat !== this.voice.you && this.text.players > 2;
    return element("div", "zone", { role: "group", "aria-label": title },
      element("span", "caption", { "aria-hidden": true }, title),
      element("div", paragraph("board", isSmall && "theirs"), { style: `--across: ${Number(across)}` }, cells));
  }

  placeMoves(zone, place = String(zone.place)) {
    const owners = this.voice.owners(zone.name, zone.seat), isWithinReach = !owners.length || owners.includes(this.voice.you);
    return this.movesWith(({ verb, argument }) => isWithinReach && verb.row === zone.name && (!place || argument === place));
  }

  place(zone) {
    const { display } = this.declared(zone), unseen = zone.size - zone.cards.length, isChoosable = this.placeMoves(zone, "").length > 0;
    const seen = display === "count" ? [] : display === "top" ? zone.cards.slice(0, 1) : this.arranged(zone);
    const backs = display === "count" ? zone.size : display === "top" && seen.length ? 0 : unseen;
    const faces = isChoosable ? seen.map((card) => faceOf(card)) : this.faces(zone, seen);
    const cards = [...(backs > MOST_BACKS ? [backOf(backs)] : range(backs).map(() => backOf(null))), ...faces];
    const contents = [cards.length ? cards : space(), element("small", "", { "aria-hidden": true }, String(zone.place))];
    const attributes = { "data-zone": keyOf(zone.name, zone.seat, zone.place), "aria-label": `Place ${zone.place}` };
    if (!isChoosable) return element("div", "place", { ...attributes, role: "group" }, contents);
    const moves = this.placeMoves(zone), tried = { kind: "place", name: String(zone.place), row: zone.name };
    addAll(this.reached, moves);
    attributes["data-move"] = moves[0]?.number ?? null;
    attributes["aria-label"] += `: ${seen.map(cardAloud).join(", ") || (zone.size ? "face down" : "empty")}${moves.length ? "" : ", not allowed"}`;
    return element("button", paragraph("place", moves.length && "legal"), { ...attributes, onclick: () => this.choice.touched(moves, tried) }, contents);
  }
}
