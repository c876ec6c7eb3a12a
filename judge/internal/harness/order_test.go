package harness

import (
	"context"
	"slices"
	"testing"
)

func TestInOrderWaitsForEarlierWorkAndStopsAtTheLast(t *testing.T) {
	secondIsDone := make(chan struct{})
	var got []int
	InOrder(context.Background(), 3, 100, func(_ context.Context, i int) (int, bool) {
		switch i {
		case 0:
			<-secondIsDone
		case 1:
			close(secondIsDone)
		}
		return i, i >= 4
	}, func(i int) { got = append(got, i) })
	if !slices.Equal(got, []int{0, 1, 2, 3, 4}) {
		t.Errorf("got %v", got)
	}
}
