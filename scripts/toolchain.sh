# Sourced by the checks of installation. Each function changes only the calling script's PATH, and takes a scratch folder.

# Whatever tries to compile fails, as on a machine that has only Node.
hide_compilers() {
  mkdir "$1/no-compilers"
  for name in cc c++ gcc g++ clang clang++ make; do ln -s "$(type -P false)" "$1/no-compilers/$name"; done
  export PATH=$1/no-compilers:$PATH
}

# The current Node LTS from conda-forge, with the latest npm, which runs no dependency's install script.
use_current_node() {
  local lts=26
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/accentor-tests/node-$lts
  mkdir -p "$(dirname "$prefix")"
  (
    # CI runs two checks side by side. macOS has no flock, and there they are run by hand.
    ! type -P flock > /dev/null || flock 9
    [ -x "$prefix/bin/node" ] || micromamba create -qy -p "$prefix" -c conda-forge "nodejs=$lts"
  ) 9> "$prefix.lock"
  # `npm run` describes the npm that ran it in these.
  unset npm_execpath npm_node_execpath npm_config_user_agent npm_config_node_gyp npm_config_local_prefix
  export PATH=$prefix/bin:$PATH
  npm install --silent --prefix "$1/npm" --prefer-online npm@latest
  export PATH=$1/npm/node_modules/.bin:$PATH
  echo "Using Node $(node --version) and npm $(npm --version)"
}
