// The way to the engine, which runs on a thread of its own.
const GREEDY = 1, MCTS = 2; // as in schema/simulation.fbs
const byId = (id) => document.getElementById(id);
const fromBase64 = (text) => Uint8Array.from(atob(text ?? ""), (letter) => letter.charCodeAt(0));

function unpacked(id) {
  return new Response(new Blob([fromBase64(byId(id).textContent)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

class Engine {
  constructor(wasm) {
    this.waiting = [];
    this.worker = new Worker(URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" })));
    this.worker.onmessage = ({ data }) => {
      const [resolve, reject] = this.waiting.shift();
      data.error ? reject(new Error(data.error)) : resolve(data);
    };
    this.worker.postMessage({ wasm }, [wasm]);
  }

  ask(question, searches = false) {
    return new Promise((...settle) => {
      this.waiting.push(settle);
      this.worker.postMessage({ question, searches });
    });
  }

  // What a seat sees after some moves, and what it saw happen from move `since` on.
  async position(table, seed, moves, viewer, since) {
    const answer = await this.ask({ program: table.program, seed, moves, view: true, viewer, history: true, since });
    return readPosition(table, answer, viewer);
  }

  // `difficulty` is a player's name in the terminal too.
  advice(table, seed, moves, difficulty, explain = false) {
    const searches = difficulty === "mcts";
    const adviser = { strategy: searches ? MCTS : GREEDY, iterations: Number(difficulty.split(":")[1] ?? 0), training: table.training };
    const { program, trained } = table, luck = (seed % 2 ** 31) * 100003 + moves.length;
    return this.ask({ program, trained, seed, moves, adviser, player_seed: luck, explain }, searches);
  }
}
