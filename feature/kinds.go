package feature

// Kinds is the whole table.
var Kinds = []*Kind{
	&Grammar,
	&Intrinsics,
	&Lowerings,
	&Attributes,
	&AttributeForms,
	&QuotedAttributes,
	&Attachments,
	&MetadataForms,
	&ModuleFlags,
	&CallingConventions,
	&VariableProperties,
	&Symbols,
	&Targets,
	&LayoutSyntax,
	&Types,
	&Constants,
	&AtomicOperators,
	&Bundles,
	&DebugForms,
	&DebugNodes,
	&DebugFields,
	&DebugEnumerators,
	&DebugOperators,
}
