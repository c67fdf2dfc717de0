"""Random effects, drawn by type. A capital letter in a form stands for an expression of that kind.

They are written without the source's own idea of the language, so that they can find fault with it.
"""

import re
import textwrap

OPEN_ZONES = """{
    row: {places: 3, ordered: true}, grid: {per: seat, places: 2}, pile: {ordered: true}, mine: {per: seat},
    stock: {ordered: true}
}"""
HIDDEN_ZONES = """{
    row: {places: 3, ordered: true}, grid: {per: seat, places: 2, seen_by: nobody}, pile: {ordered: true},
    mine: {per: seat, seen_by: owner}
}"""
COUNTERS = """{
    total: {starts: 3}, tokens: {per: seat, starts: 2}, marks: {places: 3}, best: {holds: card}, lead: {holds: suit},
    kept: {holds: cards}, out: {holds: seats}
}"""
TERMS = {
    "worth(card)": "value(card) * 2 if card in hearts else height(card) % 5",
    "bulk(cards)": "len(cards) * 3 - len(cards & red)",
    "rivals": "everyone - me",
}
OPENING = """\
for p in everyone:
    draw(stock, p.mine)
    for spot in places(p.grid):
        draw(stock, spot)
for spot in places(row):
    draw(stock, spot, 2)
draw(stock, pile, 3)
draw(stock, table, 2)
best = top(pile)
lead = suit(best)
kept = table
out = rivals & dealer
marks[2] = worth(best) + bulk(table) + total + my.tokens
"""

# N number, T truth, C card, K cards, U suit, R rank, S seat, G seats, Z zone, Y one with no order, L pile,
# W place of the row
LEAVES = {
    "N": "0; 1; 2; 3; 7; -4; 100; players; total; my.tokens; marks[2]; sum(tokens); max(marks)",
    "T": "True; False; total > 2",
    "C": 'best; top(pile); (deck & "QS"); top(row[2])',
    "K": "my.hand; table; pile; kept; my.mine; hand; row; my.grid; deck; (deck & red)",
    "U": "hearts; clubs; lead",
    "R": "queens; fives; aces",
    "S": "me; dealer; seat(2)",
    "G": "everyone; rivals; out; nobody; holders(mine)",
    "Y": "table; my.hand; my.mine; my.grid[2]",
    "Z": "table; pile; my.hand; row[1]",
    "L": "stock; pile; row[3]",
    "W": "row[1]; row[2]; row[3]",
}
FORMS = {
    "N": "(N + N); (N - N); (N * 3); (N // 3); (N % 5); (N // -2); (17 // (abs(N) + 1)); (-N); abs(N); min(N, N); "
    "max(N, N, N); len(K); len(G); len(suits(K)); len(ranks(K)); value(C); value(K); height(C); worth(C); bulk(K); "
    "(N if T else N); (N or N); (N + T); S.tokens; marks[(N + total) % 4]; number(W); "
    "sum(N for <C> in K); sum(N for <S> in G); "
    "max(N for <C> in K if T); min(N for <S> in G); sum(N for <U> in suits(K)); sum(N for <R> in ranks(K)); "
    "sum(N for <N> in range(N % 5)); max(N for <W> in places(row)); sum(worth(c) for c in K)",
    "T": "(N < N); (N >= N); (N == N); (N != N); (N < N <= N); (N in [1, 2, 5]); (N not in [-4, 100, N]); (not T); "
    "(T and T); (T or T); (C in K); (C not in U); (C in R); (C == C); (C > C); (C <= R); (U == U); (R != R); "
    "(S == S); (S in G); (K == K); empty(K); (not K); (not G); (not K & K); any(T for <C> in K); all(T for <S> in G)",
    "C": "highest(K); lowest(K); highest(K, by=value); lowest(K, by=worth); top(W); first(K); above(C); below(C); "
    "(C or C); (C if T else C); (C & K)",
    "K": "(K | K); (K & K); (K - K); (K & U); (K - R); (K | C); (K - C); (K or K); (K if T else K); prefer(K, K); "
    "S.hand; S.mine; S.grid; above(K); below(K, 2); (K & higher(C)); (K & lower(C)); (K & colour(C)); sets(K, 2); "
    "(K & next_rank(C)); run_starts(K, 2); (K & up_to(N)); [{C} for <C> in K if T]; "
    "[{C} for <C> in K if suit({C}) != U]; "
    "[K for <S> in G]; [C for <C> in K]; most(N for <C> in K); fewest(N for <C> in K); (K & W)",
    "U": "suit(C); (U if T else U); first(suits(K)); first(most(N for <U> in all_suits))",
    "R": "rank(C); first(ranks(K))",
    "S": "after(S); before(S); after(S, G); first(G); seat(N % 4); (S if T else S)",
    "G": "(G | S); (G - S); (G & G); [{S} for <S> in G if T]; most(tokens); fewest(tokens, G); most(N for <S> in G); "
    "holders(hand, K); holders(tokens)",
    "Y": "S.hand; S.mine; S.grid[(N + total) % 3]",
    "Z": "Y; W",
    "L": "W",
    "W": "row[(N + total) % 5]; first(most(N for <W> in places(row))); first([{W} for <W> in places(row) if T])",
}
EFFECTS = (
    "total = N % 50; total += N % 9; S.tokens -= N % 4; tokens = N % 7; tokens += total % 3; "
    "marks[(N + total) % 4] = N % 30; "
    "best = C; lead = U; kept = K; kept |= C; out = G; out -= S; move(K, Y); move(C, Z); move(Z, Y); draw(L, Z); "
    "draw(L, Z, N % 3); fill(Z, N % 6); give(N % 5, S.tokens, total); me = S; kept = move(K, Y); "
    "total = value(draw(L, table)) - 2 * value(draw(L, table)); total = total + give(2, total, my.tokens); "
    "total = draw(L, table) > draw(L, table); kept = prefer(draw(L, table, 2), draw(L, table) | K); "
    "kept = my.hand | move(K & U, table)"
)
LOCALS = "(N) = N % 99; (C) = C; (K) = K; (S) = S; (G) = G; (W) = W; (U) = U; (C) = draw(L, table); (K) = move(K, Y)"
BLOCKS = (
    "if T:; if K:; for <S> in G:; for me in G:; for <C> in K & U:; for <C> in rising(K & R):; "
    "for <C> in falling(K & U):; for <W> in places(row):; for <N> in range(N % 3):; for <S> in going(G, S):"
)

# For games with hidden zones and choices, most of which the compiler refuses.
SECRETS = (
    "show(K); peek(K); turn_face_up(S.grid[(N + total) % 3]); turn_face_down(my.grid); shuffle(L); move(random(K), Z); "
    'choose("pass"); move(top(L), Z); say("""{K} and {N}"""); '
    'my.bid = choose("bid", range(4), secret=True); say("{show(S.bid)}"); S.bid = N; '
    'for me in at_once(G): my.bid = choose("bid", range(3), secret=True); '
    'for me in at_once(G):\n  card = choose("hide", my.hand, secret=True)\n  move(card, my.mine); '
    'match choose():\n  case "duck" if T: total += 1\n  case "play", card if card in K: move(card, Z)'
)
SECRET_LOCALS = (
    '(C) = choose("pick", K); (C) = choose("hide", K, secret=True); (K) = choose("some", K, count=2); '
    '(S) = choose("name", G); (U) = choose("suit", suits(K)); (W) = choose("place", places(row)); '
    '(N) = choose("bid", range(N % 4), secret=True); (K) = peek(K); (K) = show(K); (K) = face_up(S.grid); '
    '(C) = choose("follow", prefer(my.hand, U)); (C) = random(K); (C) = draw(L, my.hand)'
)

_KIND = re.compile(r'"[A-Z0-9]+"|[<{(][A-Z][>})](?: =)?|\b[A-Z]\b')


class Writer:
    def __init__(self, rng, secrets=False):
        self.rng, self.made, self.names, self.locals_made = rng, 0, [], set()
        self.effects = (EFFECTS + f"; {SECRETS}" * 3 * secrets).split("; ")
        self.leaves = {kind: leaves.split("; ") for kind, leaves in LEAVES.items()}
        self.leaves["N"] += ["my.bid", "dealer.bid", "max(bid)"] * secrets
        self.locals = (LOCALS + f"; {SECRET_LOCALS}" * 2 * secrets).split("; ")

    def new_name(self):
        self.made += 1
        return f"v{self.made}"

    def expression(self, kind, depth):
        if depth > 0 and self.rng.random() < 0.8:
            outer = self.names
            text = self.fill(self.rng.choice(FORMS[kind].split("; ")), depth - 1)
            self.names = outer
            return text
        named = [name for name, of in self.names if of == kind]
        return self.rng.choice(named if named and self.rng.random() < 0.6 else self.leaves[kind])

    def fill(self, form, depth):
        """<X> binds a name, which is in scope everywhere but in the set that it goes through; {X} repeats it."""
        bound = re.search(r"<(\w)> in [^:]*?(?= if |[\]):]*$)", form)
        name, outer = self.new_name(), self.names
        inner = [*outer, (name, bound[1])] if bound else outer

        def one(found):
            word = found[0]
            if word[0] == '"':
                return word
            if word.endswith("="):
                return f"{name} ="
            if word[0] == "<" or (word[0] == "{" and bound):
                return name
            self.names = outer if bound and bound.start() < found.start() < bound.end() else inner
            return word.replace(kind := word.strip("(){}"), self.expression(kind, depth))

        text = re.sub(r'(?<=choose\(")\w+', rf"\g<0>{name}", _KIND.sub(one, form))  # a verb for each choice
        self.names = [*outer, (name, form[1])] if form[2:5] == ") =" else inner
        return text

    def statement(self, nesting):
        rng, outer = self.rng, self.names
        luck, depth = rng.random(), rng.choice((0, 1, 1, 2, 2, 3))
        changing = [(name, kind) for name, kind in outer if kind in "NCKG" and name in self.locals_made]
        if luck < 0.2 and nesting:
            head = self.fill(rng.choice(BLOCKS.split("; ")), depth)
            body = self.block(rng.randint(1, 3), nesting - 1)
            if head.startswith("for") and rng.random() < 0.3:
                body = f"if {self.expression('T', 1)}: {rng.choice(('break', 'continue'))}\n{body}"
            self.names = outer
            rest = f"\nelse:\n{textwrap.indent(self.block(1, 0), '  ')}" if head.startswith("if") and luck < 0.1 else ""
            return f"{head}\n{textwrap.indent(body, '  ')}{rest}"
        if luck < 0.45:
            text = self.fill(rng.choice(self.locals), depth)
            self.locals_made.add(self.names[-1][0])
            return text
        if luck < 0.55 and changing:
            name, kind = rng.choice(changing)
            return f"{name} = {self.expression(kind, depth)}{' % 99' * (kind == 'N')}"
        return self.fill(rng.choice(self.effects), depth)

    def block(self, length, nesting=2):
        outer = self.names
        text = "\n".join(self.statement(nesting) for _ in range(length))
        self.names = outer
        return text
