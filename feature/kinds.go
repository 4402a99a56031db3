package feature

// Kinds is the whole table.
var Kinds = []*Kind{
	&Grammar,
	&Attributes,
	&Types,
	&Constants,
	&AtomicOperators,
	&Bundles,
}
