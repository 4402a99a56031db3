package propagate

// pages is a list that grows without moving. A large function has millions of facts, which append would copy often.
type pages[T any] struct {
	list  []*[pageSize]T
	count uint32
}

const pageSize = 256

// add returns the new length.
func (p *pages[T]) add(item T) int32 {
	if int(p.count/pageSize) == len(p.list) {
		p.list = append(p.list, new([pageSize]T))
	}
	p.count++
	*p.at(int32(p.count - 1)) = item
	return int32(p.count)
}

func (p *pages[T]) at(i int32) *T { return &p.list[uint32(i)/pageSize][uint32(i)%pageSize] }
