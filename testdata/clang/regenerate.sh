#!/bin/sh
# Rewrites Inputs/*.ll from the programs beside them. They include no headers, so any host gives the same IR.
set -eu
cd "$(dirname "$0")/Inputs"
for source in *.c *.cpp; do
  for version in 14 22; do
    for debug in "" -g; do
      "clang-$version" --target=x86_64-unknown-linux-gnu -O1 -Xclang -disable-llvm-passes \
        $debug -fdebug-compilation-dir=. -S -emit-llvm "$source" -o "${source%.*}-$version$debug.ll"
    done
  done
done
