// A card player's words for cards, numbers and lists. The terminal's are in language/words.py.
const SUITS = [..."CDHS"], RANKS = [..."23456789TJQKA"];
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const SUIT_WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANK_WORDS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const NUMBER_WORDS = "no one two three four five six seven eight nine ten".split(" ");
const IRREGULAR = new Map(Object.entries({ is: "are", was: "were", has: "have", dies: "die", lies: "lie", ties: "tie" }));

const range = (n) => Array.from({ length: n }, (_, i) => i);
const unique = (items) => [...new Set(items)];
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const firstWord = (text) => text.split(" ")[0];
const capital = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);
const sentence = (text) => capital(text) + (/[.!?]$/.test(text) ? "" : ".");
const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");
const printable = (text) => text.replace(/[\p{C}\p{Z}]/gu, " ");
const rankWord = (rank) => RANK_WORDS[rank] ?? rank;
const rankLetter = (rank) => (rank === "T" ? "10" : rank);
const cardText = (card) => rankLetter(card[0]) + SYMBOLS[card[1]];
const cardAloud = (card) => `${rankWord(card[0])} of ${SUIT_WORDS[card[1]]}`;
const isRed = (card) => "DH".includes(card[1]);
const points = (n) => `${n} point${n === 1 ? "" : "s"}`;
const plural = (noun) => noun.replace(/\blife$/, "live").replace(/([^aeiou])y$/, "$1ie") + "s";
const counted = (n, noun) => `${NUMBER_WORDS[n] ?? n} ${n === 1 ? noun : plural(noun)}`;
const numberName = (names, n) => printable(names[n] ?? String(n));

// Screen readers differ in what they make of a suit's sign.
function aloud(text) {
  const suitOf = (sign) => SUITS.find((suit) => SYMBOLS[suit] === sign);
  return text.replace(/(10|[2-9JQKA])([♣♦♥♠])/g, (_, rank, sign) => `${cardAloud((rank === "10" ? "T" : rank) + suitOf(sign))},`).replace(/,([.,:;)]|$)/g, "$1");
}

function listed(items, joint = "and") {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : items[0];
}

function plainVerb(verb) {
  if (/(sses|shes|ches|xes|zzes|oes)$/.test(verb)) return verb.slice(0, -2);
  if (IRREGULAR.has(verb) || verb.endsWith("ies")) return IRREGULAR.get(verb) ?? verb.slice(0, -3) + "y";
  return verb.endsWith("ss") ? verb : verb.replace(/s$/, "");
}

const asPlural = (phrase) => phrase.replace(/^[\p{L}\p{N}_]+/u, plainVerb);

// Runs of items that have the same key.
function grouped(items, key) {
  const groups = [];
  for (const item of items) {
    if (groups.length && same(key(groups.at(-1)[0]), key(item))) groups.at(-1).push(item);
    else groups.push([item]);
  }
  return groups;
}
