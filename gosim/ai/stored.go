package ai

import (
	"errors"
	"slices"

	flatbuffers "github.com/google/flatbuffers/go"

	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// Bytes is the model as a Trained message.
func (model *Model) Bytes() []byte {
	model.preparing.Lock()
	defer model.preparing.Unlock()
	builder := flatbuffers.NewBuilder(1024)
	builder.Finish(model.Pack(builder))
	return builder.FinishedBytes()
}

// Read takes the Bytes of the model that Train gives for the same arguments.
func Read(p *program.Program, budget, seed uint64, data []byte) (model *Model, err error) {
	damaged := errors.New("the trained players are damaged")
	// The Flatbuffers reader panics on an offset that points outside the buffer.
	defer func() {
		if recover() != nil {
			model, err = nil, damaged
		}
	}()
	model = &Model{p: p, budget: budget, seed: seed, TrainedT: *wire.GetRootAsTrained(data, 0).UnPack()}
	misfit := func(row []float32) bool { return len(row) != model.room() }
	broken := func(c *wire.CalibrationT) bool { return c != nil && misfit(c.Bias) }
	outside := func(product *wire.ProductT) bool { return int(max(product.First, product.Second)) >= model.plain() }
	if len(model.Thumbs) != MostThumbs*model.room() ||
		len(model.Products) > mostProducts || slices.ContainsFunc(model.Products, outside) ||
		slices.ContainsFunc([][]float32{model.Weights, model.Haste, model.Critic}, misfit) ||
		slices.ContainsFunc([]*wire.CalibrationT{model.Mcts, model.Rollout, model.Expert}, broken) ||
		model.Expert != nil && len(model.Tells) != len(p.Verbs)*model.room() {
		return nil, damaged
	}
	return model, nil
}
