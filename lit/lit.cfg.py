# Runs the tests under testdata with LLVM's own lit, FileCheck, not and count. See README.md.

import atexit
import os
import pathlib
import platform
import re
import shutil
import tempfile

import lit.formats

gopt = shutil.which(lit_config.params.get("gopt", ""))
if not gopt:
    lit_config.fatal("name the gopt binary with -Dgopt=PATH")

testdata = pathlib.Path(__file__).resolve().parent.parent / "testdata"
scratch = pathlib.Path(tempfile.mkdtemp(prefix="gopt-lit-"))
atexit.register(shutil.rmtree, scratch)

config.name = "gopt"
config.suffixes = [".ll", ".c", ".cc", ".cpp", ".cxx", ".rs"]
config.excludes = ["Inputs"]
config.test_source_root = str(testdata)
config.test_exec_root = str(scratch / "run")
# The Go runner speaks Bash, and lit's internal shell only a part of it.
config.test_format = lit.formats.ShTest(execute_external=True)

# Tests call these programs by their plain names.
bin_dir = scratch / "bin"
bin_dir.mkdir()
(bin_dir / "gopt").symlink_to(os.path.abspath(gopt))
for name in ["FileCheck", "not", "count"]:
    program = name + lit_config.params.get("llvm_suffix", "-22")
    (bin_dir / name).symlink_to(shutil.which(program) or lit_config.fatal(f"{program} is not on PATH"))
config.environment["PATH"] = str(bin_dir) + os.pathsep + config.environment["PATH"]

# A feature is this operating system, or a program that a test names and PATH has.
config.available_features.add("system-" + platform.system().lower())
for test in testdata.rglob("*"):
    if test.suffix not in config.suffixes or "Inputs" in test.relative_to(testdata).parts:
        continue
    for keyword, conditions in re.findall(r"(REQUIRES:|UNSUPPORTED:|XFAIL:|%if )([^%\n]*)", test.read_text("latin-1")):
        required = [condition.strip() for condition in conditions.split(",")] if keyword == "REQUIRES:" else []
        for name in re.findall(r"[-+=.\w]+", conditions):
            if name in ["true", "false"] or name.startswith("system-"):
                continue
            if shutil.which(name):
                config.available_features.add(name)
            elif name in required and os.environ.get("CI"):
                lit_config.fatal(f"{test}: {name} is not on PATH, and CI is set")
