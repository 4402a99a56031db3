package irtext

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// moduleAsm reads module asm "line", and LLVM 23's module asm(target_cpu: "x") "line" "line".
func (p *parser) moduleAsm() {
	m := p.module
	p.next()
	p.expectWord("asm")
	var target ir.AsmTarget
	if p.accept('(') {
		p.uses(feature.ModuleAsmBlocks)
		p.list(')', func() { p.asmProperty(&target) })
	}
	if target != p.asmTarget {
		if m.AsmTargets == nil {
			m.AsmTargets = map[int]ir.AsmTarget{}
		}
		m.AsmTargets[len(m.Asm)], p.asmTarget = target, target
	}
	m.Asm = append(m.Asm, p.stringLiteral())
	for p.kind == tokString {
		p.uses(feature.ModuleAsmBlocks)
		m.Asm = append(m.Asm, p.stringLiteral())
	}
}

func (p *parser) asmProperty(target *ir.AsmTarget) {
	property := &target.Features
	if p.kind != tokLabel || p.text != "target_features" && p.text != "target_cpu" {
		p.failExpected("'target_features:' or 'target_cpu:'")
	} else if p.text == "target_cpu" {
		property = &target.CPU
	}
	p.next()
	*property = p.stringLiteral()
}

func (p *printer) moduleAsm(m *ir.Module) {
	for i, line := range m.Asm {
		if !m.Dialect.Has(feature.ModuleAsmBlocks) {
			p.text("module asm ")
		} else {
			if target, changes := m.AsmTargets[i]; changes || i == 0 {
				p.asmHeader(target)
			}
			p.text("    ")
		}
		p.quoted(line)
		p.text("\n")
	}
}

func (p *printer) asmHeader(target ir.AsmTarget) {
	p.text("module asm")
	if target != (ir.AsmTarget{}) {
		p.text("(")
		p.keyed("target_features: ", target.Features)
		p.textIf(target.Features != "" && target.CPU != "", ", ")
		p.keyed("target_cpu: ", target.CPU)
		p.text(")")
	}
	p.text("\n")
}
