package ir

import "hash/maphash"

var hashSeed = maphash.MakeSeed()

// Hash returns a number that is the same for [Identical] values. It differs from run to run, so no output may
// depend on its order.
func Hash(v Value) uint64 {
	switch v := v.(type) {
	case *ConstInt:
		h := mixHash(v.typ.id, v.word)
		if v.wide != nil {
			for _, word := range v.wide.Bits() {
				h = mixHash(h, uint64(word))
			}
		}
		return h
	case *ConstFloat:
		return mixHash(mixHash(v.typ.id, v.hi), v.lo)
	case *ConstZero:
		return mixHash(v.typ.id, 0)
	case *ConstUndef:
		return mixHash(^v.typ.id, 0)
	case *ConstPoison:
		return mixHash(^v.typ.id, 1)
	case *ConstString:
		return maphash.String(hashSeed, v.Bytes)
	case *ConstBlockAddress:
		return maphash.Comparable(hashSeed, v.Block)
	case *ConstSplat:
		return mixHash(v.typ.id, Hash(v.Lane))
	case *ConstAggregate:
		return hashAll(v.typ.id, v.Members)
	case *ConstWrapper:
		return hashAll(v.typ.id, v.Args)
	case *ConstExpr:
		return hashAll(mixHash(v.Typ.id, uint64(v.Op)), v.Args)
	case *Inst:
		return maphash.Comparable(hashSeed, v)
	}
	return maphash.Comparable(hashSeed, v)
}

func hashAll(h uint64, parts []Constant) uint64 {
	for _, part := range parts {
		h = mixHash(h, Hash(part))
	}
	return h
}

func mixHash(h, word uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h = (h*odd + word) * odd
	return h ^ h>>32
}
