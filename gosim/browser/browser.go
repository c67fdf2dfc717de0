// Package browser puts questions about a position in JSON, for a page that has no Flatbuffers reader.
package browser

import (
	"encoding/json"
	"fmt"
	"strconv"

	flatbuffers "github.com/google/flatbuffers/go"

	"darwindeck/gosim/position"
	"darwindeck/gosim/wire"
)

// reply is a Position whose 64-bit numbers are texts, since JavaScript would round them.
type reply struct {
	*wire.PositionT
	Fingerprint string     `json:"fingerprint"`
	History     []string   `json:"history"`
	Counters    [][]string `json:"counters"`
}

// Describe turns a PositionRequest into a Position. A failure comes in its error field.
func Describe(question []byte) []byte {
	answer, err := describe(question)
	if err != nil {
		answer, _ = json.Marshal(map[string]string{"error": err.Error()})
	}
	return answer
}

func describe(question []byte) (answer []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the engine failed: %v", fault)
		}
	}()
	var request wire.PositionRequestT
	if err := json.Unmarshal(question, &request); err != nil {
		return nil, err
	}
	builder := flatbuffers.NewBuilder(len(question))
	builder.Finish(request.Pack(builder))
	found, err := position.Describe(builder.FinishedBytes())
	if err != nil {
		return nil, err
	}
	out := reply{PositionT: found, Fingerprint: strconv.FormatUint(found.Fingerprint, 10), History: texts(found.History)}
	for _, counter := range found.Counters {
		out.Counters = append(out.Counters, texts(counter.Values))
	}
	return json.Marshal(out)
}

func texts(numbers []int64) []string {
	written := make([]string, len(numbers))
	for i, number := range numbers {
		written[i] = strconv.FormatInt(number, 10)
	}
	return written
}
