# Sourced by ./methylstream in a checkout, with its arguments and its $home, $jar and $java.

# Only serve and demo need the services, which take most of a build's time.
case ${1:-} in
  serve | demo) modules=cli,standalone ;;
  *) modules=cli ;;
esac
stamp=$home/target/built-$modules
lock=$home/.build-lock
classes=$home/cli/target/classes.jsa

# Folders count too: deleting a source file touches nothing else.
is_stale() {
  [ ! -f "$jar" ] || [ ! -f "$stamp" ] || [ -n "$(cd "$home" && find . \
    \( -name target -o -name .git -o -path '*/src/test' \) -prune -o \
    \( -name pom.xml -o -path '*/src/main/*' \) -newer "$stamp" -print -quit)" ]
}

# The classes that a scan loads, ready parsed, take a fifth off a short run. The JVM passes over
# an archive that does not match the jars.
archive_classes() {
  if "${java[@]}" -XX:ArchiveClassesAtExit="$classes.next" -jar "$jar" predict "$home/examples/transcripts.fa" &>/dev/null; then
    mv -f "$classes.next" "$classes"
  fi
}

# The lock is a link to its holder's process id: made atomically, and without flock, which macOS lacks.
build() (
  local holder
  until ln -s $$ "$lock" 2>/dev/null; do
    if [ ! -w "$home" ]; then
      echo "methylstream needs building, and $home is not writable."
      exit 1
    fi
    holder=$(readlink "$lock") || continue
    if ps -p "$holder" >/dev/null; then sleep 1; else rm -f "$lock"; fi
  done
  trap 'rm -f "$lock"' EXIT
  is_stale || exit 0
  echo "Building methylstream. The first build downloads its libraries and takes a few minutes."
  mkdir -p "$home/target"
  touch "$stamp.next"
  "$home/build" --batch-mode --quiet -Dquick -Dstandalone.only --projects "$modules" --also-make package
  archive_classes
  cp -p "$stamp.next" "$home/target/built-cli"
  mv "$stamp.next" "$stamp"
)

if is_stale; then build >&2 </dev/null; fi
if [ -f "$classes" ]; then java+=(-XX:SharedArchiveFile="$classes" '-Xlog:cds*=off' '-Xlog:aot*=off'); fi
