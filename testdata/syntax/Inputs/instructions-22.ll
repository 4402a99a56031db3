%pair = type { i32, i8 }

define void @arithmetic(i32 %a, i32 %b, float %x, float %y, <2 x i32> %v, <vscale x 2 x i32> %s) {
  %1 = add i32 %a, %b
  %2 = add nuw i32 %a, %b
  %3 = add nsw i32 %a, %b
  %4 = add nuw nsw i32 %a, %b
  %5 = sub i32 %a, %b
  %6 = sub nuw i32 %a, %b
  %7 = sub nsw i32 %a, %b
  %8 = sub nuw nsw i32 %a, %b
  %9 = mul i32 %a, %b
  %10 = mul nuw i32 %a, %b
  %11 = mul nsw i32 %a, %b
  %12 = mul nuw nsw i32 %a, %b
  %13 = shl i32 %a, %b
  %14 = shl nuw i32 %a, %b
  %15 = shl nsw i32 %a, %b
  %16 = shl nuw nsw i32 %a, %b
  %17 = udiv i32 %a, %b
  %18 = udiv exact i32 %a, %b
  %19 = sdiv i32 %a, %b
  %20 = sdiv exact i32 %a, %b
  %21 = lshr i32 %a, %b
  %22 = lshr exact i32 %a, %b
  %23 = ashr i32 %a, %b
  %24 = ashr exact i32 %a, %b
  %25 = urem i32 %a, -7
  %26 = srem i32 %a, -7
  %27 = and i32 %a, -7
  %28 = or i32 %a, -7
  %29 = xor i32 %a, -7
  %30 = fadd float %x, %y
  %31 = fsub float %x, %y
  %32 = fmul float %x, %y
  %33 = fdiv float %x, %y
  %34 = frem float %x, %y
  %35 = fadd reassoc float %x, 1.500000e+00
  %36 = fadd nnan float %x, 1.500000e+00
  %37 = fadd ninf float %x, 1.500000e+00
  %38 = fadd nsz float %x, 1.500000e+00
  %39 = fadd arcp float %x, 1.500000e+00
  %40 = fadd contract float %x, 1.500000e+00
  %41 = fadd afn float %x, 1.500000e+00
  %42 = fadd fast float %x, 1.500000e+00
  %43 = fadd nnan ninf afn float %x, 1.500000e+00
  %44 = fneg nsz float %x
  %45 = icmp eq i32 %a, %b
  %46 = icmp ne i32 %a, %b
  %47 = icmp ugt i32 %a, %b
  %48 = icmp uge i32 %a, %b
  %49 = icmp ult i32 %a, %b
  %50 = icmp ule i32 %a, %b
  %51 = icmp sgt i32 %a, %b
  %52 = icmp sge i32 %a, %b
  %53 = icmp slt i32 %a, %b
  %54 = icmp sle i32 %a, %b
  %55 = fcmp false float %x, %y
  %56 = fcmp oeq float %x, %y
  %57 = fcmp ogt float %x, %y
  %58 = fcmp oge float %x, %y
  %59 = fcmp olt float %x, %y
  %60 = fcmp ole float %x, %y
  %61 = fcmp one float %x, %y
  %62 = fcmp ord float %x, %y
  %63 = fcmp uno float %x, %y
  %64 = fcmp ueq float %x, %y
  %65 = fcmp ugt float %x, %y
  %66 = fcmp uge float %x, %y
  %67 = fcmp ult float %x, %y
  %68 = fcmp ule float %x, %y
  %69 = fcmp une float %x, %y
  %70 = fcmp true float %x, %y
  %71 = fcmp nnan oeq float %x, %y
  %72 = trunc i32 %a to i7
  %73 = zext i32 %a to i129
  %74 = sext <2 x i32> %v to <2 x i64>
  %75 = fptrunc float %x to half
  %76 = fpext float %x to fp128
  %77 = fptoui float %x to i8
  %78 = fptosi float %x to i8
  %79 = uitofp i32 %a to bfloat
  %80 = sitofp i32 %a to double
  %81 = bitcast i32 %a to float
  %82 = inttoptr i32 %a to ptr
  %83 = ptrtoint ptr null to i64
  %84 = addrspacecast ptr null to ptr addrspace(1)
  %85 = select i1 true, i32 %a, i32 %b
  %86 = select nnan i1 false, float %x, float %y
  %87 = freeze i32 undef
  %88 = extractelement <2 x i32> %v, i64 1
  %89 = insertelement <2 x i32> %v, i32 %a, i32 %b
  %90 = shufflevector <2 x i32> %v, <2 x i32> poison, <3 x i32> <i32 1, i32 0, i32 1>
  %91 = shufflevector <vscale x 2 x i32> %s, <vscale x 2 x i32> poison, <vscale x 2 x i32> zeroinitializer
  %92 = insertvalue { i8, [2 x i32] } poison, i32 %a, 1, 0
  %93 = extractvalue { i8, [2 x i32] } zeroinitializer, 1, 1
  %94 = or disjoint i32 %a, %b
  %95 = zext nneg i32 %a to i64
  %96 = uitofp nneg i32 %a to float
  %97 = trunc nuw nsw i32 %a to i8
  %98 = icmp samesign ult i32 %a, %b
  %99 = fptrunc fast float %x to half
  %100 = fpext nnan float %x to double
  %101 = ptrtoaddr ptr null to i64
  %102 = add <2 x i32> %v, splat (i32 3)
  %103 = add <vscale x 2 x i32> %s, splat (i32 3)
  ret void
}

define void @memory(ptr %p, ptr %f, ptr %s, ptr %list, <2 x ptr> %ps) {
  %1 = alloca i32, align 4
  %2 = alloca i8, i64 9, align 16
  %3 = alloca inalloca %pair, align 8
  %4 = alloca swifterror ptr, align 8
  %5 = alloca i8, align 1, addrspace(5)
  %6 = load i32, ptr %p, align 4
  %7 = load volatile i32, ptr %p, align 1
  %8 = load atomic i32, ptr %p unordered, align 4
  %9 = load atomic volatile i32, ptr %p syncscope("singlethread") acquire, align 4
  %10 = cmpxchg ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
  %11 = cmpxchg weak volatile ptr %p, i32 0, i32 1 syncscope("agent") seq_cst seq_cst, align 8
  %12 = atomicrmw xchg ptr %p, i32 1 monotonic, align 4
  %13 = atomicrmw add ptr %p, i32 1 monotonic, align 4
  %14 = atomicrmw sub ptr %p, i32 1 monotonic, align 4
  %15 = atomicrmw and ptr %p, i32 1 monotonic, align 4
  %16 = atomicrmw nand ptr %p, i32 1 monotonic, align 4
  %17 = atomicrmw or ptr %p, i32 1 monotonic, align 4
  %18 = atomicrmw xor ptr %p, i32 1 monotonic, align 4
  %19 = atomicrmw max ptr %p, i32 1 monotonic, align 4
  %20 = atomicrmw min ptr %p, i32 1 monotonic, align 4
  %21 = atomicrmw umax ptr %p, i32 1 monotonic, align 4
  %22 = atomicrmw umin ptr %p, i32 1 monotonic, align 4
  %23 = atomicrmw volatile add ptr %p, i32 1 monotonic, align 4
  %24 = atomicrmw uinc_wrap ptr %p, i32 1 monotonic, align 4
  %25 = atomicrmw udec_wrap ptr %p, i32 1 monotonic, align 4
  %26 = atomicrmw usub_cond ptr %p, i32 1 monotonic, align 4
  %27 = atomicrmw usub_sat ptr %p, i32 1 monotonic, align 4
  %28 = atomicrmw fadd ptr %f, float 1.000000e+00 release, align 4
  %29 = atomicrmw fsub ptr %f, float 1.000000e+00 release, align 4
  %30 = atomicrmw fmax ptr %f, float 1.000000e+00 release, align 4
  %31 = atomicrmw fmin ptr %f, float 1.000000e+00 release, align 4
  %32 = atomicrmw fmaximum ptr %f, float 1.000000e+00 release, align 4
  %33 = atomicrmw fminimum ptr %f, float 1.000000e+00 release, align 4
  %34 = getelementptr %pair, ptr %s, i64 1, i32 1
  %35 = getelementptr inbounds %pair, ptr %s, i64 1, i32 1
  %36 = getelementptr nusw %pair, ptr %s, i64 1, i32 1
  %37 = getelementptr nuw %pair, ptr %s, i64 1, i32 1
  %38 = getelementptr nusw nuw %pair, ptr %s, i64 1, i32 1
  %39 = getelementptr inbounds nuw %pair, ptr %s, i64 1, i32 1
  %40 = getelementptr i32, <2 x ptr> %ps, <2 x i64> <i64 0, i64 1>
  %41 = va_arg ptr %list, double
  store i32 1, ptr %p, align 4
  store atomic volatile i32 1, ptr %p release, align 4
  fence acquire
  fence syncscope("singlethread") seq_cst
  ret void
}

define float @branches(i1 %c, i32 %n) {
entry:
  br i1 %c, label %choose, label %"the end"

choose:                                           ; preds = %entry
  switch i32 %n, label %jump [
    i32 -1, label %"the end"
    i32 2, label %stop
  ]

jump:                                             ; preds = %choose
  indirectbr ptr blockaddress(@branches, %stop), [label %stop]

stop:                                             ; preds = %jump, %choose
  unreachable

"the end":                                        ; preds = %choose, %entry
  %r = phi nnan float [ 0.000000e+00, %entry ], [ -0.000000e+00, %choose ]
  ret float %r
}

declare i32 @handler(...)

declare void @work()

declare fastcc signext i8 @narrow(i8 zeroext)

define void @calls(ptr %f, ptr %s) {
  tail call void %f() #0
  notail call void @work() [ "deopt"(i32 1, i8 2), "empty"() ]
  %1 = call fastcc signext i8 @narrow(i8 zeroext 1)
  %2 = call i32 (...) @handler(ptr byval(%pair) align 4 %s, double 2.000000e+00)
  %3 = call nnan float @branches(i1 true, i32 0)
  %4 = call i32 asm sideeffect alignstack inteldialect unwind "mov $0, 1\0A", "=r"()
  callbr void asm "", "!i"()
          to label %on [label %away]

on:                                               ; preds = %0
  ret void

away:                                             ; preds = %0
  ret void
}

define void @forward(i32 %n, ...) {
  musttail call void (i32, ...) @forward(i32 %n, ...)
  ret void
}

define void @landing() personality ptr @handler {
  invoke void @work()
          to label %done unwind label %pad

done:                                             ; preds = %0
  ret void

pad:                                              ; preds = %0
  %e = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %e
}

define void @funclets() personality ptr @handler {
  invoke void @work()
          to label %done unwind label %first

first:                                            ; preds = %0
  %tidy = cleanuppad within none []
  cleanupret from %tidy unwind label %dispatch

dispatch:                                         ; preds = %first
  %switch = catchswitch within none [label %catch] unwind label %last

catch:                                            ; preds = %dispatch
  %pad = catchpad within %switch [ptr null, i32 64]
  call void @work() [ "funclet"(token %pad) ]
  catchret from %pad to label %done

last:                                             ; preds = %dispatch
  %final = cleanuppad within none [i32 1]
  cleanupret from %final unwind to caller

done:                                             ; preds = %catch, %0
  ret void
}

attributes #0 = { nounwind }
