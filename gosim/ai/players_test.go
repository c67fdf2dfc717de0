package ai

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/internal/golden"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

const brief, longer = 100_000, 2_000_000 // moves of training

func load(t *testing.T, bytecode []byte) *program.Program {
	p, err := program.Load(bytecode)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func trained(t *testing.T, name string, budget uint64) *Model {
	return Train(load(t, golden.Read(t, name+".bin")), budget, 1)
}

// seat is one seat's side of a game: the real position, and what it knows.
type seat struct {
	*engine.Machine
	knowledge *belief.Belief
	view      *belief.View
	trail     belief.Trail
}

func sit(p *program.Program, number int, deal chance.Stream) *seat {
	s := &seat{Machine: engine.New(p), knowledge: belief.New(p, number), view: belief.NewView(p)}
	s.Watcher, s.MoveCap = s.knowledge, 300
	s.Start(deal)
	return s
}

func (s *seat) look(m *engine.Machine) *belief.View {
	s.view.Look(&m.State, s.knowledge)
	s.trail.Tell(m, s.view)
	return s.view
}

func (s *seat) make(move engine.Move) {
	s.trail.Follow(s.Machine, move)
	s.Apply(move)
}

func (s *seat) named(name string) engine.Move {
	moves := s.AppendMoves(nil)
	return moves[slices.IndexFunc(moves, func(move engine.Move) bool { return move.Name(s.P) == name })]
}

// lead is one player's among random ones, in standard errors.
func lead(p *program.Program, player Player, deals int) float64 {
	sum, squares, random := 0.0, 0.0, chance.Stream(7)
	for deal := range deals {
		me := deal % p.Players
		s := sit(p, me, chance.Stream(deal/p.Players))
		before := s.Scores()
		for s.Status == engine.Choosing {
			if s.Seat() == me && s.Options() > 1 {
				s.make(player.Choose(s.look(s.Machine), &random))
			} else {
				s.make(s.Option(random.Below(s.Options())))
			}
		}
		one := Leads(s.Machine, &before)[me]
		sum, squares = sum+one, squares+one*one
	}
	return sum / math.Sqrt(squares)
}

func TestTrainingDependsOnTheSeedAloneAndSurvivesStorage(t *testing.T) {
	model := trained(t, "leduc_poker", longer)
	again, other := Train(model.p, longer, 1), Train(model.p, longer, 2)
	NewSearch(model, wire.StrategyMCTS, 1, engine.New(model.p)) // in another order
	for _, one := range []*Model{model, again, other} {
		NewSearch(one, wire.StrategyEXPERT, 1, engine.New(model.p))
		NewSearch(one, wire.StrategyMCTS, 1, engine.New(model.p))
	}
	stored := model.Bytes()
	if !bytes.Equal(stored, again.Bytes()) || bytes.Equal(stored, other.Bytes()) {
		t.Error("two trainings should agree just when their seeds do")
	}
	if read, err := Read(model.p, longer, 1, stored); err != nil || fmt.Sprint(read.Past, *read.Expert, *read.Strategies) !=
		fmt.Sprint(model.Past, *model.Expert, *model.Strategies) {
		t.Errorf("it was not read back as it was: %v", err)
	}
	for _, damaged := range [][]byte{nil, stored[:len(stored)/2], trained(t, "hearts", brief).Bytes()[:64]} {
		if _, err := Read(model.p, longer, 1, damaged); err == nil {
			t.Errorf("%d damaged bytes were taken", len(damaged))
		}
	}
}

func TestEachPlayerBeatsRandomOnes(t *testing.T) {
	for _, name := range []string{"hearts", "scopa", "gin_rummy", "draw_poker"} {
		model := trained(t, name, longer/2)
		scratch := engine.New(model.p)
		for kind, player := range map[string]Player{
			"greedy":     NewGreedy(model, scratch),
			"four rules": NewGreedy(model, scratch).CutDown(4),
			"mcts":       NewSearch(model, wire.StrategyMCTS, 12, scratch),
			"expert":     NewSearch(model, wire.StrategyEXPERT, 2, scratch),
		} {
			if z := lead(model.p, player, 200); !(z > 3) {
				t.Errorf("%s leads at %s by %.1f standard errors", kind, name, z)
			}
		}
	}
}

func TestRoteBeatsRandomPlayersAndKeepsOneOrderOfLiking(t *testing.T) {
	model := trained(t, "hearts", longer/2)
	rote, random := NewRote(model), chance.Stream(1)
	if z := lead(model.p, rote, 400); !(z > 3) {
		t.Errorf("it leads by %.1f standard errors", z)
	}
	preferred := map[[2]engine.Move]bool{}
	for deal := range 20 {
		for s := sit(model.p, 0, chance.Stream(deal)); s.Status == engine.Choosing; {
			chosen := s.Option(random.Below(s.Options()))
			if s.Seat() == 0 {
				chosen = rote.Choose(s.look(s.Machine), &random)
				for _, other := range s.AppendMoves(nil) {
					if rote.likings[other] != rote.likings[chosen] && preferred[[2]engine.Move{other, chosen}] {
						t.Fatalf("it changed its mind on %s and %s", chosen.Name(s.P), other.Name(s.P))
					}
					preferred[[2]engine.Move{chosen, other}] = true
				}
			}
			s.make(chosen)
		}
	}
}

func TestNoPlayerPeeks(t *testing.T) {
	differing := 0
	for name, bytecode := range golden.Programs(t, 5) {
		model := Train(load(t, bytecode), brief/4, 1)
		p, scratch, random := model.p, engine.New(model.p), chance.Stream(3)
		players := []Player{NewGreedy(model, scratch), NewSearch(model, wire.StrategyMCTS, 12, scratch), NewSearch(model, wire.StrategyEXPERT, 4, scratch)}
		s, twin := sit(p, 1, 5), engine.New(p)
		for ; s.Status == engine.Choosing && s.DealMoves < 30; s.make(s.Option(random.Below(s.Options()))) {
			if s.Seat() != 1 || s.Options() == 1 {
				continue
			}
			if s.look(s.Machine).Redeal(twin, &random); twin.R != s.R {
				differing++
			}
			for i, player := range players {
				dice, same := random, random
				if player.Choose(s.look(s.Machine), &dice) != player.Choose(s.look(twin), &same) {
					t.Fatalf("player %d of %s can tell the real cards from a guess", i, name)
				}
			}
		}
	}
	if differing < 100 {
		t.Errorf("only %d guesses differed from the real cards", differing)
	}
}

// Training and careful playouts look ahead from whole states, which no view has wiped.
func TestALookAheadFromAWholeStateReadsOnlyTheMoversSealedNumbers(t *testing.T) {
	const tries, sealed = 400, 2
	s := k.New().Do(k.Set(k.Could, 15), k.Set(k.Bids, sealed)).Ask(k.Target, k.Could)
	s.Do(k.I{Op: wire.OpIF_NE, B: k.Arg, C: k.Bids, J: s.Here() + 2}, k.I{Op: wire.OpBUMP, A: k.Score, D: k.Seat, K: 1})
	p := load(t, s.Bytes())
	g, m, random := newTrainer(p, 0, 0).greedy, engine.New(p), chance.Stream(1)
	m.Start(0)
	for seat, want := range [][2]int{{tries, tries}, {65, 135}} {
		right := 0
		m.R[program.Seat] = int64(seat)
		for range tries {
			if g.Glance(&m.State, &random).Argument() == sealed {
				right++
			}
		}
		if right < want[0] || right > want[1] {
			t.Errorf("seat %d named the number %d times in %d", seat, right, tries)
		}
	}
}

func TestAFewOfManyMovesHoldEveryVerbAndTheLeastNumbers(t *testing.T) {
	model := trained(t, "spades", brief)
	g, s := NewGreedy(model, engine.New(model.p)), sit(model.p, 1, 1)
	rummy := trained(t, "rummy", brief)
	other, table := NewGreedy(rummy, engine.New(rummy.p)), sit(rummy.p, 1, 1)
	for random := range chance.Stream(60) {
		if g.rateFew(&s.State, 4, &random); len(g.moves) != 4 || !slices.Contains(g.moves, s.named("bid 1")) {
			t.Fatalf("the bids weighed are %v", g.moves)
		}
		other.rateFew(&table.State, 2, &random)
		for _, move := range table.AppendMoves(nil) {
			if !slices.ContainsFunc(other.moves, func(one engine.Move) bool { return one.Verb() == move.Verb() }) {
				t.Fatalf("nothing like %s is weighed", move.Name(table.P))
			}
		}
		table.make(table.Option(random.Below(table.Options())))
	}
}

func TestTheExpertPlaysKuhnPokerAsTheoryHasIt(t *testing.T) {
	model := trained(t, "kuhn_poker", 8*longer)
	expert, random := NewSearch(model, wire.StrategyEXPERT, 1, engine.New(model.p)), chance.Stream(1)
	shares := map[string]*mean{}
	for deal := range chance.Stream(6000) {
		s, opening := sit(model.p, 0, deal), [...]string{"check", "bet"}[deal%2]
		s.make(s.named(opening))
		card := s.Cards(program.FirstZone).First().String()
		situation := card + " after " + opening
		if shares[situation] == nil {
			shares[situation] = &mean{}
		}
		if move := expert.Choose(s.look(s.Machine), &random).Name(s.P); move == "bet" || move == "call" {
			shares[situation].sum++
		}
		shares[situation].n++
	}
	for situation, want := range map[string]float64{
		"JS after check": 1.0 / 3, "QS after check": 0, "KS after check": 1,
		"JS after bet": 0, "QS after bet": 1.0 / 3, "KS after bet": 1,
	} {
		if got := shares[situation].value(); math.Abs(got-want) > 0.06 {
			t.Errorf("with %s it puts in a chip %.2f of the time, not %.2f", situation, got, want)
		}
	}
}

func TestALargeGameIsLeftUnsolved(t *testing.T) {
	if random := chance.Stream(1); trained(t, "whist", brief).solve(longer, &random) != nil {
		t.Error("whist was solved")
	}
}

func TestGuessesGiveAPlayerWhoBetABetterCard(t *testing.T) {
	model := trained(t, "betting_war", 2*longer)
	expert, random := NewSearch(model, wire.StrategyEXPERT, 1, engine.New(model.p)), chance.Stream(1)
	var real, guessed [2]mean // the bettor's rank, after a check and after a bet
	for deal := range chance.Stream(3000) {
		s, bets := sit(model.p, 0, deal), 0
		move := expert.player.Glance(&s.State, &random)
		if move == s.named("bet") {
			bets = 1
		}
		s.make(move)
		expert.guess(s.look(s.Machine), &random)
		real[bets].add(float64(s.Cards(program.FirstZone+1).First() & 15))
		guessed[bets].add(float64(expert.world.Cards(program.FirstZone+1).First() & 15))
	}
	if told, heard := real[1].value()-real[0].value(), guessed[1].value()-guessed[0].value(); told < 1 || heard < told/3 || heard > 1.2*told {
		t.Errorf("a bet means a card %.1f ranks higher, and is taken to mean %.1f", told, heard)
	}
}

func TestNoSearchIsMadeOfAChallengeSinceGuessesSeeOnlyLies(t *testing.T) {
	model := trained(t, "cheat", longer)
	random := chance.Stream(1)
	misleading := newSearch(model, wire.StrategyMCTS, engine.New(model.p)).misleading(2*longer, &random)
	for s := sit(model.p, 0, 1); s.DealMoves < 40; s.make(s.Option(random.Below(s.Options()))) {
		challenges := strings.Contains(s.Option(0).Name(s.P)+s.Option(s.Options()-1).Name(s.P), "challenge")
		if slices.Contains(misleading, uint16(s.Choice())) != challenges {
			t.Fatalf("the choice of %s is wrongly judged; misleading are %v", s.Option(0).Name(s.P), misleading)
		}
	}
}

func TestASearchSpendsItsPlayoutsAndNoMore(t *testing.T) {
	model, random := trained(t, "oh_hell", brief), chance.Stream(1)
	for _, iterations := range []int{2, 25, 1000} {
		search, s, spent := NewSearch(model, wire.StrategyMCTS, iterations, engine.New(model.p)), sit(model.p, 1, 1), 0
		search.Choose(s.look(s.Machine), &random)
		for _, move := range s.AppendMoves(nil) {
			visits, _ := search.Odds(move)
			spent += int(visits)
		}
		if spent > iterations || spent < iterations-1 {
			t.Errorf("a search of %d made %d playouts", iterations, spent)
		}
	}
}

func TestAMoveThatGreedyAndThePlayoutsPreferWinsWhateverTheBias(t *testing.T) {
	s := &Search{CalibrationT: &wire.CalibrationT{MostTrust: 1, HunchPlayouts: 1}}
	for _, bias := range []float32{-50, 0, 50} {
		alive := []candidate{{hunch: 1, value: 1, visits: 100, reward: 10, bias: bias}, {visits: 100}}
		if s.revalue(alive); alive[0].value <= alive[1].value {
			t.Errorf("a bias of %v overturned it", bias)
		}
	}
}

func TestReasonsAddUpToTheMovesAdvantage(t *testing.T) {
	model, random := trained(t, "leduc_poker", 2*longer), chance.Stream(1)
	g, s := NewGreedy(model, engine.New(model.p)), sit(model.p, 1, 1)
	_, gains := g.Reasons(s.look(s.Machine), s.named("bet"), &random)
	at := slices.Index(g.moves, s.named("bet"))
	total, want := float32(0), (vector.Dot(g.row(at), model.Weights)-vector.Dot(g.row(1-at), model.Weights))/model.Spread
	for _, gain := range gains {
		total += gain
	}
	if len(model.Products) == 0 || want == 0 || !near(total, float64(want), 1e-3) {
		t.Errorf("with %d products, they come to %v and not %v", len(model.Products), total, want)
	}
}
