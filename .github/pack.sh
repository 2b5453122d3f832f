#!/usr/bin/env bash
# Builds this system's release into packed/NAME.zip or .tar.gz: .github/pack.sh NAME

set -euo pipefail
name=$1 built=${CARGO_TARGET_DIR:-target}/release

pack_linux() {
  cp "$built/nimsum" "$name"
  tar -czf "packed/$name.tar.gz" "$name"
}

pack_macos() {
  local app=$name/Nimsum.app/Contents version size
  mkdir -p "$app/MacOS" "$app/Resources" "$built/nimsum.iconset"
  cp "$built/nimsum" "$app/MacOS"
  ln -s Nimsum.app/Contents/MacOS/nimsum "$name/nimsum"
  version=$("$name/nimsum" --version)
  sed "s/__VERSION__/${version#nimsum }/" .github/Info.plist >"$app/Info.plist"
  for size in 16 32 128 256 512; do
    sips -z $size $size assets/icon.png --out "$built/nimsum.iconset/icon_${size}x$size.png"
  done
  iconutil -c icns -o "$app/Resources/nimsum.icns" "$built/nimsum.iconset"
  # The linker signed only the program. This seals the whole bundle, still in nobody's name.
  codesign --force --sign - "$name/Nimsum.app"
  tar -czf "packed/$name.tar.gz" "$name"
}

# A Windows program either opens a console or cannot use a terminal properly, so there is one of each.
pack_windows() {
  cp "$built/nimsum.exe" "$name"
  cargo build --release --locked --features no-console
  cp "$built/nimsum.exe" "$name/Play Nimsum.exe"
  if grep -li 'vcruntime140\.dll' "$name"/*.exe; then
    echo "These would not start without the Visual C++ runtime." >&2 && exit 1
  fi
  7z a "packed/$name.zip" "$name"
}

cargo build --release --locked
mkdir "$name" packed
cp README.md LICENSE-* "$name"
cp assets/fonts/OFL.txt "$name/LICENSE-Inter"
case $(uname) in
  Linux) pack_linux ;;
  Darwin) pack_macos ;;
  *) pack_windows ;;
esac
# The packed command must answer through a pipe.
echo 3 4 5 | "$name/nimsum" solve --json | grep '"wins":true'
