package verify

import (
	"errors"
	"fmt"

	"github.com/gopt/gopt/ir"
)

// checkSignature checks a function's type against its name, attributes and calling convention.
func (v *verifier) checkSignature(f *ir.Function) error {
	if ir.IsIntrinsicName(f.Name) {
		if !f.IsDeclaration() {
			return fmt.Errorf("%s is named as an intrinsic, so it can't be defined", f.Ref())
		}
		// LLVM replaces the attributes of an intrinsic with its own, so those written here don't count.
		return nil
	}
	result := f.ValueType.Result()
	if isOnlyForIntrinsics(result) {
		return fmt.Errorf("only an intrinsic can return %s", result)
	}
	if err := v.checkOuterAttrs(f.FuncAttrs, f.ResultAttrs, f.ValueType); err != nil {
		return err
	}
	list := paramList{signature: f.ValueType}
	for i, p := range f.Params {
		if isOnlyForIntrinsics(p.Typ) {
			return fmt.Errorf("only an intrinsic can take %s", p.Typ)
		}
		if p.Attrs != nil {
			if err := v.checkParamAttrs(&list, i, p.Attrs, p.Typ); err != nil {
				return err
			}
		}
	}
	v.hasSwiftError = list.seen&attrSwiftError != 0
	switch stray := list.seen & (attrImmArg | attrElementType); {
	case stray != 0:
		return fmt.Errorf("only an intrinsic can have a parameter that is %s", stray)
	case list.seen&attrSRet != 0 && result != ir.Void:
		return errors.New("a function with an sret parameter must return void")
	}
	return checkConvention(f)
}

func isOnlyForIntrinsics(t *ir.Type) bool {
	return t == ir.Token || t == ir.MetadataType || t == ir.X86AMX
}

func checkConvention(f *ir.Function) error {
	switch f.CallingConv {
	case "x86_intrcc":
		if len(f.Params) > 0 && !f.Params[0].Attrs.Has("byval") {
			return errors.New("the first parameter of an x86_intrcc function must be byval")
		}
	case "amdgpu_kernel", "spir_kernel":
		if f.ValueType.Result() != ir.Void {
			return fmt.Errorf("a function with the convention %s must return void", f.CallingConv)
		}
		fallthrough
	case "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device",
		"amdgpu_vs", "amdgpu_hs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs":
		if f.ValueType.IsVariadic() {
			return fmt.Errorf("a function with the convention %s can't be variadic", f.CallingConv)
		}
	}
	return nil
}
