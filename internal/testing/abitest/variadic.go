package abitest

// VariadicSignature returns a signature with few parameters and many further arguments.
func (g *Generator) VariadicSignature() Signature {
	s := g.Signature()
	s.Args = append(s.Args, g.Signature().Args...)
	s.Fixed, s.Variadic = min(pick(g, 1, 1, 1, 2, 3, 9), len(s.Args)-1), true
	for i := s.Fixed - 1; i < len(s.Args); i++ {
		s.Args[i] = promoted(s.Args[i])
	}
	return s
}

// UnpromotedSignature returns a signature whose further arguments are scalars that C would promote.
func (g *Generator) UnpromotedSignature() Signature {
	s := Signature{Result: Void, Args: []*Type{integer}, Fixed: 1, Variadic: true}
	for range 10 {
		s.Args = append(s.Args, pick(g, boolean, char, short), float)
	}
	return s
}
