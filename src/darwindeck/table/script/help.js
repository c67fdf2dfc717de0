// Words for the mover: what is on offer, why a move is refused, and a hint. The terminal's are in playtest/.
const LEAST_GAIN = 0.01, LEAST_SHARE = 0.3, MOST_REASONS = 2, CLOSE = 0.03;

// What the game said to the mover alone, just before this choice.
function asides(position, role) {
  const { events } = position, from = events.findLastIndex((event) => event.type !== "noted") + 1;
  return events.slice(from).filter((event) => event.note.role === role);
}

function offered(voice, position, move) {
  const cost = asides(position, "cost").findLast((noted) => noted.note.tag === move.verb.name);
  const fetches = !move.verb.argument && move.verb.offer === move.verb.name && /\{\} from/.test(move.verb.says);
  const words = fetches ? voice.phrase(asPlural(move.verb.says).replace("{} ", ""), "") : voice.offer(move.verb, voice.chosen(move));
  return words + (cost ? ` ${cost.values[0]}` : "");
}

// The cards chosen so far in this turn that have yet to go anywhere.
function pickedCards({ events, toMove }) {
  const told = events.filter((event) => event.type !== "noted");
  const from = told.findLastIndex((event) => event.type !== "move" || event.seat !== toMove) + 1;
  return told.slice(from).filter((move) => move.verb.argument === "card").map((move) => move.argument);
}

// That of the smallest choice which this one could be. Where two fit as well, neither is risked.
function ruleFor(voice, position, verb) {
  const here = voice.text.refusals.filter((one) => one.verb === verb.name && [null, position.counters.get("phase")].includes(one.phase));
  const fitting = here.filter((one) => position.offers.every((move) => one.choice.includes(move.verb.name)));
  const least = fitting.length ? Math.min(...fitting.map((one) => one.choice.length)) : 0;
  const rules = unique((fitting.length ? fitting : here).filter((one) => one.choice.length === least).map((one) => one.rule));
  return rules.length === 1 ? printable(rules[0]) : "";
}

// `tried` has the kind of what was touched, its name, and for a place its row.
function refusal(voice, position, tried) {
  const verbs = unique(position.offers.map((move) => move.verb));
  const fits = (verb) => verb.argument === tried.kind && (tried.kind === "card" || verb.row === tried.row);
  const verb = verbs.find(fits), what = tried.kind === "card" ? cardText(tried.name) : tried.name;
  const bars = ({ note, values }) => values[0].includes(tried.name) && (!verb || ["", verb.name].includes(note.tag));
  const reason = asides(position, "refusal").find(bars)?.note.text ?? ruleFor(voice, position, verb ?? verbs[0]);
  return paragraph(`You cannot ${verb ? voice.offer(verb, what) : `use ${what}`} now.`, printable(reason) || "Your moves are marked in gold.");
}

// The rules of thumb that most favour the advice. Those with the same words mean something only together.
function reasons(text, offers, { changes, gains }) {
  const picks = unique(offers.map((move) => move.verb.argument)), twins = new Map();
  text.quantities.forEach(({ rises, falls, picked }, i) => {
    if (!gains[i] || (picked && !same(picks, [picked]))) return;
    const key = [rises, falls].sort().join(), known = twins.get(key) ?? { gain: 0, most: -Infinity };
    if (gains[i] > known.most) Object.assign(known, { most: gains[i], words: printable(changes[i] > 0 ? rises : falls) });
    twins.set(key, { ...known, gain: known.gain + gains[i] });
  });
  const found = [...twins.values()].filter((one) => one.words).sort((a, b) => b.gain - a.gain).slice(0, MOST_REASONS);
  return found.filter((one) => one.gain >= Math.max(LEAST_GAIN, LEAST_SHARE * found[0].gain)).map((one) => one.words);
}

function hintFor(voice, position, advice) {
  const { offers } = position, put = (move) => offered(voice, position, move), share = (one) => `${Math.round(100 * one.wins)}%`;
  const odds = offers.map((move, i) => ({ move, tries: advice.visits[i], wins: advice.wins[i] }));
  const best = odds.find((one) => one.move.number === advice.advice);
  const rival = odds.filter((one) => one !== best && one.tries).sort((a, b) => b.tries - a.tries || b.wins - a.wins)[0];
  if (offers.length === 1) return `Try: ${put(best.move)}. It is your only move.`;
  const why = advice.gains.reduce((a, b) => a + b, 0) >= 0 ? reasons(voice.text, offers, advice) : [];
  const lead = rival ? best.wins - rival.wins : 0, goal = voice.text.deals === 1 ? "game" : "deal";
  return paragraph(
    `Try: ${put(best.move)}.`,
    why.length ? `It ${why.join(", and ")}.` : Math.abs(lead) < CLOSE ? "The best moves are close." : "The playouts favour it.",
    lead < -CLOSE && "It wins less often, but scores better.",
    rival && best.tries && `It wins the ${goal} in ${share(best)} of playouts; to ${put(rival.move)} wins ${share(rival)}.`,
  );
}
