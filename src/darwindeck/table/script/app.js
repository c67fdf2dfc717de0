// The page's three screens: the shelf, a game's options and rules, and the table. The address says which game is open.
const MOST_SEED = 1_000_000;
const app = { shelf: null, game: null, number: 0, session: null };
const copyOf = (id) => byId(id).content.cloneNode(true);

function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  for (const one of document.querySelectorAll(".export")) one.hidden = !store.ratings().length;
  if (id === "game") return;
  app.session?.stop();
  scrollTo(0, 0);
  byId(id).querySelector("h1").focus();
}

function fillSelect(select, numbers, chosen) {
  select.replaceChildren(...numbers.map((n) => new Option(n, n, false, n === Number(chosen))));
}

function showOptions() {
  const { game, number } = app, saved = store.saved(game), form = byId("options").elements;
  byId("introduction").replaceChildren(copyOf(`introduction${number}`));
  byId("rules-to-read").replaceChildren(copyOf(`sheet${number}`));
  fillSelect(form.players, Object.keys(game.tables).map(Number), saved?.players ?? game.usual);
  fillSelect(form.humans, range(form.players.value).map((i) => i + 1), saved?.humans ?? 1);
  for (const name of saved ? ["difficulty", "pace"] : []) form[name].value = saved[name];
  form.seed.value = "";
  form.seed.placeholder = saved ? `any (last: ${saved.seed})` : "any";
  byId("resume").hidden = !saved;
  showScreen("start");
}

function sitDown(play) {
  app.session?.stop();
  app.session = new Session(app.shelf, app.game, play);
  store.save(app.game, play);
  byId("name").textContent = app.game.name;
  for (const id of ["table", "mine", "story", "moves", "message", "news"]) byId(id).replaceChildren();
  byId("table").className = "";
  showScreen("game");
  app.session.run();
}

// A game that was under way is taken up where it stood.
function route() {
  const { games } = app.shelf, asked = Number(location.hash.slice(1));
  app.number = games[asked - 1] ? asked : Number(!byId("shelf").querySelector("h1").textContent);
  app.game = games[app.number - 1];
  if (!app.game) return showScreen("shelf");
  const saved = store.saved(app.game);
  return saved ? sitDown(saved) : showOptions();
}

function listen() {
  const form = byId("options").elements, chosen = () => ({ difficulty: form.difficulty.value, pace: Number(form.pace.value) });
  form.players.onchange = () => fillSelect(form.humans, range(form.players.value).map((i) => i + 1), Math.min(form.humans.value, form.players.value));
  byId("options").onsubmit = (event) => {
    event.preventDefault();
    const seed = form.seed.value.trim() ? Number(form.seed.value) : Math.floor(Math.random() * MOST_SEED);
    sitDown({ players: Number(form.players.value), humans: Number(form.humans.value), ...chosen(), seed, moves: [], choices: [], hints: 0, undos: 0 });
  };
  byId("resume").onclick = () => sitDown({ ...store.saved(app.game), ...chosen() });
  byId("menu").onclick = showOptions;
  byId("hint").onclick = () => app.session.hint();
  byId("undo").onclick = () => app.session.undo();
  byId("show-rules").onclick = () => {
    byId("rules").lastElementChild.replaceChildren(copyOf(`introduction${app.number}`), copyOf(`sheet${app.number}`));
    byId("rules").showModal();
  };
  byId("rating").onsubmit = (event) => {
    event.preventDefault();
    app.session.rate(Number(event.target.rating.value), event.target.comment.value.trim());
  };
  for (const one of document.querySelectorAll(".export")) one.onclick = () => store.download();
  byId("game").onkeydown = followArrows;
  byId("trouble").onclick = () => byId("trouble").replaceChildren();
  addEventListener("hashchange", route);
}

async function start() {
  addEventListener("unhandledrejection", ({ reason }) => {
    byId("trouble").textContent = `Something went wrong (${reason.message}). Deal again from the menu; a browser from before 2023 cannot run this page.`;
  });
  const engine = new Engine(await unpacked("engine").arrayBuffer());
  app.shelf = { ...(await unpacked("games").json()), engine };
  listen();
  route();
}

start();
