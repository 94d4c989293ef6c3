#!/usr/bin/env bash
# Installs the package as a user would, from `npm pack`'s tarball and from a git URL (so, from the last commit), each
# in an empty folder outside the checkout, with no compiler. Then runs `assess`, and the server with its pages.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
for name in $(compgen -e ACCENTOR_); do unset "$name"; done

source "$checkout/scripts/toolchain.sh"
hide_compilers "$scratch"
export npm_config_prefer_offline=true npm_config_audit=false npm_config_fund=false

get() { curl --silent --show-error --fail --noproxy '*' "$@"; }

# Runs a command until it succeeds, for two minutes at most.
eventually() {
  for _ in $(seq 600); do "$@" && return; sleep 0.2; done
  echo "Gave up waiting for: $*" >&2
  return 1
}

is_scored() { get "$1" | grep '"status":"scored"' > /dev/null; }

check() {
  cd "$(mktemp -d "$scratch/user.XXXXXX")"
  npm install "$@"
  local sample=node_modules/accentor/samples/synthetic-think.ogg url id
  npx --no accentor assess "$sample" --text 'Think of three things' --model classic --json --image out.png > result.json
  [ "$(node -p 'require("./result.json").status')" = scored ]
  [ -s out.png ]

  ACCENTOR_PORT=0 ACCENTOR_MODEL=classic node_modules/.bin/accentor serve > log 2> said &
  server=$!
  eventually grep -q 'running at' said || { cat said >&2; return 1; }
  url=$(grep -o 'http://.*' said)
  get "$url/" > page.html
  grep -q 'assets/practice.js' page.html
  for path in assets/{practice.js,lti.js,style.css,logo.svg} api/practice/sample lti/keys readyz; do
    get "$url/$path" > /dev/null
  done
  get -T "$sample" "$url/api/practice/takes/one?text=Think+of+three+things" > take.json
  id=$(node -p 'require("./take.json").id')
  eventually is_scored "$url/api/practice/takes/$id"
  kill "$server"
  wait "$server"
  server=
  echo "Installed from $1 with npm $(npm --version), and it works."
}

cd "$checkout"
tarball=$(npm pack --silent --pack-destination "$scratch")
check "$scratch/$tarball"
use_current_node "$scratch"
check "$scratch/$tarball"
check "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)" --allow-git=root
