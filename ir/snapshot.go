package ir

// CurrentFuncs returns Funcs. Unlike the field, it may be read while passes call [Module.Declare] in parallel.
func (m *Module) CurrentFuncs() []*Function {
	m.symbols.mutex.Lock()
	defer m.symbols.mutex.Unlock()
	return m.Funcs
}
