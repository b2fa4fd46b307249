#!/bin/sh
# Runs the Maven version named in .mvn/wrapper.properties, and fetches it the first time: through an installed Maven
# if there is one (which knows this machine's mirrors and proxies), else from Apache's archive or MVNW_URL.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
version=$(sed -n 's/^version=//p' "$root/.mvn/wrapper.properties")
sha512=$(sed -n 's/^sha512=//p' "$root/.mvn/wrapper.properties")
cache=${SHORTENER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/shortener}
maven=$cache/apache-maven-$version

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

fetch() {
  file=apache-maven-$version-bin.tar.gz
  if command -v mvn >/dev/null; then
    (cd "$1" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
      "-Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory=. >&2) || true
  fi
  [ -f "$1/$file" ] ||
    curl -fsSL -o "$1/$file" "${MVNW_URL:-https://archive.apache.org/dist/maven/maven-3/$version/binaries/$file}" ||
    fail "Cannot fetch Maven $version. Install any Maven, or set MVNW_URL to a copy of $file."
  found=$( (sha512sum "$1/$file" 2>/dev/null || shasum -a 512 "$1/$file") | cut -d' ' -f1)
  [ "$found" = "$sha512" ] || fail "The download of $file is damaged. Try again."
  tar -xzf "$1/$file" -C "$1"
}

if [ ! -x "$maven/bin/mvn" ]; then
  mkdir -p "$cache"
  download=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$download"' EXIT
  fetch "$download"
  mv "$download/apache-maven-$version" "$maven"
  rm -rf "$download"
fi
exec "$maven/bin/mvn" "$@"
