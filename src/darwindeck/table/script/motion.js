// Lets a player follow what a move did. The engine goes straight to the next choice, so the steps between are made up from its events.
const FLIGHT_MS = 320, MOST_FLYING = 6;

// Scenes, each with the cards that `moved` to bring it about. One ends before a card moves on from where it has just arrived.
// `isDealOver` marks the last of a deal, after which there is nothing to follow.
function stepsOf(voice, scene, events) {
  const steps = [], zones = new Map(scene.zones.map((zone) => [keyOf(zone.name, zone.seat, zone.place), { ...zone }]));
  let moved = [], arrivals = new Set();
  const finish = (isDealOver = false) => {
    steps.push({ scene: { ...scene, zones: [...zones.values()].map((zone) => ({ ...zone })) }, moved, isDealOver });
    [moved, arrivals] = [[], new Set()];
  };
  for (const event of events) {
    if (event.type === "dealt") {
      finish(true);
      return { steps, moved };
    }
    if (event.type === "shown") {
      const zone = zones.get(keyOf(...event.place));
      zone.cards = unique([...zone.cards, ...event.cards]).slice(0, zone.size);
    }
    if (event.type !== "moved") continue;
    if (arrivals.has(event.source[0])) finish();
    const from = zones.get(keyOf(...event.source)), to = zones.get(keyOf(...event.destination));
    from.size -= event.count;
    from.cards = from.cards.filter((card) => !event.cards.includes(card)).slice(0, from.size);
    to.size += event.count;
    if (isInSight(voice, to)) to.cards = [...[...event.cards].reverse(), ...to.cards];
    if (voice.zones.get(to.name).display !== "hidden" && isInSight(voice, to)) arrivals.add(to.name);
    moved.push(event);
  }
  return { steps, moved };
}

// Where each card, zone and seat now is on the screen.
function whereabouts() {
  const found = new Map();
  for (const kind of ["card", "zone", "seat"]) {
    for (const one of document.querySelectorAll(`:is(#table, #mine) [data-${kind}]`)) {
      found.set(`${kind} ${one.dataset[kind]}`, { element: one, box: one.getBoundingClientRect(), size: getComputedStyle(one).fontSize });
    }
  }
  return found;
}

// Draws afresh, and has each card travel from where it was. One that is out of sight at its end flies there as a copy.
async function slide(draw, moved, pace) {
  const before = whereabouts();
  draw();
  if (!pace || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const after = whereabouts(), timing = { duration: FLIGHT_MS * pace, easing: "ease-in-out" }, flights = [];
  const middle = ({ box }) => [box.left + box.width / 2, box.top + box.height / 2];
  const offset = (from, to) => ({ transform: `translate(${middle(from).map((at, i) => `${at - middle(to)[i]}px`)})` });
  const spot = (place, ...maps) => maps.flatMap((map) => [map.get(`zone ${keyOf(...place)}`), map.get(`seat ${place[1]}`)]).find(Boolean);
  const origins = new Map(moved.flatMap((event) => event.cards.map((card) => [`card ${card}`, spot(event.source, before, after)])).reverse());
  for (const [name, to] of after) {
    const from = name.startsWith("card") && (before.get(name) ?? origins.get(name));
    if (from && !same(middle(from), middle(to))) flights.push(fly(to, from, to, name));
  }
  for (const event of moved) {
    const to = spot(event.destination, after, before), unseen = range(event.count - event.cards.length).map(() => null);
    for (const card of [...event.cards.filter((one) => !after.has(`card ${one}`)), ...unseen].slice(0, MOST_FLYING)) {
      const from = before.get(`card ${card}`) ?? spot(event.source, before, after);
      if (from && to) flights.push(fly(null, from, to, `card ${card}`));
    }
  }
  await Promise.allSettled(flights);

  // A copy travels, since the parts of the page that scroll would cut off the card itself.
  async function fly(arrived, from, to, name) {
    const card = name.slice("card ".length), copy = card === "null" ? backOf(null) : faceOf(card);
    copy.classList.add("flying");
    copy.setAttribute("aria-hidden", true);
    copy.style.fontSize = (arrived ?? before.get(name))?.size ?? "var(--card)";
    byId("game").append(copy);
    const [x, y] = middle(to);
    Object.assign(copy.style, { left: `${x - copy.offsetWidth / 2}px`, top: `${y - copy.offsetHeight / 2}px` });
    arrived?.element.animate({ opacity: [0, 0] }, timing);
    await copy.animate([offset(from, to), { transform: "none", opacity: arrived ? 1 : 0.3 }], timing).finished.finally(() => copy.remove());
  }
}
