// The moves that are made with buttons: all that cannot be made by touching a card or a place.
const MOST_BUTTONS = 14, MOST_WHOLE_PHRASES = 3;

function button(text, onclick, attributes) {
  return element("button", "", { onclick, "aria-label": aloud(text), ...attributes }, signed(text));
}

function moveButtons(voice, position, moves, make) {
  const put = (move) => capital(offered(voice, position, move));
  const marked = (move, text = put(move)) => button(text, () => make(move), { "data-move": move.number, "aria-label": aloud(put(move)) });
  return grouped(moves, (move) => move.verb).flatMap((alike) => {
    const { verb } = alike[0], lead = capital(voice.offer(verb, "…").replace(/ …$/, ""));
    if (alike.length <= MOST_WHOLE_PHRASES) return alike.map((move) => marked(move));
    if (alike.length <= MOST_BUTTONS) {
      const short = alike.map((move) => Object.assign(marked(move, verb.argument === "rank" ? rankLetter(move.argument) : capital(voice.chosen(move))), { className: "main" }));
      return element("div", "several", { role: "group", "aria-label": lead }, element("span", "", { "aria-hidden": true }, `${lead}:`), short);
    }
    const list = element("select", "", { "aria-label": lead }, alike.map((move) => element("option", "", { "data-move": move.number }, signed(voice.chosen(move)))));
    return element("div", "several", null, list, Object.assign(button(lead, () => make(alike[list.selectedIndex])), { className: "main" }));
  });
}

// Arrow keys go from one card or button to the next, as Tab does.
function followArrows(event) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const all = [...document.querySelectorAll(":is(#table, #mine, #moves) button:not([tabindex])")], at = all.indexOf(event.target);
  if (!step || at < 0) return;
  event.preventDefault();
  all.at((at + step) % all.length).focus();
}
