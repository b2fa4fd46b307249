# build_if_changed builds the product unless .build/product was made from these very sources. Needs $root.
# The copy in .build keeps a running server's files safe from Maven.
build_if_changed() {
  sources=$(cd "$root" && find pom.xml scripts/lib/jdk.sh ./*/pom.xml ./*/src/main -type f -exec cksum {} + | sort | cksum)
  [ "$sources" != "$(cat "$root/.build/sources" 2>/dev/null)" ] || return 0
  mkdir -p "$root/.build"
  echo "Building Shortener. The first time takes a few minutes." >&2
  if ! (cd "$root" && ./mvnw -B -Dquick clean package) >"$root/.build/build.log" 2>&1; then
    echo "The build failed. The reason is at the end of $root/.build/build.log" >&2
    exit 1
  fi
  rm -rf "$root/.build/product"
  cp -R "$root"/ear/target/shortener-*/shortener-*/ "$root/.build/product"
  echo "$sources" >"$root/.build/sources"
}
