package libm

import (
	"math/big"
	"math/bits"
	"sync"
)

// arc names atan(1/n) or atanh(1/n) to some number of bits after the point.
type arc struct {
	n          int64
	hyperbolic bool
	bits       uint
}

// arcs maps an arc to its interval. It stays small, because precisions are rounded up.
var arcs sync.Map

// pi returns π by Machin's formula.
func (c *attempt) pi() interval {
	return c.sub(c.arc(5, false).scale(4), c.arc(239, false).scale(2))
}

// ln2 returns log 2, which is 2 atanh(1/3).
func (c *attempt) ln2() interval { return c.arc(3, true).scale(1) }

func (c *attempt) arc(n int64, hyperbolic bool) interval {
	need := c.prec + guardBits
	step := uint(1) << max(bits.Len(need)-2, 8)
	key := arc{n, hyperbolic, (need/step + 1) * step}
	known, ok := arcs.Load(key)
	if !ok {
		known, _ = arcs.LoadOrStore(key, key.compute())
	}
	return known.(interval)
}

// compute sums the series in fixed point, where a term costs only divisions by a word.
func (a arc) compute() interval {
	sum, term := new(big.Int), new(big.Int)
	scaled := new(big.Int).Lsh(big.NewInt(a.n), a.bits)
	var k int64
	for ; scaled.Sign() > 0; k++ {
		scaled.Quo(scaled, big.NewInt(a.n*a.n))
		term.Quo(scaled, big.NewInt(2*k+1))
		if !a.hyperbolic && k%2 == 1 {
			term.Neg(term)
		}
		sum.Add(sum, term)
	}
	// Each of the k terms is off by less than one unit, and those left out add up to less than one.
	slack := big.NewInt(k + 1)
	lo, hi := new(big.Int).Sub(sum, slack), new(big.Int).Add(sum, slack)
	return interval{new(big.Float).SetInt(lo), new(big.Float).SetInt(hi)}.scale(-int(a.bits))
}
