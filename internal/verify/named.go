package verify

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gopt/gopt/ir"
)

// checkModuleMetadata checks the metadata that belongs to no global.
func (v *verifier) checkModuleMetadata() error {
	if !v.isInput {
		for _, node := range v.module.Metadata.Nodes() { // printed even if nothing uses them
			if err := v.checkNodeListed(node); err != nil {
				return err
			}
		}
	}
	for _, named := range v.module.NamedMetadata {
		if err := v.checkNamed(named); err != nil {
			return fmt.Errorf("in !%s: %w", named.Name, err)
		}
	}
	return nil
}

func (v *verifier) checkNamed(named *ir.NamedMetadata) error {
	keys := map[ir.Metadata]bool{}
	for _, node := range named.Nodes {
		err := v.checkNodeListed(node)
		switch {
		case err != nil:
		case node == nil:
			err = errors.New("a node is nil")
		case named.Name == "llvm.module.flags":
			err = checkModuleFlag(node, keys)
		case named.Name == "llvm.ident" || named.Name == "llvm.commandline":
			if node.NumOperands() != 1 || !isString(node.Operand(0)) {
				err = errors.New("each node must hold one string")
			}
		case !strings.HasPrefix(named.Name, "llvm."):
			// LLVM can't drop a debug node that stands here, so a fault in it is an error even on input.
			err = checkDebugNode(node)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// How the linker merges a module flag.
const (
	flagError = iota + 1
	_
	flagRequire
	_
	flagAppend
	flagAppendUnique
	flagMax
	flagMin
)

func checkModuleFlag(flag *ir.MDNode, keys map[ir.Metadata]bool) error {
	behavior, _ := flag.IntOperand(0)
	key, hasKey := flag.Operand(1).(ir.MDString)
	needsInt := behavior >= flagMax || key == "wchar_size" || key == "SemanticInterposition"
	switch value := nodeOperand(flag, 2); {
	case flag.NumOperands() != 3 || !hasKey || behavior < flagError || behavior > flagMin:
		return errors.New("a flag needs a behavior from 1 to 8, a name and a value")
	case behavior == flagRequire:
		if value.NumOperands() != 2 || !isString(value.Operand(0)) {
			return fmt.Errorf("the requirement %q needs a pair of a name and a value", key)
		}
		return nil
	case keys[key]:
		return fmt.Errorf("two flags are named %q", key)
	case needsInt && intOperand(flag, 2) == nil:
		return fmt.Errorf("the flag %q needs an integer", key)
	case (behavior == flagAppend || behavior == flagAppendUnique) && value == nil:
		return fmt.Errorf("the flag %q needs a node to append", key)
	}
	keys[key] = true
	return nil
}
