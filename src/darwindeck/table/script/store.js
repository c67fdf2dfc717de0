// What the browser keeps: each game in progress, and the ratings. Both carry a format_version.
const RATINGS = "darwindeck ratings", SAVE_FORMAT = 1;

const store = {
  unsaved: new Map(), // a browser may refuse to keep anything, and the game should go on

  read(key) {
    try {
      return this.unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },

  write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
      byId("trouble").textContent ||= "This browser will not keep your game or ratings, so download the ratings before you close the page.";
    }
  },

  // By the compiled rules, so that a page with other rules never takes up these moves.
  keyOf: (game) => `darwindeck game ${Object.values(game.tables).map((table) => table.id)[0]}`,

  save(game, play) { this.write(this.keyOf(game), { ...play, format_version: SAVE_FORMAT }); },

  saved(game) {
    const play = this.read(this.keyOf(game));
    return play?.format_version === SAVE_FORMAT && game.tables[play.players] ? play : null;
  },

  ratings() { return this.read(RATINGS) ?? []; },
  rate(record) { this.write(RATINGS, [...this.ratings(), record]); },

  download() {
    const lines = this.ratings().map((record) => `${JSON.stringify(record)}\n`);
    element("a", "", { download: "ratings.jsonl", href: URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" })) }).click();
  },
};
