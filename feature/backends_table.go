package feature

// BackEnds holds what llc -mcpu=help lists in each release. A name that went and came back counts from its return.
var BackEnds = []BackEnd{
	{
		Archs: "x86_64 i386",
		CPUs: []Names{
			{0, 0, `amdfam10 athlon athlon-4 athlon-fx athlon-mp athlon-tbird athlon-xp athlon64 athlon64-sse3 atom
				barcelona bdver1 bdver2 bdver3 bdver4 bonnell broadwell btver1 btver2 c3 c3-2 cannonlake
				core-avx-i core-avx2 core2 corei7 corei7-avx generic geode goldmont goldmont-plus haswell i386
				i486 i586 i686 icelake-client icelake-server ivybridge k6 k6-2 k6-3 k8 k8-sse3 knl knm lakemont
				nehalem nocona opteron opteron-sse3 penryn pentium pentium-m pentium-mmx pentium2 pentium3
				pentium3m pentium4 pentium4m pentiumpro prescott sandybridge silvermont skx skylake
				skylake-avx512 slm tremont westmere winchip-c6 winchip2 x86-64 yonah znver1`},
			{8, 0, `cascadelake`},
			{9, 0, `cooperlake znver2`},
			{10, 0, `tigerlake`},
			{12, 0, `alderlake sapphirerapids x86-64-v2 x86-64-v3 x86-64-v4 znver3`},
			{13, 0, `rocketlake`},
			{16, 0, `emeraldrapids grandridge graniterapids meteorlake raptorlake sierraforest znver4`},
			{17, 0, `atom_sse4_2 atom_sse4_2_movbe core_2_duo_sse4_1 core_2_duo_ssse3 core_2nd_gen_avx
				core_3rd_gen_avx core_4th_gen_avx core_4th_gen_avx_tsx core_5th_gen_avx core_5th_gen_avx_tsx
				core_aes_pclmulqdq core_i7_sse4_2 goldmont_plus graniterapids-d graniterapids_d icelake_client
				icelake_server mic_avx512 pentium_4 pentium_4_sse3 pentium_ii pentium_iii
				pentium_iii_no_xmm_regs pentium_m pentium_mmx pentium_pro skylake_avx512`},
			{18, 0, `arrowlake arrowlake-s arrowlake_s clearwaterforest gracemont lunarlake pantherlake`},
			{19, 0, `znver5`},
			{20, 0, `diamondrapids`},
			{22, 0, `novalake wildcatlake`},
		},
		Features: []Names{
			{0, 0, `16bit-mode 32bit-mode 64bit 64bit-mode adx aes avx avx2 avx512bitalg avx512bw avx512cd avx512dq
				avx512f avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq bmi bmi2 cldemote
				clflushopt clwb clzero cmov cx16 ermsb f16c false-deps-lzcnt-tzcnt false-deps-popcnt
				fast-11bytenop fast-15bytenop fast-gather fast-lzcnt fast-scalar-fsqrt fast-shld-rotate
				fast-vector-fsqrt fma fma4 fsgsbase fxsr gfni idivl-to-divb idivq-to-divl invpcid lea-sp
				lea-uses-ag lwp lzcnt macrofusion mmx movbe movdir64b movdiri mwaitx nopl pad-short-functions
				pclmul pconfig pku popcnt prefer-256-bit prfchw ptwrite rdpid rdrnd rdseed retpoline
				retpoline-external-thunk rtm sahf sgx sha shstk slow-3ops-lea slow-incdec slow-lea slow-pmulld
				slow-shld slow-two-mem-ops slow-unaligned-mem-16 slow-unaligned-mem-32 soft-float sse
				sse-unaligned-mem sse2 sse3 sse4.1 sse4.2 sse4a ssse3 tbm vaes vpclmulqdq waitpkg wbnoinvd x87
				xop xsave xsavec xsaveopt xsaves`},
			{0, 8, `broadwell cannonlake haswell icelake-client icelake-server knl skx skylake`},
			{0, 9, `atom glm glp slm tremont`},
			{0, 10, `fast-partial-ymm-or-zmm-write`},
			{0, 12, `mpx`},
			{0, 13, `fast-variable-shuffle`},
			{0, 19, `3dnow 3dnowa avx512er avx512pf prefetchwt1`},
			{8, 0, `fast-bextr fast-hops retpoline-indirect-branches retpoline-indirect-calls slow-pmaddwd`},
			{8, 12, `merge-to-threeway-branch`},
			{9, 0, `avx512bf16 avx512vp2intersect branchfusion cx8 enqcmd fast-scalar-shift-masks
				fast-vector-shift-masks`},
			{10, 0, `prefer-128-bit prefer-mask-registers use-glm-div-sqrt-costs vzeroupper`},
			{10, 15, `use-aa`},
			{11, 0, `amx-bf16 amx-int8 amx-tile fast-7bytenop lvi-cfi lvi-load-hardening serialize seses tsxldtrk`},
			{12, 0, `avxvnni fsrm hreset kl uintr widekl`},
			{13, 0, `fast-movbe fast-variable-crosslane-shuffle fast-variable-perlane-shuffle`},
			{14, 0, `avx512fp16 crc32 tagged-globals use-slm-arith-costs`},
			{15, 0, `false-deps-getmant false-deps-mulc false-deps-mullq false-deps-perm false-deps-range
				harden-sls-ijmp harden-sls-ret rdpru sbb-dep-breaking`},
			{16, 0, `allow-light-256-bit amx-fp16 avxifma avxneconvert avxvnniint8 cmpccxadd prefetchi raoint`},
			{17, 0, `amx-complex avxvnniint16 faster-shift-than-shuffle no-bypass-delay no-bypass-delay-blend
				no-bypass-delay-mov no-bypass-delay-shuffle prefer-movmsk-over-vtest prefer-no-gather
				prefer-no-scatter sha512 sm3 sm4 tuning-fast-imm-vector-shift`},
			{18, 0, `avx10.1-512 ccmp cf egpr evex512 ndd ppx push2pop2 usermsr`},
			{18, 22, `avx10.1-256`},
			{19, 0, `branch-hint fast-dpwssd fast-imm16 inline-asm-use-gpr32 nf zu`},
			{20, 0, `amx-avx512 amx-fp8 amx-movrs amx-tf32 avx10.2-512 movrs`},
			{20, 22, `amx-transpose avx10.2-256`},
			{22, 0, `avx10.1 avx10.2 prefer-legacy-setcc slow-pmullq x32`},
		},
	},
	{
		Archs: "aarch64",
		CPUs: []Names{
			{0, 0, `cortex-a35 cortex-a53 cortex-a55 cortex-a57 cortex-a72 cortex-a73 cortex-a75 cyclone exynos-m3
				exynos-m4 falkor generic kryo saphira thunderx thunderx2t99 thunderxt81 thunderxt83 thunderxt88`},
			{0, 10, `exynos-m1 exynos-m2`},
			{8, 0, `tsv110`},
			{9, 0, `cortex-a76 cortex-a76ae exynos-m5`},
			{9, 19, `apple-latest`},
			{10, 0, `apple-a10 apple-a11 apple-a12 apple-a13 apple-a7 apple-a8 apple-a9 apple-s4 apple-s5 cortex-a65
				cortex-a65ae neoverse-e1 neoverse-n1`},
			{11, 0, `a64fx carmel cortex-a34 cortex-a77 cortex-a78 cortex-x1 thunderx3t110`},
			{12, 0, `apple-a14 cortex-a78c cortex-r82 neoverse-n2 neoverse-v1`},
			{13, 0, `apple-m1`},
			{14, 0, `ampere1 cortex-a510 cortex-a710 cortex-x1c cortex-x2 neoverse-512tvb`},
			{16, 0, `ampere1a apple-a15 apple-a16 apple-m2 cortex-a715 cortex-x3 neoverse-v2`},
			{18, 0, `ampere1b apple-a17 apple-m3 cortex-a520 cortex-a720 cortex-x4`},
			{19, 0, `apple-m4 cortex-a520ae cortex-a720ae cortex-a725 cortex-a78ae cortex-r82ae cortex-x925
				neoverse-n3 neoverse-v3 neoverse-v3ae oryon-1`},
			{20, 0, `cobalt-100 fujitsu-monaka grace`},
			{21, 0, `apple-a18 apple-s10 apple-s6 apple-s7 apple-s8 apple-s9 cortex-a320 gb10 olympus`},
			{22, 0, `ampere1c apple-a19 apple-m5 c1-nano c1-premium c1-pro c1-ultra`},
		},
		Features: []Names{
			{0, 0, `a35 a53 a55 a57 a72 a73 a75 aes aggressive-fma alternate-sextload-cvt-f32-pattern
				arith-bcc-fusion arith-cbz-fusion balance-fp-ops crc crypto disable-latency-sched-heuristic
				dotprod exynos-cheap-as-move exynosm3 falkor fp-armv8 fullfp16 fuse-address fuse-aes fuse-csel
				fuse-literals kryo lse neon no-neg-immediates perfmon predictable-select-expensive ras rcpc rdm
				reserve-x18 reserve-x20 saphira sha2 sha3 slow-misaligned-128store slow-paired-128
				slow-strqro-store sm4 spe strict-align sve thunderx thunderx2t99 thunderxt81 thunderxt83
				thunderxt88 use-postra-scheduler use-reciprocal-square-root v8.1a v8.2a v8.3a v8.4a
				zcz-fp-workaround`},
			{0, 10, `cyclone exynosm1 exynosm2`},
			{0, 13, `use-aa`},
			{0, 18, `custom-cheap-as-move lsl-fast`},
			{0, 21, `zcm`},
			{0, 22, `zcz`},
			{8, 0, `altnzcv am bti call-saved-x10 call-saved-x11 call-saved-x12 call-saved-x13 call-saved-x14
				call-saved-x15 call-saved-x18 call-saved-x8 call-saved-x9 ccdp ccidx ccpp complxnum dit
				force-32bit-jump-tables fp16fml fptoint fuse-arith-logic fuse-crypto-eor jsconv lor mpam mte nv
				pan pan-rwv predres rand rcpc-immo reserve-x1 reserve-x2 reserve-x3 reserve-x4 reserve-x5
				reserve-x6 reserve-x7 sb sel2 specrestrict ssbs tlb-rmi tracev8.4 tsv110 uaops v8.5a vh`},
			{8, 12, `fmi pa rasv8_4`},
			{8, 13, `zcz-fp`},
			{8, 22, `zcz-gp`},
			{9, 0, `a76 reserve-x10 reserve-x11 reserve-x12 reserve-x13 reserve-x14 reserve-x15 reserve-x21
				reserve-x22 reserve-x23 reserve-x24 reserve-x25 reserve-x26 reserve-x27 reserve-x28 reserve-x9
				sve2 sve2-aes sve2-bitperm sve2-sha3 sve2-sm4 tpidr-el1 tpidr-el2 tpidr-el3`},
			{10, 0, `a65 apple-a10 apple-a11 apple-a12 apple-a13 apple-a7 ete neoversee1 neoversen1 tagged-globals
				trbe`},
			{10, 14, `pmu`},
			{10, 22, `tme`},
			{11, 0, `a64fx a77 amvs bf16 carmel cortex-x1 ecv f32mm f64mm fgt harden-sls-blr harden-sls-retbr i8mm
				thunderx3t110 use-experimental-zeroing-pseudos v8.6a`},
			{11, 14, `cortex-a78`},
			{11, 19, `reserve-x30`},
			{12, 0, `CONTEXTIDREL2 apple-a14 brbe cmp-bcc-fusion cortex-r82 flagm hcx ls64 neoversen2 neoversev1
				outline-atomics pauth spe-eef v8.7a v8r wfxt xs`},
			{12, 14, `cortex-a78c`},
			{13, 0, `harden-sls-nocomdat rme sme`},
			{13, 16, `sme-f64 sme-i64`},
			{13, 22, `no-zcz-fp`},
			{14, 0, `a510 a710 a78 a78c ampere1 cortex-x2 el2vmsa el3 fix-cortex-a53-835769 hbc lse2 mops
				neoverse512tvb no-bti-at-return-twice v8.8a v8a v9.1a v9.2a v9.3a v9a`},
			{14, 15, `streaming-sve`},
			{14, 20, `apple-a7-sysreg use-scalar-inc-vl`},
			{15, 0, `all ascend-store-address fuse-adrp-add
				exynosm4`},
			{15, 16, `ldapr`},
			{16, 0, `a715 ampere1a apple-a15 apple-a16 clrbhb cortex-x3 cssc d128 enable-select-opt fmv ite lse128
				mec neoversev2 nmi prfm-slc-target rasv2 rcpc3 sme-f16f16 sme-f64f64 sme-i16i64 sme2 sme2p1
				specres2 sve2p1 the v8.9a v9.4a`},
			{16, 20, `b16b16`},
			{17, 0, `chk fuse-addsub-2reg-const1 gcs no-sve-fp-ld1r tpidrro-el0`},
			{18, 0, `a520 a720 alu-lsl-fast ampere1b apple-a17 cortex-x4 cpa disable-ldp disable-stp faminmax fp8
				fp8dot2 fp8dot4 fp8fma ldp-aligned-only lut pauth-lr sme-f8f16 sme-f8f32 sme-fa64 sme-lutv2
				ssve-fp8dot2 ssve-fp8dot4 ssve-fp8fma store-pair-suppress stp-aligned-only tlbiw v9.5a`},
			{18, 19, `addr-lsl-fast fpmr`},
			{19, 0, `a520ae a720ae a78ae addr-lsl-slow-14 apple-m4 cortex-a725 cortex-r82ae cortex-x925 fpac
				neoversen3 neoversev3 neoversev3AE oryon-1 reserve-lr-for-ra sme-b16b16 sve-b16b16
				use-fixed-over-scalable-if-equal-cost`},
			{20, 0, `avoid-ldapur cmpbr f8f16mm f8f32mm fprcvt fujitsu-monaka lsfe lsui occmo pcdphint pops sme-mop4
				sme-tmop sme2p2 ssve-aes ssve-bitperm sve-aes sve-aes2 sve-bfscale sve-bitperm sve-f16f32mm
				sve2p2 v9.6a`},
			{21, 0, `a320 disable-fast-inc-vl execute-only olympus ssve-fexpa sve-sha3 sve-sm4 zcm-fpr32 zcm-fpr64
				zcm-gpr32 zcm-gpr64`},
			{22, 0, `aggressive-interleaving ampere1c apple-m5 btie c1-nano c1-premium c1-pro c1-ultra cmh
				disable-maximize-scalable-bandwidth disable-unpredicated-ld-st-lower f16f32dot f16f32mm f16mm
				fuse-cset gcie lscp max-interleave-factor-4 mops-go mpamv2 mtetc no-zcz-fpr64 poe2 sme2p3
				sve-b16mm sve2p3 tev tlbid use-wzr-to-vec-move v9.7a zcm-fpr128 zcz-fpr128 zcz-gpr32 zcz-gpr64`},
		},
	},
	{
		Archs: "arm thumb",
		CPUs: []Names{
			{0, 0, `arm1020e arm1020t arm1022e arm10e arm10tdmi arm1136j-s arm1136jf-s arm1156t2-s arm1156t2f-s
				arm1176jz-s arm1176jzf-s arm710t arm720t arm7tdmi arm7tdmi-s arm8 arm810 arm9 arm920 arm920t
				arm922t arm926ej-s arm940t arm946e-s arm966e-s arm968e-s arm9e arm9tdmi cortex-a12 cortex-a15
				cortex-a17 cortex-a32 cortex-a35 cortex-a5 cortex-a53 cortex-a55 cortex-a57 cortex-a7 cortex-a72
				cortex-a73 cortex-a75 cortex-a8 cortex-a9 cortex-m0 cortex-m0plus cortex-m1 cortex-m23 cortex-m3
				cortex-m33 cortex-m4 cortex-m7 cortex-r4 cortex-r4f cortex-r5 cortex-r52 cortex-r7 cortex-r8
				cyclone ep9312 exynos-m3 exynos-m4 generic iwmmxt krait kryo mpcore mpcorenovfp sc000 sc300
				strongarm strongarm110 strongarm1100 strongarm1110 swift xscale`},
			{0, 10, `exynos-m1 exynos-m2`},
			{0, 13, `arm1176j-s`},
			{9, 0, `cortex-a76 cortex-a76ae cortex-m35p exynos-m5`},
			{10, 0, `neoverse-n1`},
			{11, 0, `cortex-a77 cortex-a78 cortex-m55 cortex-x1`},
			{12, 0, `cortex-a78c neoverse-n2 neoverse-v1`},
			{14, 0, `cortex-a710 cortex-x1c`},
			{15, 0, `cortex-m85`},
			{18, 0, `cortex-m52`},
			{19, 0, `cortex-a78ae cortex-r52plus`},
			{20, 0, `cortex-a510 star-mc1`},
			{22, 0, `star-mc3`},
		},
		Features: []Names{
			{0, 0, `32bit 8msecext a12 a15 a17 a32 a35 a5 a53 a55 a57 a7 a72 a73 a75 a8 a9 aclass acquire-release
				aes armv4 armv4t armv5t armv5te armv5tej armv6 armv6-m armv6j armv6k armv6kz armv6s-m armv6t2
				armv7-a armv7-m armv7-r armv7e-m armv7k armv7s armv7ve armv8-a armv8-m.base armv8-m.main armv8-r
				armv8.1-a armv8.2-a armv8.3-a armv8.4-a avoid-movs-shop avoid-partial-cpsr cheap-predicable-cpsr
				crc crypto db dfb disable-postra-scheduler dont-widen-vmovs dotprod dsp execute-only
				expand-fp-mlx fp-armv8 fp16 fpao fullfp16 fuse-aes fuse-literals hwdiv hwdiv-arm iwmmxt iwmmxt2
				krait kryo long-calls m3 mclass mp muxed-units neon neon-fpmovs neonfp no-branch-predictor
				no-movt no-neg-immediates noarm nonpipelined-vfp perfmon prefer-ishst prefer-vmovsr prof-unpr r4
				r5 r52 r7 ras rclass reserve-r9 ret-addr-stack sha2 slow-fp-brcc slow-load-D-subreg slow-odd-reg
				slow-vdup32 slow-vgetlni32 slowfpvmlx soft-float splat-vfp-neon strict-align swift thumb-mode
				thumb2 trustzone use-misched v4t v5t v5te v6 v6k v6m v6t2 v7 v7clrex v8 v8.1a v8.2a v8.3a v8.4a
				v8m v8m.main vfp2 vfp3 vfp4 virtualization vldn-align vmlx-forwarding vmlx-hazards xscale zcz`},
			{0, 8, `exynosm1`},
			{0, 9, `d16 fp-only-sp`},
			{0, 10, `use-aa`},
			{0, 16, `armv2 armv2a armv3 armv3m`},
			{0, 17, `read-tp-hard`},
			{0, 22, `nacl-trap`},
			{8, 0, `armv8.5-a exynos fp16fml loop-align sb v8.5a wide-stride-vfp`},
			{9, 0, `a76 armv8.1-m.main d32 fp-armv8d16 fp-armv8d16sp fp-armv8sp fp64 fpregs fpregs16 fpregs64 lob
				mve mve.fp v8.1m.main vfp2sp vfp3d16 vfp3d16sp vfp3sp vfp4d16 vfp4d16sp vfp4sp`},
			{9, 10, `vfp2d16 vfp2d16sp`},
			{10, 0, `mve1beat mve2beat mve4beat slowfpvfmx`},
			{11, 0, `a77 armv8.6-a bf16 cde cdecp0 cdecp1 cdecp2 cdecp3 cdecp4 cdecp5 cdecp6 cdecp7 cortex-a78
				cortex-x1 i8mm v8.6a`},
			{12, 0, `a78c armv8.7-a harden-sls-blr harden-sls-retbr m7 neoverse-v1 v8.7a`},
			{13, 0, `harden-sls-nocomdat`},
			{14, 0, `armv8.8-a armv9-a armv9.1-a armv9.2-a armv9.3-a cortex-a710 cortex-x1c fix-cmse-cve-2021-35465
				no-bti-at-return-twice pacbti v8.8a v9.1a v9.2a v9.3a v9a`},
			{15, 0, `aapcs-frame-chain atomics-32 fix-cortex-a57-aes-1742098 use-mipipeliner`},
			{15, 19, `aapcs-frame-chain-leaf`},
			{16, 0, `armv8.9-a armv9.4-a big-endian-instructions clrbhb v8.9a v9.4a`},
			{17, 0, `read-tp-tpidrprw read-tp-tpidruro read-tp-tpidrurw`},
			{18, 0, `armv9.5-a v9.5a`},
			{19, 0, `cortex-a78ae r52plus`},
			{20, 0, `armv9.6-a avoid-muls branch-align-64 cortex-a510 m55 m85 v9.6a`},
			{22, 0, `armv9.7-a v9.7a`},
		},
	},
	{
		Archs: "riscv",
		CPUs: []Names{
			{9, 0, `generic-rv32 generic-rv64`},
			{10, 0, `rocket-rv32 rocket-rv64`},
			{11, 0, `sifive-e31 sifive-u54`},
			{12, 0, `sifive-e76 sifive-u74`},
			{12, 16, `sifive-7-rv32 sifive-7-rv64`},
			{14, 0, `sifive-e20 sifive-e21 sifive-e24 sifive-e34 sifive-s21 sifive-s51 sifive-s54 sifive-s76`},
			{15, 0, `generic`},
			{16, 0, `rocket sifive-7-series syntacore-scr1-base syntacore-scr1-max`},
			{17, 0, `sifive-x280`},
			{18, 0, `sifive-p450 sifive-p670 veyron-v1 xiangshan-nanhu`},
			{19, 0, `spacemit-x60 syntacore-scr3-rv32 syntacore-scr3-rv64`},
			{20, 0, `mips-p8700 rp2350-hazard3 sifive-p470 sifive-p550 syntacore-scr4-rv32 syntacore-scr4-rv64
				syntacore-scr5-rv32 syntacore-scr5-rv64 syntacore-scr7 tt-ascalon-d8`},
			{21, 0, `andes-45-series andes-a25 andes-a45 andes-ax25 andes-ax45 andes-ax45mpv andes-n45 andes-nx45
				generic-ooo sifive-p870 sifive-x390 xiangshan-kunminghu`},
		},
		Features: []Names{
			{9, 0, `64bit a c d e f m relax`},
			{10, 0, `reserve-x1 reserve-x10 reserve-x11 reserve-x12 reserve-x13 reserve-x14 reserve-x15 reserve-x16
				reserve-x17 reserve-x18 reserve-x19 reserve-x2 reserve-x20 reserve-x21 reserve-x22 reserve-x23
				reserve-x24 reserve-x25 reserve-x26 reserve-x27 reserve-x28 reserve-x29 reserve-x3 reserve-x30
				reserve-x31 reserve-x4 reserve-x5 reserve-x6 reserve-x7 reserve-x8 reserve-x9`},
			{10, 11, `rvc-hints`},
			{11, 0, `save-restore`},
			{11, 14, `experimental-b experimental-v experimental-zbb experimental-zbc experimental-zbproposedc
				experimental-zbs`},
			{11, 16, `experimental-zbe experimental-zbf experimental-zbm experimental-zbp experimental-zbr
				experimental-zbt`},
			{11, 21, `no-rvc-hints`},
			{12, 14, `experimental-zba experimental-zfh experimental-zvamo experimental-zvlsseg`},
			{14, 0, `sifive7 v zba zbb zbc zbkb zbkc zbkx zbs zdinx zfh zfhmin zfinx zhinx zhinxmin zk zkn zknd zkne
				zknh zkr zks zksed zksh zkt zve32f zve32x zve64d zve64f zve64x zvl1024b zvl128b zvl16384b
				zvl2048b zvl256b zvl32768b zvl32b zvl4096b zvl512b zvl64b zvl8192b`},
			{15, 0, `lui-addi-fusion no-default-unroll unaligned-scalar-mem zicbom zicbop zicboz zihintpause zmmul`},
			{15, 17, `experimental-zvfh`},
			{16, 0, `32bit forced-atomics h svinval svnapot svpbmt tagged-globals xtheadvdot xventanacondops
				zvl65536b`},
			{16, 17, `experimental-zawrs experimental-zca experimental-zcd experimental-zcf`},
			{16, 18, `experimental-zihintntl`},
			{16, 19, `experimental-ztso no-optimized-zero-stride-load`},
			{16, 22, `short-forward-branch-opt`},
			{17, 0, `dlen-factor-2 xcvbitmanip xcvmac xsfvcp xtheadba xtheadbb xtheadbs
				xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync zawrs zca
				zcb zcd zce zcf zcmp zcmt zicntr zicsr zifencei zihpm zvfh`},
			{17, 18, `experimental-smaia experimental-ssaia experimental-zfa experimental-zicond experimental-zvbb
				experimental-zvbc experimental-zvkg experimental-zvkn experimental-zvknc experimental-zvkned
				experimental-zvkng experimental-zvknha experimental-zvknhb experimental-zvks experimental-zvksc
				experimental-zvksed experimental-zvksg experimental-zvksh experimental-zvkt xsfcie`},
			{17, 19, `experimental-zfbfmin experimental-zvfbfmin experimental-zvfbfwma seq-cst-trailing-fence`},
			{17, 20, `experimental-zacas`},
			{18, 0, `auipc-addi-fusion conditional-cmv-fusion experimental experimental-zicfilp experimental-zicfiss
				i ld-add-fusion shifted-zextw-fusion smaia smepmp ssaia use-postra-scheduler ventana-veyron
				xcvalu xcvbi xcvelw xcvmem xcvsimd xsfvfnrclipxfqf xsfvfwmaccqqq xsfvqmaccdod xsfvqmaccqoq
				za128rs za64rs zexth-fusion zextw-fusion zfa zic64b ziccamoa ziccif zicclsm ziccrse zicond
				zihintntl zvbb zvbc zvfhmin zvkb zvkg zvkn zvknc zvkned zvkng zvknha zvknhb zvks zvksc zvksed
				zvksg zvksh zvkt`},
			{18, 19, `experimental-zcmop experimental-zimop fast-unaligned-access`},
			{19, 0, `b experimental-rvm23u32 no-sink-splat-operands no-trailing-seq-cst-fence
				optimized-zero-stride-load predictable-select-expensive prefer-w-inst rva20s64 rva20u64 rva22s64
				rva22u64 rvi20u32 rvi20u64 shcounterenw shgatpa shtvala shvsatpa shvstvala shvstvecd smcdeleg
				smcsrind smstateen ssccfg ssccptr sscofpmf sscounterenw sscsrind ssstateen ssstrict sstc sstvala
				sstvecd ssu64xl svade svadu svbare xsfcease xsifivecdiscarddlone xsifivecflushdlone xwchc zaamo
				zabha zalrsc zama16b zcmop zfbfmin zimop ztso zvfbfmin zvfbfwma
				unaligned-vector-mem`},
			{19, 20, `experimental-rva23s64 experimental-rva23u64 experimental-rvb23s64 experimental-rvb23u64
				experimental-smmpm experimental-smnpm experimental-ssnpm experimental-sspm experimental-ssqosid
				experimental-supm forced-sw-shadow-stack`},
			{19, 22, `experimental-zalasr`},
			{20, 0, `disable-latency-sched-heuristic experimental-svukte experimental-zvbc32e experimental-zvkgs
				mips-p8700 optimized-nf2-segment-load-store optimized-nf3-segment-load-store
				optimized-nf4-segment-load-store optimized-nf5-segment-load-store
				optimized-nf6-segment-load-store optimized-nf7-segment-load-store
				optimized-nf8-segment-load-store rva23s64 rva23u64 rvb23s64 rvb23u64 sha smdbltrp smmpm smnpm
				smrnmi ssdbltrp ssnpm sspm ssqosid supm svvptc vxrm-pipeline-flush xmipslsp zacas`},
			{20, 21, `experimental-sdext experimental-sdtrig xmipscmove`},
			{20, 22, `experimental-smctr experimental-ssctr experimental-xqcia experimental-xqciac
				experimental-xqcicli experimental-xqcicm experimental-xqcics experimental-xqcicsr
				experimental-xqciint experimental-xqcilo experimental-xqcilsm experimental-xqcisls`},
			{21, 0, `andes45 exact-asm experimental-p experimental-xrivosvisni experimental-xrivosvizip
				experimental-xsfmclic experimental-xsfsclic experimental-zvqdotq log-vrgather
				prefer-vsetvli-over-read-vlenb q sdext sdtrig shlcofideleg smcntrpmf vl-dependent-latency
				xandesbfhcvt xandesperf xandesvbfhcvt xandesvdot xandesvpackfph xandesvsintload xmipscbop
				xmipscmov xsfmm128t xsfmm16t xsfmm32a16f xsfmm32a32f xsfmm32a8f xsfmm32a8i xsfmm32t xsfmm64a64f
				xsfmm64t xsfmmbase zclsd ziccamoc zilsd`},
			{21, 22, `experimental-xqccmp experimental-xqcibi experimental-xqcibm experimental-xqciio
				experimental-xqcilb experimental-xqcili experimental-xqcilia experimental-xqcisim
				experimental-xqcisync`},
			{22, 0, `add-load-fusion addi-load-fusion auipc-load-fusion bfext-fusion disable-misched-load-clustering
				disable-misched-store-clustering disable-postmisched-load-clustering
				disable-postmisched-store-clustering enable-vsetvli-sched-heuristic experimental-smpmpmt
				experimental-zibi experimental-zvfbfa experimental-zvfofp8min lui-load-fusion permissive-zalrsc
				short-forward-branch-ialu short-forward-branch-iload short-forward-branch-iminmax
				short-forward-branch-imul shxadd-load-fusion single-element-vec-fp64 smctr ssctr xandesvsinth
				xmipsexectl xqccmp xqci xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint xqciio
				xqcilb xqcili xqcilia xqcilo xqcilsm xqcisim xqcisls xqcisync xsfvfbfexp16e xsfvfexp16e
				xsfvfexp32e xsfvfexpa xsfvfexpa64e xsmtvdot zalasr zilsd-4byte-align`},
		},
	},
	{
		Archs: "nvptx",
		CPUs: []Names{
			{0, 0, `sm_20 sm_21 sm_30 sm_32 sm_35 sm_37 sm_50 sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72`},
			{8, 0, `sm_75`},
			{11, 0, `sm_80`},
			{13, 0, `sm_86`},
			{16, 0, `sm_87 sm_89 sm_90`},
			{17, 0, `sm_90a`},
			{20, 0, `sm_100 sm_100a sm_101 sm_101a sm_120 sm_120a`},
			{21, 0, `sm_100f sm_101f sm_103 sm_103a sm_103f sm_120f sm_121 sm_121a sm_121f`},
			{22, 0, `sm_110 sm_110a sm_110f sm_88`},
		},
		Features: []Names{
			{0, 0, `ptx32 ptx40 ptx41 ptx42 ptx43 ptx50 ptx60 ptx61 sm_20 sm_21 sm_30 sm_32 sm_35 sm_37 sm_50 sm_52
				sm_53 sm_60 sm_61 sm_62 sm_70 sm_72`},
			{8, 0, `ptx63 sm_75`},
			{9, 0, `ptx64`},
			{11, 0, `ptx65 ptx70 sm_80`},
			{13, 0, `ptx71 ptx72 sm_86`},
			{14, 0, `ptx73 ptx74 ptx75`},
			{16, 0, `ptx76 ptx77 ptx78 sm_87 sm_89 sm_90`},
			{17, 0, `ptx80 ptx81`},
			{18, 0, `ptx82 ptx83 sm_90a`},
			{19, 0, `ptx62 ptx84 ptx85`},
			{20, 0, `ptx86 ptx87 sm_100 sm_100a sm_101 sm_101a sm_120 sm_120a`},
			{21, 0, `ptx88 sm_100f sm_101f sm_103 sm_103a sm_103f sm_120f sm_121 sm_121a sm_121f`},
			{22, 0, `ptx90 sm_110 sm_110a sm_110f sm_88`},
		},
	},
	{
		Archs: "wasm",
		CPUs: []Names{
			{0, 0, `bleeding-edge generic mvp`},
			{20, 0, `lime1`},
		},
		Features: []Names{
			{0, 0, `atomics exception-handling nontrapping-fptoint sign-ext simd128`},
			{8, 13, `unimplemented-simd128`},
			{9, 0, `bulk-memory multivalue mutable-globals tail-call`},
			{11, 0, `reference-types`},
			{14, 0, `relaxed-simd`},
			{15, 0, `extended-const`},
			{18, 0, `multimemory`},
			{19, 20, `half-precision`},
			{20, 0, `bulk-memory-opt call-indirect-overlong fp16 wide-arithmetic`},
			{22, 0, `gc`},
		},
	},
	{
		Archs: "powerpc",
		CPUs: []Names{
			{0, 0, `440 450 601 602 603 603e 603ev 604 604e 620 7400 7450 750 970 a2 e500 e500mc e5500 g3 g4 g4+ g5
				generic ppc ppc32 ppc64 ppc64le pwr3 pwr4 pwr5 pwr5x pwr6 pwr6x pwr7 pwr8 pwr9`},
			{0, 12, `a2q`},
			{10, 0, `future`},
			{11, 0, `pwr10`},
			{19, 0, `pwr11`},
		},
		Features: []Names{
			{0, 0, `64bit 64bitregs altivec booke bpermd cmpb crbits crypto direct-move e500 extdiv fcpsgn float128
				fpcvt fprnd fpu fre fres frsqrte frsqrtes fsqrt hard-float htm icbt
				invariant-function-descriptors isa-v30-instructions isel ldbrx lfiwax longcall mfocrf msync
				partword-atomics popcntd power8-altivec power8-vector power9-altivec power9-vector ppc4xx ppc6xx
				recipprec secure-plt slow-popcntd spe stfiwx vsx`},
			{0, 12, `qpx`},
			{9, 0, `ppc-postra-sched ppc-prera-sched two-const-nr vectors-use-two-units`},
			{10, 0, `allow-unaligned-fp-access`},
			{11, 0, `fuse-addi-load fuse-addis-load isa-v31-instructions pcrelative-memops power10-vector
				predictable-select-expensive prefix-instrs
				fusion`},
			{12, 0, `aix efpu2 fuse-store mma modern-aix-as paired-vector-memops`},
			{13, 0, `isa-v207-instructions privileged quadword-atomics rop-protect`},
			{14, 0, `fuse-add-logical fuse-arith-add fuse-back2back fuse-cmp fuse-logical fuse-logical-add fuse-sha3
				fuse-wideimm fuse-zeromove isa-v206-instructions`},
			{15, 0, `isa-future-instructions`},
			{16, 0, `fast-MFLR`},
			{18, 0, `aix-small-local-exec-tls`},
			{19, 0, `aix-shared-lib-tls-model-opt aix-small-local-dynamic-tls`},
			{22, 0, `64bit-support`},
		},
	},
	{
		Archs: "s390x",
		CPUs: []Names{
			{0, 0, `arch10 arch11 arch12 arch8 arch9 generic z10 z13 z14 z196 zEC12`},
			{9, 0, `arch13`},
			{10, 0, `z15`},
			{13, 0, `arch14`},
			{15, 0, `z16`},
			{20, 0, `arch15 z17`},
		},
		Features: []Names{
			{0, 0, `dfp-packed-conversion dfp-zoned-conversion distinct-ops enhanced-dat-2 execution-hint
				fast-serialization fp-extension guarded-storage high-word insert-reference-bits-multiple
				interlocked-access1 load-and-trap load-and-zero-rightmost-byte load-store-on-cond
				load-store-on-cond-2 message-security-assist-extension3 message-security-assist-extension4
				message-security-assist-extension5 message-security-assist-extension7
				message-security-assist-extension8 miscellaneous-extensions miscellaneous-extensions-2
				population-count processor-assist reset-reference-bits-multiple transactional-execution vector
				vector-enhancements-1 vector-packed-decimal`},
			{9, 0, `deflate-conversion enhanced-sort message-security-assist-extension9 miscellaneous-extensions-3
				vector-enhancements-2 vector-packed-decimal-enhancement`},
			{11, 0, `soft-float`},
			{13, 0, `bear-enhancement nnp-assist processor-activity-instrumentation reset-dat-protection
				vector-packed-decimal-enhancement-2`},
			{18, 0, `backchain`},
			{19, 0, `test-pending-external-interruption unaligned-symbols`},
			{20, 0, `concurrent-functions message-security-assist-extension12 miscellaneous-extensions-4
				vector-enhancements-3 vector-packed-decimal-enhancement-3`},
		},
	},
	{
		Archs: "amdgcn",
		CPUs: []Names{
			{0, 0, `bonaire carrizo fiji generic gfx600 gfx601 gfx700 gfx701 gfx702 gfx703 gfx704 gfx801 gfx802
				gfx803 gfx810 gfx900 gfx902 gfx904 gfx906 hainan hawaii iceland kabini kaveri mullins oland
				pitcairn polaris10 polaris11 stoney tahiti tonga verde`},
			{8, 0, `gfx909`},
			{9, 0, `generic-hsa gfx1010 gfx1011 gfx1012 gfx908`},
			{11, 0, `gfx1030`},
			{12, 0, `gfx1031 gfx1032 gfx1033 gfx602 gfx705 gfx805 gfx90c tongapro`},
			{13, 0, `gfx1013 gfx1034 gfx1035 gfx90a`},
			{15, 0, `gfx1036 gfx1100 gfx1101 gfx1102 gfx1103`},
			{15, 21, `gfx940`},
			{17, 0, `gfx1150 gfx1151 gfx942`},
			{17, 21, `gfx941`},
			{18, 0, `gfx1200 gfx1201`},
			{19, 0, `gfx10-1-generic gfx10-3-generic gfx11-generic gfx1152 gfx12-generic gfx9-generic`},
			{20, 0, `gfx1153 gfx9-4-generic gfx950`},
			{21, 0, `gfx1250`},
			{22, 0, `gfx1251`},
		},
		Features: []Names{
			{0, 0, `16-bit-insts DumpCode add-no-carry-insts aperture-regs auto-waitcnt-before-barrier ci-insts
				dl-insts dpp dumpcode enable-ds128 fast-fmaf flat-address-space flat-for-global
				flat-global-insts flat-inst-offsets flat-scratch-insts fma-mix-insts fmaf fp64 gcn3-encoding
				gfx9-insts half-rate-64-ops int-clamp-insts inv-2pi-inline-imm ldsbankcount16 ldsbankcount32
				load-store-opt mad-mix-insts max-private-element-size-16 max-private-element-size-4
				max-private-element-size-8 mimg-r128 movrel promote-alloca s-memrealtime scalar-atomics
				scalar-stores sdwa sdwa-mav sdwa-omod sdwa-out-mods-vopc sdwa-scalar sdwa-sdst sgpr-init-bug
				si-scheduler trap-handler unaligned-buffer-access unaligned-scratch-access unpacked-d16-vmem
				unsafe-ds-offset-folding vgpr-index-mode vop3p wavefrontsize16 wavefrontsize32 wavefrontsize64
				xnack`},
			{0, 8, `d16-preserves-unused-bits vgpr-spilling`},
			{0, 9, `GFX9 SEA_ISLANDS SOUTHERN_ISLANDS VOLCANIC_ISLANDS amdgpu-debugger-emit-prologue
				amdgpu-debugger-insert-nops dx10-clamp gcn huge-private-buffer isaver6.0.0 isaver6.0.1
				isaver7.0.0 isaver7.0.1 isaver7.0.2 isaver7.0.3 isaver7.0.4 isaver8.0.1 isaver8.0.2 isaver8.0.3
				isaver8.1.0 isaver9.0.0 isaver9.0.2 isaver9.0.4 isaver9.0.6`},
			{0, 11, `fp-exceptions fp16-denormals fp32-denormals fp64-denormals fp64-fp16-denormals`},
			{0, 12, `code-object-v3`},
			{0, 14, `localmemorysize0`},
			{0, 20, `localmemorysize32768 localmemorysize65536`},
			{8, 0, `enable-prt-strict-null r128-a16 trig-reduced-range`},
			{8, 9, `dot-insts isaver9.0.9 vi-insts`},
			{8, 12, `sram-ecc`},
			{9, 0, `cumode dot1-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts dpp8
				flat-segment-offset-bug gfx10 gfx10-insts gfx7-gfx8-gfx9-insts gfx8-insts gfx9
				inst-fwd-prefetch-bug lds-branch-vmem-war-hazard lds-misaligned-bug mai-insts no-data-dep-hazard
				no-sdst-cmpx nsa-encoding nsa-to-vmem-bug offset-3f-bug pk-fmac-f16-inst
				scalar-flat-scratch-insts sea-islands smem-to-vector-write-hazard southern-islands
				vcmpx-exec-war-hazard vcmpx-permlane-hazard vmem-to-scalar-write-hazard volcanic-islands
				vop3-literal vscnt`},
			{9, 12, `no-sram-ecc-support no-xnack-support`},
			{9, 14, `register-banking`},
			{9, 15, `atomic-fadd-insts`},
			{10, 0, `mfma-inline-literal-bug`},
			{11, 0, `a16 ds-src2-insts fast-denormal-f32 g16 get-wave-id-inst gfx10-3-insts gfx10_b-encoding
				mad-mac-f32-insts s-memtime-inst`},
			{12, 0, `image-gather4-d16-bug image-store-d16-bug sramecc sramecc-support unaligned-access-mode
				unaligned-ds-access xnack-support`},
			{13, 0, `architected-flat-scratch dot7-insts dpp-64bit extended-image-insts full-rate-64-ops
				gfx10_a-encoding gfx90a-insts negative-scratch-offset-bug negative-unaligned-scratch-offset-bug
				nsa-clause-bug packed-fp32-ops packed-tid shader-cycles-register tgsplit`},
			{13, 17, `nsa-max-size-13 nsa-max-size-5`},
			{15, 0, `atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts dot8-insts enable-flat-scratch fp8-insts gfx11
				gfx11-insts gfx940-insts image-insts true16 user-sgpr-init16-bug vopd`},
			{15, 17, `atomic-pk-fadd-no-rtn-insts`},
			{16, 0, `back-off-barrier dot9-insts flat-atomic-fadd-f32-inst fmacf64-inst mad-intra-fwd-bug
				valu-trans-use-hazard`},
			{16, 19, `gfx11-full-vgprs`},
			{17, 0, `architected-sgprs atomic-buffer-global-pk-add-f16-insts
				atomic-buffer-global-pk-add-f16-no-rtn-insts atomic-ds-pk-add-16-insts
				atomic-flat-pk-add-16-insts atomic-global-pk-add-bf16-inst dot10-insts partial-nsa-encoding`},
			{17, 21, `force-store-sc0-sc1`},
			{18, 0, `atomic-csub-no-rtn-insts default-component-broadcast default-component-zero dpp-src1-sgpr
				fp8-conversion-insts gds gfx12 gfx12-insts gws kernarg-preload msaa-load-dst-sel-bug
				pseudo-scalar-trans real-true16 restricted-soffset salu-float scalar-dwordx3-loads
				shader-cycles-hi-lo-registers`},
			{18, 20, `vgpr-singleuse-hint`},
			{19, 0, `agent-scope-fine-grained-remote-memory-atomics allocate1_5xvgprs atomic-buffer-pk-add-bf16-inst
				atomic-fmin-fmax-flat-f32 atomic-fmin-fmax-flat-f64 atomic-fmin-fmax-global-f32
				atomic-fmin-fmax-global-f64 dot11-insts flat-buffer-global-fadd-f64-inst
				max-hard-clause-length-32 max-hard-clause-length-63 memory-atomic-fadd-f32-denormal-support
				precise-memory priv-enabled-trap2-nop-bug required-export-priority requires-cov6
				vmem-write-vgpr-in-order`},
			{20, 0, `addressablelocalmemorysize163840 addressablelocalmemorysize32768 addressablelocalmemorysize65536
				ashr-pk-insts bf16-cvt-insts bf8-cvt-scale-insts bitop3-insts cvt-fp8-vop1-bug
				cvt-pk-f16-f32-inst dot12-insts dot13-insts f16bf16-to-fp6bf6-cvt-scale-insts
				f32-to-f16bf16-cvt-sr-insts fp4-cvt-scale-insts fp6bf6-cvt-scale-insts fp8-cvt-scale-insts
				gfx950-insts minimum3-maximum3-f16 minimum3-maximum3-f32 minimum3-maximum3-pkf16 permlane16-swap
				permlane32-swap prng-inst xf32-insts`},
			{21, 0, `64-bit-literals bf16-trans-insts block-vgpr-csr bvh-dual-bvh-8-insts fp8e5m3-insts gfx1250-insts
				ieee-minimum-maximum-insts lds-barrier-arrive-atomic lshl-add-u64-inst point-sample-accel
				relaxed-buffer-oob-mode safe-smem-prefetch setprio-inc-wg-inst transpose-load-f4f6-insts
				vmem-to-lds-load-insts wait-xcnt`},
			{21, 22, `dynamic-vgpr dynamic-vgpr-block-size-32`},
			{22, 0, `1024-addressable-vgprs 45-bit-num-records-buffer-resource add-min-max-insts add-sub-u64-insts
				addressablelocalmemorysize327680 assembler-permissive-wavesize bf16-pk-insts clusters cube-insts
				cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32
				emulated-system-scope-atomics flat-gvs-mode fma-mix-bf16-insts globally-addressable-scratch
				lerp-inst mad-u32-inst mcast-load-insts min3-max3-pkf16 pk-add-min-max-insts qsad-insts
				s-wakeup-barrier-inst sad-insts safe-cu-prefetch setreg-vgpr-msb-fixup tanh-insts
				tensor-cvt-lut-insts vgpr-align2 vmem-pref-insts waits-before-system-scope-stores`},
		},
	},
	{
		Archs: "loongarch",
		CPUs: []Names{
			{16, 0, `generic generic-la32 generic-la64 la464`},
			{17, 0, `loongarch64`},
			{19, 0, `la664`},
			{22, 0, `loongarch32`},
		},
		Features: []Names{
			{16, 0, `32bit 64bit d f la-global-with-abs la-global-with-pcrel la-local-with-abs lasx lbt lsx lvz`},
			{17, 0, `ual`},
			{18, 0, `frecipe relax`},
			{18, 19, `auto-vec`},
			{19, 0, `prefer-w-inst`},
			{20, 0, `div32 lam-bh lamcas ld-seq-sa scq`},
			{21, 0, `32s`},
		},
	},
}
