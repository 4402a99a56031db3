package feature

// Kinds is the whole table.
var Kinds = []*Kind{
	&Grammar,
	&Intrinsics,
	&Attributes,
	&Types,
	&Constants,
	&AtomicOperators,
	&Bundles,
}
