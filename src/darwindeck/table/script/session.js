// One game at the table. People take the first seats, and the `viewer` is the one who has the device.
const THINKING_PAUSE_MS = 450, STEP_PAUSE_MS = 850, MOVES_RECALLED = 80;
const ABANDONED = Symbol("a later run of play has taken over");

class Session {
  // `play` is what is saved: the options, the moves, and where each person had a real choice.
  constructor(shelf, game, play) {
    Object.assign(this, { engine: shelf.engine, mostRepeats: shelf.mostRepeats, game, play, table: game.tables[play.players] });
    this.viewer = play.humans === 1 ? 0 : null;
    this.positions = []; // the fingerprint after each move that was made since the page opened
  }

  get voice() { return new Voice(this.table.text, this.viewer); }
  get since() { return Math.max(0, this.play.moves.length - MOVES_RECALLED); }
  get isStuck() { return this.positions.filter((one) => one === this.positions.at(-1)).length >= this.mostRepeats; }
  get lastChoice() { return this.play.choices.findLast(([, seat]) => seat === this.viewer); }

  stop() { this.turn = null; }

  // Whatever is awaited goes through here, so that an undo or a new game leaves nothing of the old running.
  async wait(promise) {
    const { turn } = this, result = await promise;
    if (turn !== this.turn) throw ABANDONED;
    return result;
  }

  pause(ms) { return this.wait(this.play.pace && new Promise((resolve) => setTimeout(resolve, ms * this.play.pace))); }
  look() { return this.wait(this.engine.position(this.table, this.play.seed, this.play.moves, this.viewer ?? 0, this.since)); }

  async run() {
    this.turn = {};
    this.choice = null;
    byId("rating").hidden = true;
    try {
      let position = await this.look();
      while (!position.ended && !this.isStuck) {
        const seat = position.toMove, isPerson = seat < this.play.humans;
        if (isPerson && seat !== this.viewer) position = await this.handOver(seat);
        position = await this.make(position, isPerson ? await this.ask(position) : await this.think(position));
      }
      if (this.viewer === null) position = await this.handOver(0);
      this.finish(position);
    } catch (error) {
      if (error !== ABANDONED) throw error;
    }
  }

  async handOver(seat) {
    const name = this.table.text.seats[seat];
    this.viewer = null;
    this.hideCards(`Hand the device to ${name}.`);
    await this.confirm(`Hand the device to ${name}.`, `I am ${name}: show my cards`);
    this.viewer = seat;
    return this.look();
  }

  hideCards(words) {
    byId("table").replaceChildren(element("p", "curtain", { "aria-hidden": true }, words));
    for (const id of ["mine", "story", "news"]) byId(id).replaceChildren();
    byId("hint").disabled = byId("undo").disabled = true;
  }

  confirm(message, words) {
    return this.wait(new Promise((resolve) => this.prompt(message, [button(words, resolve, { id: "go-on" })])));
  }

  // The keyboard's place is lost with each drawing, so it is put on the first thing to do.
  prompt(message, buttons = [], isRefusal = false) {
    byId("moves").replaceChildren(...buttons);
    this.say(message, isRefusal);
    if (document.activeElement === document.body || byId("start").contains(document.activeElement)) {
      document.querySelector("#mine button.legal, #moves :is(button, select), #table button.legal:not([tabindex])")?.focus({ preventScroll: true });
    }
  }

  say(message, isRefusal = false) {
    const shown = element("span", "", { "aria-hidden": true }, signed(message));
    byId("message").replaceChildren(shown, element("span", "unseen", null, aloud(message)));
    byId("message").className = isRefusal ? "refusal" : "";
  }

  async ask(position) {
    const { offers } = position, last = position.events.findLast((event) => event.type === "move");
    if (offers.length === 1 && position.continuesTurn && last?.seat === this.viewer) return offers[0];
    const move = await this.wait(new Promise((make) => {
      const touched = (moves, tried) => {
        if (moves.length === 1) make(moves[0]);
        else if (moves.length) this.prompt("Which?", [...moveButtons(this.voice, position, moves, make), button("Neither", offer)]);
        else this.say(refusal(this.voice, position, tried), true);
        if (moves.length > 1) byId("moves").querySelector("button").focus();
      };
      const offer = () => {
        this.choice = { position, offers, picked: pickedCards(position), touched };
        const { reached } = this.show(position), verbs = unique([...reached].map((one) => one.verb));
        const each = unique(verbs.map((verb) => (verb.argument === "card" ? this.voice.offer(verb, "a card") : "choose a marked place")));
        const ways = each.length > 2 ? "choose one of those marked" : listed(each, "or");
        byId("moves").replaceChildren();
        this.prompt(ways ? `Your turn: ${ways}.` : "Your turn.", moveButtons(this.voice, position, offers.filter((one) => !reached.has(one)), make));
        byId("table").className = "";
        this.fit();
        [...document.querySelectorAll("#table .legal")].at(-1)?.scrollIntoView({ block: "nearest" });
      };
      offer();
    }));
    this.choice = null;
    if (offers.length > 1) this.play.choices.push([this.play.moves.length, this.viewer]);
    return move;
  }

  async think(position) {
    const { seed, moves, difficulty } = this.play, { offers } = position;
    if (this.viewer === null) this.hideCards("The computer is playing.");
    else this.show(position);
    byId("moves").replaceChildren();
    byId("message").replaceChildren(element("span", "", { "aria-hidden": true }, `${this.voice.name(position.toMove)} is playing…`));
    const advised = offers.length > 1 && this.engine.advice(this.table, seed, moves, difficulty);
    await this.pause(this.viewer === null || position.continuesTurn ? THINKING_PAUSE_MS / 4 : THINKING_PAUSE_MS);
    const { advice } = await this.wait(advised);
    return offers.find((move) => move.number === advice) ?? offers[0];
  }

  async make(before, move) {
    const { voice, play } = this;
    play.moves.push(move.number);
    store.save(this.game, play);
    if (this.viewer === null) return this.look();
    this.draw(sceneOf(voice, before));
    this.prompt("");
    const position = await this.look(), { events } = position, from = events.findLastIndex((event) => event.type === "move");
    this.positions.push(position.fingerprint);
    const { steps, moved } = stepsOf(voice, sceneOf(voice, before), events.slice(from));
    const dealt = events.findIndex((event, i) => i > from && event.type === "dealt");
    this.tell(dealt < 0 ? events : events.slice(0, dealt));
    for (const step of steps) {
      const scene = step.isDealOver ? this.withScores(step.scene, position) : step.scene;
      await this.wait(slide(() => this.draw(scene), step.moved, play.pace));
      await (step.isDealOver ? this.confirm(`The deal is over. ${this.standing(position)}`, "Next deal") : this.pause(STEP_PAUSE_MS));
    }
    if (dealt >= 0) for (const id of ["table", "mine", "moves", "message"]) byId(id).replaceChildren();
    await this.wait(slide(() => this.show(position), moved, play.pace));
    return position;
  }

  withScores(scene, position) {
    const lasting = this.table.text.counters.filter((one) => one.lasts === "game" && one.per && !one.hidden);
    return { ...scene, toMove: null, counters: new Map([...scene.counters, ...lasting.map(({ name }) => [name, position.counters.get(name)])]) };
  }

  standing({ scores }) {
    const { voice } = this, counter = voice.text.counters.find((one) => one.name === voice.text.score);
    const each = range(voice.text.sides).map((side) => `${voice.seats(voice.side(side))} ${scores[side]}`);
    return counter && !counter.hidden && scores.some(Boolean) ? `${counter.title}: ${each.join(", ")}.` : "";
  }

  draw(scene) {
    const board = new Board(this.table, this.voice, scene, this.choice);
    byId("table").replaceChildren(...board.table());
    byId("mine").replaceChildren(...board.mine());
    byId("hint").disabled = !this.choice;
    byId("undo").disabled = !this.lastChoice;
    this.fit();
    return board;
  }

  // A table that is too tall has smaller cards until the viewer's next turn, so that they do not grow and shrink with each move.
  fit() {
    if (byId("table").scrollHeight > byId("table").clientHeight) byId("table").classList.add("tight");
  }

  show(position) {
    const { text } = this.table, deal = position.counters.get("deals_done") + 1;
    const which = text.deals === 1 && deal === 1 ? "" : `deal ${deal}${deal <= text.deals ? ` of ${text.deals}` : ""}`;
    const stage = position.ended ? ["game over"] : [which, printable(text.phases[position.counters.get("phase")] ?? "").toLowerCase()];
    byId("stage").textContent = capital(stage.filter(Boolean).join(" · "));
    this.tell(position.events);
    return this.draw(sceneOf(this.voice, position));
  }

  // A line grows as a turn goes on. A screen reader is given each line that is new or has changed.
  tell(events) {
    const lines = tell(this.voice, events, this.since), story = byId("story"), own = this.lastChoice?.[0] ?? 0;
    const known = new Set([...story.children].map((item) => item.dataset.line)), keyed = (line) => `${line.move} ${line.text}`;
    const news = lines.filter((line) => line.move >= own && !known.has(keyed(line)));
    story.replaceChildren(...lines.map((line) => element("li", paragraph(line.lastMove >= own && "fresh", line.newDeal && "deal"), { "data-line": keyed(line) }, signed(line.text))));
    story.scrollTop = story.scrollHeight;
    byId("news").append(...news.map((line) => element("p", "", null, aloud(line.text))));
    while (byId("news").children.length > MOVES_RECALLED) byId("news").firstChild.remove();
  }

  async hint() {
    const { choice, play } = this;
    this.say("Thinking…");
    const advice = await this.engine.advice(this.table, play.seed, play.moves, "mcts", true);
    if (this.choice?.position !== choice.position) return;
    play.hints += 1;
    store.save(this.game, play);
    const { verb, argument, number } = choice.offers.find((move) => move.number === advice.advice);
    const marked = document.querySelector(`#game [data-move="${number}"]`) ?? (verb.argument === "card" && document.querySelector(`#game button[data-card="${argument}"]`));
    if (marked?.matches?.("option")) marked.selected = true;
    else if (marked) marked.classList.add("hinted");
    this.say(hintFor(this.voice, choice.position, advice));
  }

  // Back to the viewer's last real choice. The cards stay as they were dealt.
  undo() {
    const { play } = this, [made] = this.lastChoice;
    Object.assign(play, { moves: play.moves.slice(0, made), choices: play.choices.filter(([at]) => at < made), undos: play.undos + 1 });
    this.positions = [];
    store.save(this.game, play);
    return this.run();
  }

  finish(position) {
    const voice = new Voice(this.table.text, this.play.humans === 1 ? 0 : null), ended = position.ended ?? "stuck";
    const verdict = {
      stuck: () => `The game is stuck: the same position has come up ${this.mostRepeats} times, so nobody wins.`,
      capped: () => `The game was stopped with no winner: ${position.whyCapped}.`,
    }[ended]?.() ?? sentence(voice.does(position.winners, `${ended}s`));
    this.result = { ended, winners: position.winners, scores: position.scores, moves: this.play.moves.length, seed: this.play.seed };
    this.show(position);
    byId("rating").reset();
    byId("rating").hidden = Boolean(this.play.isRated);
    const more = [button("Play again", () => byId("menu").click()), ...(this.play.isRated ? [button("Download my ratings", () => store.download())] : [])];
    this.prompt(paragraph(verdict, this.standing(position), this.play.isRated && "Your rating is saved."), more);
    if (!this.play.isRated) byId("rating").querySelector("input").focus();
  }

  // As playtest/ratings.py writes them.
  rate(rating, comment) {
    const { difficulty, humans, hints, undos } = this.play, time = new Date().toISOString().replace(/\.\d+Z$/, "+00:00");
    store.rate({ time, rating, comment, result: this.result, hints, undos, difficulty, humans, debug: false, ...this.table.rated });
    this.play.isRated = true;
    store.save(this.game, this.play);
    return this.run();
  }
}
