# find_jdk TOOL exports a JAVA_HOME of version 21 or later that has bin/TOOL, or ends the script with one line.
# It tries JAVA_HOME, the java on the PATH, and then the folders in JDK_FOLDERS.
find_jdk() {
  jdk_on_path=$(command -v java || true)
  [ -z "$jdk_on_path" ] || jdk_on_path=$(dirname "$(dirname "$(readlink -f "$jdk_on_path")")")
  for jdk in "${JAVA_HOME:-}" "$jdk_on_path"; do
    if use_jdk "$jdk" "$1"; then return; fi
  done
  for jdk_folder in ${JDK_FOLDERS-/usr/lib/jvm /usr/java /opt/java /Library/Java/JavaVirtualMachines ${HOME:-}/.sdkman/candidates/java ${HOME:-}/.jdks}; do
    for jdk in "$jdk_folder"/* "$jdk_folder"/*/Contents/Home; do
      if use_jdk "$jdk" "$1"; then return; fi
    done
  done
  echo "Shortener needs a JDK 21 or later. Install one, or point JAVA_HOME at it." >&2
  exit 1
}

use_jdk() {
  [ -n "$1" ] && [ -x "$1/bin/$2" ] && [ -f "$1/release" ] || return 1
  jdk_version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  [ "${jdk_version:-0}" -ge 21 ] || return 1
  export JAVA_HOME="$1"
}
