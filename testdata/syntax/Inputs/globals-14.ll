source_filename = "a \22quoted\22 name\\.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm "\09.text"

%0 = type { i8 }
%hidden = type opaque
%"packed one" = type <{ i8, i32 }>

$any = comdat any

$exactmatch = comdat exactmatch

$largest = comdat largest

$nodeduplicate = comdat nodeduplicate

$samesize = comdat samesize

@0 = private unnamed_addr constant [4 x i8] c"a\0A\FF\00", align 1
@byte = global i8 -128
@"1" = global %0 zeroinitializer
@declared = external global %hidden
@maybe = extern_weak global i8
@internal = internal global i8 0
@available_externally = available_externally global i8 0
@linkonce = linkonce global i8 0
@linkonce_odr = linkonce_odr global i8 0
@weak = weak global i8 0
@weak_odr = weak_odr global i8 0
@common = common global i8 0
@dso_local = dso_local global i8 0
@hidden = hidden global i8 0
@protected = protected global i8 0
@dllexport = dllexport global i8 0
@thread_local = thread_local global i8 0
@thread_local.localdynamic = thread_local(localdynamic) global i8 0
@thread_local.initialexec = thread_local(initialexec) global i8 0
@thread_local.localexec = thread_local(localexec) global i8 0
@local_unnamed_addr = local_unnamed_addr global i8 0
@addrspace.3 = addrspace(3) global i8 0
@externally_initialized = externally_initialized global i8 0
@dllimport = external dllimport global i8
@appending = appending global [1 x i8] c"x"
@any = global i8 0, section ".s", partition "p", comdat, align 4294967296 #0
@in.exactmatch = global i8 0, comdat($exactmatch)
@in.largest = global i8 0, comdat($largest)
@in.nodeduplicate = global i8 0, comdat($nodeduplicate)
@in.samesize = global i8 0, comdat($samesize)
@c0 = constant i1 true
@c1 = constant i128 -170141183460469231731687303715884105728
@c2 = constant half 0xH7C01
@c3 = constant bfloat 0xR3F80
@c4 = constant float 0x3FB99999A0000000
@c5 = constant float 0x7FF4000000000000
@c6 = constant double 1.000000e-01
@c7 = constant double 0x7FF0000000000000
@c8 = constant x86_fp80 0xK3FFF8000000000000000
@c9 = constant fp128 0xL00000000000000013FFF000000000000
@c10 = constant ppc_fp128 0xM3FF00000000000000000000000000001
@c11 = constant i8 undef
@c12 = constant i8 poison
@c13 = constant i8* null
@c14 = constant [2 x i16] [i16 1, i16 2]
@c15 = constant { i8, {} } { i8 1, {} zeroinitializer }
@c16 = constant %"packed one" <{ i8 1, i32 2 }>
@c17 = constant <2 x i8> <i8 1, i8 poison>
@c18 = constant i64 ptrtoint (i8* @byte to i64)
@c19 = constant i32 trunc (i64 add (i64 ptrtoint (i8* @byte to i64), i64 1) to i32)
@c20 = constant i64 sub nsw (i64 1, i64 ptrtoint (i8* @byte to i64))
@c21 = constant i64 xor (i64 ptrtoint (i8* @byte to i64), i64 1)
@c22 = constant i8* inttoptr (i64 4 to i8*)
@c23 = constant double bitcast (i64 ptrtoint (i8* @byte to i64) to double)
@c24 = constant i8* addrspacecast (i8 addrspace(3)* @addrspace.3 to i8*)
@c25 = constant i8* getelementptr inbounds ([4 x i8], [4 x i8]* @0, i64 0, i64 1)
@c27 = constant void ()* no_cfi @plain
@c28 = constant i8* getelementptr inbounds ([4 x i8], [4 x i8]* @0, i64 0, inrange i64 1)
@c29 = constant i64 mul (i64 ptrtoint (i8* @byte to i64), i64 3)
@c30 = constant i64 udiv (i64 ptrtoint (i8* @byte to i64), i64 3)
@c31 = constant i64 sdiv (i64 ptrtoint (i8* @byte to i64), i64 3)
@c32 = constant i64 urem (i64 ptrtoint (i8* @byte to i64), i64 3)
@c33 = constant i64 srem (i64 ptrtoint (i8* @byte to i64), i64 3)
@c34 = constant i64 shl (i64 ptrtoint (i8* @byte to i64), i64 3)
@c35 = constant i64 lshr (i64 ptrtoint (i8* @byte to i64), i64 3)
@c36 = constant i64 ashr (i64 ptrtoint (i8* @byte to i64), i64 3)
@c37 = constant i64 and (i64 ptrtoint (i8* @byte to i64), i64 3)
@c38 = constant i64 or (i64 ptrtoint (i8* @byte to i64), i64 3)
@c39 = constant i64 select (i1 icmp eq (i8* @maybe, i8* null), i64 1, i64 2)
@c40 = constant double fneg (double sitofp (i64 ptrtoint (i8* @byte to i64) to double))
@c41 = constant i1 fcmp olt (double uitofp (i64 ptrtoint (i8* @byte to i64) to double), double 1.000000e+00)
@c42 = constant i128 sext (i64 ptrtoint (i8* @byte to i64) to i128)
@c43 = constant i8 extractelement (<2 x i8> <i8 1, i8 2>, i64 ptrtoint (i8* @byte to i64))

@other = weak hidden unnamed_addr alias i8, i8* @byte, partition "p"
@inside = alias i8, getelementptr (i8, i8* @byte, i64 1)

@chosen = ifunc void (), void ()* ()* @resolve

define void ()* @resolve() {
  ret void ()* @plain
}

declare void @plain()

define void ()* @equivalent() {
  ret void ()* dso_local_equivalent @plain
}

declare cc99 void @numbered()

declare x86_stdcallcc noalias nonnull i8* @attributes(i8* byref(i8) align 8, i8* dereferenceable(4) "key"="value", ...)

define internal coldcc void @full() unnamed_addr addrspace(1) #1 section ".t" comdat($any) align 16 gc "shadow-stack" prefix i32 1 prologue i8 -112 {
  ret void
}

attributes #0 = { "data"="x" }
attributes #1 = { noinline alignstack=16 "bare" "key"="a\22b" }
