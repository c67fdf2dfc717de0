// How seats, cards and moves are named to one reader. It fills in the templates that compiler/text.py describes.
const SUIT_ORDER = "CDSH"; // colours alternate
const asList = (value) => (Array.isArray(value) ? value : value === null ? [] : [value]);

class Voice {
  constructor(text, you = null) {
    Object.assign(this, { text, you, zones: new Map(text.zones.map((zone) => [zone.name, zone])) });
  }

  name(seat) { return seat === this.you ? "you" : this.text.seats[seat]; }
  seats(seats) { return listed(seats.map((seat) => this.name(seat))) ?? "nobody"; }
  whose(seats) { return listed(seats.map((seat) => (seat === this.you ? "your" : `${this.name(seat)}'s`))) ?? "nobody's"; }
  side(seat) { return range(this.text.players).filter((other) => (other - seat) % this.text.sides === 0); }
  owners(zone, owner) { return owner === null ? [] : this.zones.get(zone).per === "side" ? this.side(owner) : [owner]; }
  agree(seats, phrase) { return seats.length > 1 || seats[0] === this.you ? asPlural(phrase) : phrase; }
  does(seats, ...phrases) { return `${this.seats(seats)} ${listed(phrases.map((one) => this.agree(seats, one)))}`; }
  cards(cards) { return this.inOrder(cards).map(cardText).join(" "); }

  inOrder(cards, bySuit = this.zones.get("hand").display === "suits") {
    const rank = (card) => [...this.text.ranks, card[0]].indexOf(card[0]), suit = (card) => SUIT_ORDER.indexOf(card[1]);
    const [first, second] = bySuit ? [suit, rank] : [rank, suit];
    return [...cards].sort((a, b) => first(a) - first(b) || second(a) - second(b));
  }

  value(kind, value) {
    if (kind === "number" || kind === "truth") return kind === "number" ? String(value) : value ? "yes" : "no";
    const some = asList(value).map(String), one = kind.replace(/s$/, "");
    if (one === "seat") return this.seats(some.map(Number));
    if (!some.length) return "nothing";
    if (one === "card") return this.cards(some);
    if (one === "suit") return listed(some.map((suit) => SUIT_WORDS[suit]), "or");
    if (one !== "rank") return listed(some);
    const ranks = this.text.ranks.filter((rank) => some.includes(rank)).map((rank) => `${rankWord(rank)}s`);
    return ranks.length === this.text.ranks.length ? "any rank" : listed(ranks, "or") ?? "nothing";
  }

  // A verb's or a zone's words. With nothing to put in the `{}`, they end before it.
  phrase(template, what) {
    const text = printable(template.replace(/\{seat (\d)\}/g, (hole, seat) => (seat < this.text.players ? this.name(Number(seat)) : hole)));
    return (what ? text.split("{}").join(what) : text.split("{}")[0]).trim();
  }

  chosen({ seat, verb, argument }) {
    if (verb.argument === "seat" && argument === String(seat)) return seat === this.you ? "yourself" : "themself";
    if (argument === null) return "";
    return verb.names ? numberName(verb.names, Number(argument)) : this.value(verb.argument, argument);
  }

  offer(verb, what) { return this.phrase(verb.offer.includes("{}") ? verb.offer : `${verb.offer} {}`, what); }

  // The subject, if it is seats, and the words.
  said({ note, values }) {
    let text = note.text, given = note.kinds.map((kind, i) => [kind, values[i]]), seats = [];
    if (text.startsWith("{} ") && given[0][0].startsWith("seat") && (seats = asList(given[0][1])).length) {
      [text, given] = [text.slice(3), given.slice(1)];
    }
    const words = text.replace(/\{:?([^}]*)\}/g, (hole, form) => (given.length ? this.inForm(...given.shift(), form) : hole));
    return { seats, words: printable(words).trim() };
  }

  inForm(kind, value, form) {
    if (form === "whose" && kind.startsWith("seat")) return this.whose(asList(value));
    const n = Array.isArray(value) ? value.length : kind === "number" || kind === "truth" ? Number(value) : null;
    if (!form || n === null) return this.value(kind, value);
    if (form.includes("|")) return form.split("|")[n] ?? String(n);
    if (form === "scores") return `${n < 0 ? "loses" : "scores"} ${points(Math.abs(n))}`;
    return form === "point" ? points(n) : counted(n, form);
  }
}
