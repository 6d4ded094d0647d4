package node

import (
	"math/rand/v2"
	"testing"
)

func TestACloneHasEveryByteAndSharesNone(t *testing.T) {
	for _, length := range []int{1, 2*copyPiece - 1, 2 * copyPiece, 3*copyPiece + 1} {
		data := make([]byte, length)
		rand.NewChaCha8([32]byte{}).Read(data)
		want := string(data)
		clone := CloneText(AsString(data))
		clear(data)
		if clone != want {
			t.Errorf("the clone of %d bytes differs", length)
		}
	}
}
