# shellcheck shell=bash
# Sourced by each script. Every need_* installs what is missing, says so, and otherwise does nothing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/nimsum
# The web may be built by another compiler, so it has a target folder of its own.
web_target=${CARGO_TARGET_DIR:+$CARGO_TARGET_DIR/wasm}
web_target=${web_target:-$cache/web-target}
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/target}
web_path=$PATH

say() { printf '\n== %s\n' "$*" >&2; }
die() { printf '%s: %s\n' "$0" "$*" >&2 && exit 1; }
has() { command -v "$1" >/dev/null; }

has cargo || die "Rust is not installed. Get it from https://rustup.rs"

# run_parts ALL [NAME]...: calls part_NAME for each name given, or else for all.
run_parts() {
  local all=$1 parts=("${@:2}") part
  (($# > 1)) || read -ra parts <<<"$all"
  for part in "${parts[@]}"; do
    [[ " $all " == *" $part "* ]] || die "no part is called $part; the parts are: $all"
  done
  for part in "${parts[@]}"; do "part_$part"; done
}

apt_install() {
  has apt-get || die "please install your system's equivalent of: $*"
  say "Installing Debian packages: $*"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [[ $EUID == 0 ]] || apt=(sudo "${apt[@]}")
  # One unreachable source should not stop an install from the others.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "$@" >&2
}

# On other systems, the compiler names whatever is missing.
need_packages() {
  has dpkg-query || return 0
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

# For programs whose Debian package has the same name.
need_programs() {
  local program missing=()
  for program; do has "$program" || missing+=("$program"); done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

conda_install() {
  say "Installing from conda-forge into $1: ${*:2}"
  micromamba create -q -y -p "$1" -c conda-forge "${@:2}" >&2
}

need_native_libraries() {
  need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev \
    libxkbcommon-dev libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 \
    mesa-vulkan-drivers libegl1 libgl1-mesa-dri
}

need_node() {
  has node || apt_install nodejs
}

need_node_modules() {
  need_node
  need_programs npm
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages in package.json"
  npm ci --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock
}

need_browser() {
  need_node_modules
  [[ -n ${CHROMIUM:-} ]] || need_programs chromium
}

need_all_browsers() {
  need_browser
  need_packages firefox-esr webkit2gtk-driver libegl1 libgles2 libgl1-mesa-dri xvfb xauth
  PATH=$PATH:$cache/geckodriver/bin
  has geckodriver && return
  # Debian does not package it.
  if has micromamba; then
    conda_install "$cache/geckodriver" geckodriver
  else
    cargo_install "$cache/geckodriver" geckodriver --locked
  fi
}

need_linters() {
  need_programs shellcheck
  if ! cargo clippy --version &>/dev/null || ! cargo fmt --version &>/dev/null; then
    say "Installing clippy and rustfmt"
    rustup component add clippy rustfmt
  fi
  PATH=$PATH:$cache/actionlint/bin
  has actionlint || install_actionlint
}

# Debian does not package it.
install_actionlint() {
  if has micromamba; then
    conda_install "$cache/actionlint" actionlint
    return
  fi
  need_programs curl
  local version=1.7.7 system
  system=$(uname -sm | tr 'A-Z ' 'a-z_' | sed 's/x86_64/amd64/; s/aarch64/arm64/')
  say "Installing actionlint $version into $cache/actionlint"
  mkdir -p "$cache/actionlint/bin"
  curl -fsSL "https://github.com/rhysd/actionlint/releases/download/v$version/actionlint_${version}_$system.tar.gz" |
    tar -xz -C "$cache/actionlint/bin" actionlint
}

# Afterwards, `for_web COMMAND` runs with a compiler that targets wasm, and with Trunk.
need_web_toolchain() {
  need_packages gcc libc6-dev
  need_node
  if [[ -x $cache/web-toolchain/bin/trunk ]] || has micromamba; then
    use_conda_toolchain
    return
  fi
  add_wasm_target
  # Trunk fetches wasm-bindgen and wasm-opt for itself.
  web_path=$PATH:$cache/trunk/bin
  PATH=$web_path has trunk || install_trunk
}

# Trunk 0.22 needs a newer Rust than the game does. This one locks a libdeflate whose AVX-512 code
# GCC 16 refuses, so that code is left out.
install_trunk() {
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_VPCLMULQDQ ${without}_AVX512VNNI" \
    cargo_install "$cache/trunk" trunk --version 0.21.14 --locked
}

add_wasm_target() {
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
  say "Installing Rust's wasm32-unknown-unknown target"
  rustup target add wasm32-unknown-unknown
}

# Preferred where it is on offer: it saves compiling Trunk, and needs nothing from GitHub.
use_conda_toolchain() {
  if [[ ! -x $cache/web-toolchain/bin/trunk ]]; then
    conda_install "$cache/web-toolchain" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen
  fi
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  [[ -x $cache/wasm-bindgen-$version/bin/wasm-bindgen ]] ||
    cargo_install "$cache/wasm-bindgen-$version" wasm-bindgen-cli --version "$version" --bin wasm-bindgen
  web_path=$cache/wasm-bindgen-$version/bin:$cache/web-toolchain/bin:$PATH
}

cargo_install() {
  say "Installing $2 into $1, which takes a few minutes"
  env -u CARGO_TARGET_DIR cargo install --quiet --root "$@"
}

for_web() {
  # Trunk refuses the usual NO_COLOR=1.
  env -u NO_COLOR ${NO_COLOR:+NO_COLOR=true} PATH="$web_path" CARGO_TARGET_DIR="$web_target" \
    TRUNK_SKIP_VERSION_CHECK=true "$@"
}
