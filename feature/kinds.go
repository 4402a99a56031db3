package feature

// Kinds is the whole table.
var Kinds = []*Kind{
	&Grammar,
	&Intrinsics,
	&Lowerings,
	&Attributes,
	&Types,
	&Constants,
	&AtomicOperators,
	&Bundles,
}
