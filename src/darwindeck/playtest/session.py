"""One game at the table, from the deal to the rating."""

import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import accumulate
from pathlib import Path

from darwindeck.compiler.simulation_generated import Strategy
from darwindeck.genome.root import GameGenome
from darwindeck.playtest.entry import RefusalError, read_move
from darwindeck.playtest.hints import hint
from darwindeck.playtest.ratings import append_rating
from darwindeck.playtest.scene import COMMANDS, scene
from darwindeck.playtest.screens import choose_screen
from darwindeck.rulebook import sections
from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.voice import Voice, printable, sentence
from darwindeck.rulebook.hook import hook_of
from darwindeck.rulebook.refusals import text_with_refusals
from darwindeck.simulation import Game, State
from darwindeck.simulation.players import parse_player

MOST_REPEATS = 25
_HINT_SEARCH, _MOVES_RECALLED = "mcts:2000", 40
_TRAINING = "The computer is learning this game, which takes some seconds. Next time it will start at once."
_RATINGS = frozenset("12345")
_COMMANDS = {"r": "rules", "u": "undo", "q": "quit", "exit": "quit", "h": "hint", "?": "help"}
_HELP = (
    "Type a move's number, or the move: a card such as qs or 10d, several cards with spaces between,"
    " or words such as draw, bid 3 or west. The choices of one turn may share a line: 8c hearts."
    f" Enter makes the only move. At any time: {COMMANDS} (or exit)."
)


@dataclass(frozen=True)
class SessionConfig:
    """People take the first seats, from seat 0. With no `ratings` file, no rating is asked for."""

    difficulty: str = "greedy"
    seed: int | None = None
    debug: bool = False
    humans: int = 1
    ratings: Path | None = Path("ratings.jsonl")


@dataclass(frozen=True)
class SessionResult:
    ended: str
    """`win`, `draw`, `capped`, `stuck` (a position kept coming back) or `quit`."""
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    moves: int
    seed: int


class _QuitError(Exception):
    pass


class _UndoError(Exception):
    pass


class PlaytestSession:
    """Raises a ValueError for a genome that cannot be played, or a config that does not suit it."""

    def __init__(self, genome: GameGenome, config: SessionConfig | None = None) -> None:
        self.genome, self.config = genome, config or SessionConfig()
        parse_player(self.config.difficulty)
        if not 1 <= self.config.humans <= genome.player_count:
            raise ValueError(f"--humans: this game has {genome.player_count} seats; give 1 to {genome.player_count}")
        self._seed = secrets.randbelow(1_000_000) if self.config.seed is None else self.config.seed
        self._game, self._trainings_used = Game(genome), set[bool]()
        self._text, self._hook = text_with_refusals(genome), printable(hook_of(genome))

    def run(self) -> SessionResult:
        """Plays on standard input and output. The end of input is the same as `quit`."""
        self._screen, self._state = choose_screen(), self._game.start(self._seed)
        self._positions: list[int] = []  # the fingerprint after each move
        self._repeats: Counter[int] = Counter()
        self._prompts: list[tuple[int, int]] = []  # where each real choice was typed, and by which seat
        self._read_to: dict[int, int] = {}
        self._seat, self._aid = 0, Counter[str]()
        self._at_keyboard = 0 if self.config.humans == 1 else None
        with suppress(_QuitError):
            while not self._play_to_the_end():
                self._undo()
        if not self._finished:
            self._screen.say(f"Stopped. The same deal comes again with --seed {self._seed}.")
        return self._result()

    @property
    def _stuck(self) -> bool:
        return bool(self._positions) and self._repeats[self._positions[-1]] >= MOST_REPEATS

    @property
    def _finished(self) -> bool:
        return self._state.is_over or self._stuck

    @property
    def _voice(self) -> Voice:
        return Voice(self._text, self._seat)

    def _result(self) -> SessionResult:
        state = self._state
        ended = state.ended or ("stuck" if self._stuck else "quit")
        return SessionResult(ended, state.winners, state.scores, len(state._moves), self._seed)

    def _play_to_the_end(self) -> bool:
        """False if a move is to be taken back."""
        try:
            while not self._finished:
                seat, made = self._state.to_move or 0, len(self._state._moves)
                if seat < self.config.humans:
                    moves = self._ask(seat)
                    self._note_choice(seat, moves)
                else:
                    self._warn_of_training(self.config.difficulty)
                    moves = [self._state.suggest(self.config.difficulty, self._seed * 100_003 + made)]
                for move in moves:
                    self._state = self._state.apply(move)
                    self._positions.append(self._state._position.fingerprint)
                    self._repeats[self._positions[-1]] += 1
            self._show()
            self._offer_rating()
        except _UndoError:
            return False
        return True

    def _note_choice(self, seat: int, moves: list[str]) -> None:
        """To take back a forced move would only lead to it again."""
        states = accumulate(moves[:-1], State.apply, initial=self._state)
        if any(len(state.legal_moves()) > 1 for state in states):
            self._prompts.append((len(self._state._moves), seat))

    def _undo(self) -> None:
        """Back to the last choice of whoever has the keyboard."""
        while (prompt := self._prompts.pop())[1] != self._seat:
            pass
        self._state, self._positions = self._state._after(prompt[0]), self._positions[: prompt[0]]
        self._repeats, self._read_to = Counter(self._positions), dict.fromkeys(self._read_to, prompt[0])
        self._aid["undos"] += 1

    def _show(self) -> None:
        state, voice, viewer = self._state, self._voice, None if self.config.debug else self._seat
        read = self._read_to.get(self._seat, 0)
        since = max(0, min(read, len(state._moves) - _MOVES_RECALLED))
        story = tell(voice, state._history(viewer, since), since)
        unread = next((i for i, line in enumerate(story) if line.last_move >= read), len(story))
        first = self._seat not in self._read_to
        welcome = f"{self._hook} New to it? Type rules, or help. (Seed {self._seed}.)" * first
        note = self._verdict() if self._finished else welcome
        self._screen.show(scene(voice, state, self._seat, self.config.debug), story, 0 if first else unread, note)
        self._read_to[self._seat] = len(state._moves)

    def _ask(self, seat: int) -> list[str]:
        if seat != self._at_keyboard:
            self._screen.hide()
            self._at_keyboard = None
            self._prompt(f"{Voice(self._text).name(seat)} to move. Take the keyboard, and press Enter. ")
        self._seat = self._at_keyboard = seat
        self._show()
        while True:
            try:
                return read_move(self._voice, self._state, self._prompt("> ", for_move=True))
            except RefusalError as refusal:
                self._screen.say(str(refusal))

    def _prompt(self, question: str, for_move: bool = False) -> str:
        """Serves the commands, and gives the first line that is not one."""
        command = ""
        while True:
            line, after_rules = _read(question), command == "rules"
            word = line.strip().lower()
            # A move comes before a command of the same name: a suit's letter, or a game's own `quit`.
            if for_move and any(move.split()[-1].lower() == word for move in self._state.legal_moves()):
                return line
            match command := _COMMANDS.get(word, word):
                case "quit":
                    raise _QuitError
                case "undo" if any(seat == self._seat for _, seat in self._prompts):
                    raise _UndoError
                case "undo":
                    self._screen.say("You have no choice to take back.")
                case "rules":
                    self._screen.rules(f"{self.genome.name}. {self._hook}", sections(self.genome))
                    self._screen.say("\nPress Enter to see the table again." if for_move else "")
                case "hint":
                    self._screen.say(self._hint() if for_move else "Hints are for when you have a move to make.")
                case "help":
                    self._screen.say(_HELP)
                case "" if for_move and (len(self._state.legal_moves()) > 1 or after_rules):
                    self._show()
                case _:
                    return line

    def _hint(self) -> str:
        self._aid["hints"] += 1
        self._warn_of_training(_HINT_SEARCH)
        return hint(self._voice, self._state._offers, self._state._advise(_HINT_SEARCH, self._seed))

    def _warn_of_training(self, player: str) -> None:
        """The expert has a training of its own, and the others who learn share one."""
        strategy = parse_player(player).strategy
        known, is_expert = self._game._training(strategy), strategy == Strategy.EXPERT
        if known is None and is_expert not in self._trainings_used:
            self._screen.say(_TRAINING)
        if strategy != Strategy.RANDOM:
            self._trainings_used.add(is_expert)

    def _verdict(self) -> str:
        state, voice = self._state, Voice(self._text, 0 if self.config.humans == 1 else None)
        if self._stuck:
            return f"The game is stuck: the same position has come up {MOST_REPEATS} times, so nobody wins."
        if state.ended == "capped":
            return f"The game was stopped with no winner: {state._why_capped()}."
        return sentence(voice.does(list(state.winners), "wins" if state.ended == "win" else "draws"))

    def _offer_rating(self) -> None:
        path = self.config.ratings
        if path is None:
            return
        while (rating := self._prompt("Rate this game from 1 to 5, or press Enter to skip: ").strip()) not in _RATINGS:
            if not rating:
                return
        comment = ""
        try:
            with suppress(_QuitError):
                comment = _read("Any comment? ").strip()
        finally:  # a rating that was given is kept, even after Ctrl-C
            play = {"result": asdict(self._result()), "hints": self._aid["hints"], "undos": self._aid["undos"]}
            play |= {name: getattr(self.config, name) for name in ("difficulty", "humans", "debug")}
            append_rating(path, self.genome, int(rating), comment, play)
        self._screen.say(f"Saved in {path}.")


def _read(question: str) -> str:
    try:
        return input(question)
    except EOFError:
        print()
        raise _QuitError from None
