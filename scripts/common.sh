# shellcheck shell=bash disable=SC2034 # The scripts that read this one use its variables.
# What ./dev and the scripts behind it share: finding and installing the tools that a task needs.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# group_values CONTROLLER FILE prints that file of this process's control group and of each above
# it, which is how a container is given its share. The second version has no controller's name.
group_values() {
  local group
  group=$(sed -nE "s/^[0-9]+:([^:]*,)?$1(,[^:]*)?://p" /proc/self/cgroup 2>/dev/null) || return 0
  while :; do
    cat "/sys/fs/cgroup/$1/$group/$2" 2>/dev/null || true
    [[ $group == */* ]] || break
    group=${group%/*}
  done
}

# One for each core that this process may use, as far as there are 1.5 GiB for each compiler.
usual_jobs() {
  {
    nproc
    group_values '' cpu.max | awk '$1 != "max" { print $1 / $2 }'
    {
      awk '$1 == "MemAvailable:" { print $2 * 1024 }' /proc/meminfo 2>/dev/null || true
      group_values '' memory.max
      group_values memory memory.limit_in_bytes
    } | awk '$1 != "max" { print $1 / (1.5 * 2 ^ 30) }'
  } | awk 'NR == 1 || $1 < least { least = $1 } END { print least < 1 ? 1 : int(least) }'
}
jobs=${JOBS:-$(usual_jobs)}

# The page's engine needs only these, which are headers alone.
portable_packages=(make cmake libfmt-dev nlohmann-json3-dev libutfcpp-dev libtomlplusplus-dev)
build_packages=("${portable_packages[@]}" g++ pkg-config libgmp-dev libcli11-dev libsimde-dev
  libseccomp-dev help2man libarchive-tools)
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev git python3 zip)
wanted=()
tools=$root/build/tools

die() {
  echo "dev: $*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    die "there is no sudo here; as root, run: $*"
  fi
}

# one_at_a_time FUNCTION [ARGS...] lets tasks that run side by side install the same things.
one_at_a_time() {
  mkdir -p "$root/build"
  {
    flock 9
    "$@"
  } 9>"$root/build/$1.lock"
}

apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2 </dev/null; }

apt_install() {
  apt_get update
  (($# == 0)) || apt_get install -y --no-install-recommends "$@"
}

# need PACKAGES... installs those that are missing, on a system that has apt.
need() {
  wanted+=("$@")
  has apt-get || return 0
  local package missing=()
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "dev: installing ${missing[*]}" >&2
  one_at_a_time apt_install "${missing[@]}"
}

# from_conda FOLDER PACKAGE installs it in that folder of $tools.
from_conda() {
  [[ ! -f $tools/$1/installed ]] || return 0
  echo "dev: installing $2 in $tools/$1" >&2
  rm -rf "${tools:?}/$1"
  micromamba create --yes --quiet --prefix "$tools/$1" --override-channels -c conda-forge "$2" >&2
  touch "$tools/$1/installed"
}

lacking() { die "$1; this needs the equivalents of these Debian packages: ${wanted[*]}"; }

# The languages of `candy check`, beyond C and C++. One that came from elsewhere is left alone.
need_toolchains() {
  has javac || need default-jdk-headless
  has node || need nodejs
  has tsc || need node-typescript
  has go || need golang-go
  has rustc || need rustc
}

# Debian no longer has it. It goes in a folder by itself, so that `python` stays what it was.
need_python2() {
  ! python2 -c pass 2>/dev/null || return 0
  if ! has micromamba; then
    echo "dev: skipped Python 2, which takes micromamba to install" >&2
    return
  fi
  from_conda python2 python=2.7
  mkdir -p "$tools/commands"
  ln -sf ../python2/bin/python2 "$tools/commands"
}

# Sets $clang to a version's suffix. Clang 14 cannot compile libstdc++ 12's ranges, and each
# release lays code out a little differently, so the oldest that works is the one to use.
find_clang() {
  clang=
  has apt-get || return 0
  [[ -n $(apt-cache pkgnames clang-tidy-) ]] || one_at_a_time apt_install
  local version
  for version in {16..30}; do
    clang=-$version
    [[ -z $(apt-cache pkgnames "clang-tidy$clang") ]] || return 0
  done
  die "this needs clang 16 or later, which this system's packages do not offer"
}

# configure FOLDER [CMAKE ARGS...] runs CMake, unless the folder has been given these already.
configure() {
  local folder=$root/$1
  grep -qsxFe "${*:2}" "$folder/configured" && return
  cmake -S "$root" -B "$folder" -DCMAKE_TARGET_MESSAGES=OFF "${@:2}" >&2 || lacking "cmake failed"
  echo "${*:2}" >>"$folder/configured"
}

# compile FOLDER [TARGETS...]
compile() {
  local targets=("${@:2}")
  cmake --build "$root/$1" --parallel "$jobs" --target "${targets[@]:-all}" >&2 </dev/null
}

cpp_files() {
  (cd "$root" && find include src tests games bench examples web/{engine,src} -name '*.[ch]pp' -o -name '*.[ch]')
}

# tidy FOLDER CLANG_TIDY [ARGS...] reads every file that CMake has recorded for a build.
tidy() {
  local record=$root/$1/compile_commands.json
  sed -nE 's/^ *"file": "(.*)",?$/\1/p' "$record" |
    xargs -d '\n' -n 1 -P "$jobs" "${@:2}" --quiet -p "$record" \
      --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=20000} 2>&1 |
    sed '/ warnings\? generated\.$/d'
}
