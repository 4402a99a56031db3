package irutil

// deviceLayout returns the data layout of a GPU, a signal processor or a microcontroller, or "". Releases differ in
// the address spaces and the wide integers that they list, so [LayoutOf] doesn't count on it.
func (t layoutTarget) deviceLayout(release int) string {
	const wordPreferred = "-i1:8:32-i8:8:32-i16:16:32"
	switch t.Arch {
	case "nvptx", "nvptx64":
		return "e" + when(t.Arch == "nvptx", "-p:32:32") + "-i64:64-i128:128" + when(release >= 22, "-i256:256") +
			"-v16:16-v32:32-n16:32:64"
	case "amdgcn":
		return "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-v16:16-v24:32-v32:32-v48:64" +
			"-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5" + when(release >= 12, "-G1") + "-ni:7"
	case "hexagon":
		return "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64" +
			"-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
	case "m68k":
		return "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
	case "arc":
		return "e-m:e-p:32:32" + wordPreferred + "-i32:32:32-f32:32:32-i64:32-f64:32-a:0:32-n32"
	case "xcore":
		return "e-m:e-p:32:32" + wordPreferred + "-i64:32-f64:32-a:0:32-n32"
	case "xtensa":
		return "e-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32"
	case "le32":
		return "e-p:32:32-i64:64"
	case "le64":
		return "e-m:e-v128:32-v16:16-v32:32-v96:32-n8:16:32:64-S128"
	case "msp430":
		return "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
	case "avr":
		return "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8" + when(release >= 22, ":16") + "-a:8"
	}
	return ""
}
