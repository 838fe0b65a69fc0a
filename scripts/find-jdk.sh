# Sourced by the launchers: exports JAVA_HOME as a JDK 25, or says how to get one and exits.

is_jdk_25() {
  [ -x "$1/bin/javac" ] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"
}

find_jdk_25() {
  local on_path candidate
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for candidate in "${JAVA_HOME:-}" "${on_path%/bin/javac}" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* /usr/local/*jdk* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* "${HOME:-}"/.jdks/* "${CONDA_PREFIX:-}/lib/jvm"; do
    if is_jdk_25 "$candidate"; then
      export JAVA_HOME=$candidate
      return
    fi
  done
  cat >&2 <<'MESSAGE'
methylstream needs a JDK 25, and found none in JAVA_HOME, on the PATH or in the usual folders.
Install one in any of these ways; it need not become your default Java:
  sudo apt install openjdk-25-jdk
  brew install --cask temurin@25
  unpack one from https://adoptium.net and set JAVA_HOME to its folder
MESSAGE
  exit 1
}

find_jdk_25
