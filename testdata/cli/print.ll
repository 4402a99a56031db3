; RUN: gopt -passes=constfold,flags -print-changed -disable-output %S/Inputs/watched.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DIFF --implicit-check-not='on idle'
; DIFF: ; *** IR Dump After constfold on first ***
; DIFF-NEXT: @@
; DIFF: {{^}}- %k = mul i32 6, 7
; DIFF: {{^}}+ %sum = add i32 %w, 42
; DIFF: ; *** IR Dump After constfold on "se'cond\0A" ***
; DIFF: ; *** IR Dump After constfold on [module] ***
; DIFF: {{^}}+@table = global i64 3
; DIFF: ; *** IR Dump After flags on first ***
; DIFF: {{^}}+ %sum = add nuw nsw i32 %w, 42
; DIFF-NOT: IR Dump

; RUN: gopt -passes=flags -print-changed=cdiff -disable-output %S/Inputs/watched.ll 2>&1 | FileCheck %s --check-prefix=COLOUR
; COLOUR: [32m+ %sum = add nuw nsw i32 %w, %k{{.}}[0m

; RUN: gopt -passes=constfold,flags -print-before=constfold -print-after=flags -filter-print-funcs=first \
; RUN:   -disable-output %S/Inputs/watched.ll 2>&1 | FileCheck %s --check-prefix=AROUND --implicit-check-not='IR Dump'
; AROUND: ; *** IR Dump Before constfold on first ***
; AROUND-NEXT: define i32 @first(
; AROUND-NEXT: %k = mul i32 6, 7
; AROUND: ; *** IR Dump After flags on first ***
; AROUND: add nuw nsw i32 %w, 42

; RUN: gopt -passes=constfold,flags -print-before-all -print-after-all -filter-print-funcs=idle,absent \
; RUN:   -disable-output %S/Inputs/watched.ll 2>&1 | FileCheck %s --check-prefix=ALL --implicit-check-not='IR Dump'
; ALL: IR Dump Before constfold on idle
; ALL: IR Dump After constfold on idle
; ALL: IR Dump Before flags on idle
; ALL: IR Dump After flags on idle

; Watching changes neither the result nor where it goes.
; RUN: gopt -passes=default %S/Inputs/watched.ll > %t.plain
; RUN: gopt -passes=default -print-after-all -print-changed -stats -pass-remarks=. %S/Inputs/watched.ll > %t.watched
; RUN: diff %t.plain %t.watched

; RUN: not gopt -print-after=konstfold %s 2>&1 | FileCheck %s --check-prefix=TYPO
; TYPO: unknown pass "konstfold"{{.*}}constfold
; RUN: not gopt -print-changed=dot-cfg %s 2>&1 | FileCheck %s --check-prefix=STYLE
; STYLE: -print-changed takes no value, or one of diff,
