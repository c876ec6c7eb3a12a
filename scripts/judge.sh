#!/bin/sh
# Builds the judge if its sources or Go have changed, and then becomes it.
# Usage: judge.sh --help
set -eu

fail() {
	printf 'judge.sh: %s\n' "$1" >&2
	exit 2
}

# go leaves its compilers running when it is killed, so hold it and end them first.
stop_build() {
	kill -STOP "$builder" || return 0
	pkill -P "$builder" || :
	kill -KILL "$builder" || :
	wait "$builder" || :
}

# Follow links by hand: macOS's readlink may lack -f.
script=$0
case $script in */*) ;; *) script=./$script ;; esac
while [ -L "$script" ]; do
	target=$(readlink -- "$script")
	case $target in
	/*) script=$target ;;
	*) script=${script%/*}/$target ;;
	esac
done
kit=$(CDPATH='' cd -P -- "${script%/*}/.." && pwd)

go=$(command -v go) || fail "Go is not on the PATH. Install Go 1.22 or later from https://go.dev/dl/"

cache=$kit/.cache
if ! { [ -d "$cache" ] || mkdir -p "$cache" 2>/dev/null; } || [ ! -w "$cache" ]; then
	# The checkout is read-only. In a shared folder, trust only what is ours.
	cache=${TMPDIR:-/tmp}/judgekit-$(id -u)-$(printf %s "$kit" | cksum | tr -d ' \t')
	mkdir -m 700 "$cache" 2>/dev/null || :
	# shellcheck disable=SC3067 # dash, bash and busybox all have -O
	if [ -L "$cache" ] || [ ! -O "$cache" ]; then
		fail "cannot write to $kit/.cache or $cache"
	fi
fi

judge=$cache/judge.exe

# read_sources prints the judge's files at any depth, embedded ones too. They are
# summed, since an edit can keep a file's time.
read_sources() {
	cd "$kit"
	exec find go.mod scripts/judge.sh judge -name testdata -prune -o \
		! -type d ! -name '*_test.go' ! -name '*.md' ! -name '.*' -print -exec cat {} +
}

# The judge's own sum exposes a damaged file. Meanwhile the sources are summed
# on another core, which a pipeline does for free.
state=$(read_sources | cksum | {
	tools="$(ls -diLln -- "$go") ${GOFLAGS-} ${GOTOOLCHAIN-}"
	built=$(cksum <"$judge") || built=
	read -r sources
	printf '%s' "$sources $tools;$built"
} 2>/dev/null) || fail "cannot read the judge's sources in $kit"
stamp=
[ ! -f "$cache/stamp" ] || IFS= read -r stamp <"$cache/stamp" || :

if [ ! -x "$judge" ] || [ "$stamp" != "$state" ]; then
	echo 'Building the judge. The first time can take a minute.' >&2
	work=$(mktemp -d "$cache/build.XXXXXX") || fail "cannot write to $cache"
	builder=
	trap 'rm -rf "$work"' EXIT
	trap 'stop_build 2>/dev/null; exit 130' INT TERM HUP
	go_cache=$(cd / && go env GOCACHE) || fail "$go does not work"
	if [ "$go_cache" = off ] || ! mkdir -p "$go_cache" 2>/dev/null || [ ! -w "$go_cache" ]; then
		go_cache=$work/go-cache
	fi
	# In the background, because a shell runs its traps only between commands.
	(
		cd "$kit"
		GOCACHE=$go_cache GOTMPDIR=$work GOOS=$(go env GOHOSTOS) GOARCH=$(go env GOHOSTARCH)
		export GOCACHE GOTMPDIR GOOS GOARCH GO111MODULE=on GOWORK=off CGO_ENABLED=0
		exec go build -buildvcs=false -ldflags='-s -w' -o "$work/judge.exe" ./judge
	) >&2 &
	builder=$!
	wait "$builder" || fail "the judge did not build; it needs Go 1.22 or later, and this is $(go version)"
	# Renames, so that judges that start at once never see half a file.
	printf '%s\n' "${state%;*};$(cksum <"$work/judge.exe")" >"$work/stamp"
	[ ! -d "$judge" ] || rm -rf "$judge"
	mv -f "$work/judge.exe" "$work/stamp" "$cache/" || fail "cannot write to $cache"
	rm -rf "$work"
	trap - EXIT INT TERM HUP
fi

JUDGE_KIT=$kit JUDGE_SCRIPT=$0
export JUDGE_KIT JUDGE_SCRIPT
exec "$judge" ${1+"$@"} # some old shells take an empty "$@" for unset
