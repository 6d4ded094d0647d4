package tensor

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// shaped has the hooks of tensor.cast, tensor.dim and tensor.rank.
var shaped = folds.Shaped{
	Cast:      "tensor.cast",
	FirstSize: map[string]int{"tensor.empty": 0, "tensor.generate": 0, "tensor.splat": 1},
	CanSkip:   haveOneEncoding,
}

func haveOneEncoding(from, between, to ir.Type) bool {
	encoding := shapes.Encoding(between)
	return shapes.Encoding(from) == encoding && shapes.Encoding(to) == encoding
}
