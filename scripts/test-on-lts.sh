#!/usr/bin/env bash
# Runs the README's two commands in a fresh copy of the checkout, on the current Node and npm, with no compiler:
# scripts/test-on-lts.sh [vitest's arguments]
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
source "$checkout/scripts/toolchain.sh"
hide_compilers "$scratch"
use_current_node "$scratch"

mkdir "$scratch/checkout"
[ ! -d "$checkout/../shared" ] || ln -s "$checkout/../shared" "$scratch/shared"
tar -C "$checkout" --exclude=./{.git,node_modules,dist,accentor-data,.env} -cf - . | tar -C "$scratch/checkout" -xf -
cd "$scratch/checkout"
npm run sample
npm test -- "$@"
