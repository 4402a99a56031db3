package abitest

// The families of Windows outside x86-64, and of 32-bit PowerPC.
var (
	mingwARM64 = Target{extras: apple.extras, memberVectorSize: 16}
	msvcARM64  = Target{extras: apple.extras, memberVectorSize: 16, noEmptyStructs: true}
	mingw32    = Target{extras: i386.extras, extendsBelow: 32, memberVectorSize: 64}
	msvc32     = Target{extras: []*Type{half, bfloat}, extendsBelow: 32, memberVectorSize: 64, noEmptyStructs: true}
	power32    = Target{extras: []*Type{longPair}, extendsBelow: 32, memberVectorSize: 64}
	power32BSD = Target{extendsBelow: 32, memberVectorSize: 64}
)

// allows is false for what the abi pass refuses where the callee pops its arguments: a variadic function, and more
// vectors than there are registers for.
func (t Target) allows(s Signature) bool {
	vectors := 0
	for _, arg := range s.Args {
		if arg.IR.IsVector() {
			vectors++
		}
	}
	calleePops := t.CallingConv == "x86_stdcallcc" || t.CallingConv == "x86_fastcallcc" ||
		t.CallingConv == "x86_thiscallcc"
	return !calleePops || !s.Variadic && vectors <= 3
}
