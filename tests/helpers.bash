# What every test file loads. Each test runs in an empty folder, with the tools on PATH.
bats_require_minimum_version 1.5.0

ROOT=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
BIN=$(cd "$ROOT" && cd "${LIFE_BIN:-bin}" && pwd)
BUILD=$(cd "$ROOT" && cd "${LIFE_BUILD:-build}" && pwd)
export ROOT BUILD DATA=$ROOT/tests/data PATH=$BIN:$PATH LC_ALL=C
unset LINES COLUMNS

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	set -o pipefail
	# The shell ignores the status of $(...) in an argument, and of <(...). So a command that fails
	# in any subshell is written down, unless its status is tested there, and teardown fails the test.
	# Status 141 only means that a reader such as head had seen enough. $3 is the trap of bats.
	eval "set -- $(trap -p ERR)"
	# shellcheck disable=SC2064
	trap "case \$BASH_SUBSHELL/\$? in 0/*) $3 ;; */141) ;; *) note_failure ;; esac" ERR
}

note_failure() {
	echo "status $? at line $(caller)" >>"$BATS_TEST_TMPDIR.failures"
}

teardown() {
	[ ! -e "$BATS_TEST_TMPDIR.failures" ] || {
		echo "a command failed in a subshell:"
		cat "$BATS_TEST_TMPDIR.failures"
		return 1
	}
}

# As grep, but finding nothing is no failure.
matches() {
	grep "$@" || [ $? -eq 1 ]
}

# As wc -l, which on macOS and the BSDs would put blanks before the number.
count_lines() {
	awk 'END { print NR }'
}

need() {
	command -v "$1" >/dev/null || skip "$1 is not installed (Debian package $2)"
}

# A test that takes many seconds calls this first. .ci/run sets the variable.
long_test() {
	[ -n "${LIFE_LONG_TESTS-}" ] || skip "it is long: LIFE_LONG_TESTS=yes runs it"
}

# Runs a tool in at most so many KiB of address space.
within() {
	(ulimit -v "$1" && "${@:2}")
}

need_memory_limit() {
	within 400000 life-parse --version >/dev/null 2>&1 || skip "this build cannot run under ulimit -v"
	! within 100 life-parse --version >/dev/null 2>&1 || skip "this system does not enforce ulimit -v"
}

same() {
	[ "$1" = "$2" ] || {
		printf 'expected: %s\n but got: %s\n' "$2" "$1"
		return 1
	}
}

contains() {
	[[ $1 == *"$2"* ]] || {
		printf 'expected a text with: %s\nbut got: %s\n' "$2" "$1"
		return 1
	}
}

# try COMMAND...: sets $status, $output and $stderr.
try() {
	run --separate-stderr "$@"
}

# feed TEXT COMMAND...: the same, with a text on standard input. Backslash escapes work in it.
feed() {
	printf '%b' "$1" >input
	try "${@:2}" <input
}

parse() {
	feed "$1" life-parse "${@:2}"
}

# The live cells of the frames on standard input, as "ROW COLUMN, ROW COLUMN".
cells() {
	awk 'function put(cell) { printf "%s%s", count++ ? ", " : "", cell }
		/^#life/ { row = 0; next }
		/^[X.]/ { for (i = 1; i <= length; i++) if (substr($0, i, 1) == "X") put(row " " i - 1); row++; next }
		{ put($0) }'
}

# The last command succeeded in silence, with this output.
printed() {
	same "$stderr" ""
	same "$status" 0
	same "$output" "$(printf '%b' "$1")"
}

# gave CELLS [NOTE]: the last command wrote these cells, with this note, or else with none but
# the one on cells at a wall, which parse.bats tests.
gave() {
	if [ $# -gt 1 ]; then
		contains "$stderr" "note: "
		contains "$stderr" "$2"
	else
		same "$(sed '/note: live cells touch the wall/d' <<<"$stderr")" ""
	fi
	same "$status" 0
	same "$(cells <<<"$output")" "$1"
}

header_has() {
	contains "${lines[0]} " " $1 "
}

# The last command ended with this status, no output, and one line that has this text.
ended() {
	contains "$stderr" "$2"
	same "$status" "$1"
	same "$output" ""
	same "${#stderr_lines[@]}" 1
}

refused() {
	ended 1 "$1"
}

misused() {
	ended 2 "$1"
}

# frame RLE [OPTION...]: a frame on standard output.
frame() {
	printf '%s\n' "$1" | life-parse "${@:2}"
}

# Seeded rules, one a line, none with B0.
random_rules() {
	awk -v count="$1" 'function digits(from,   text, n) {
			for (n = from; n <= 8; n++) { state = (state * 75 + 74) % 65537; if (state % 5 < 2) text = text n }
			return text
		}
		BEGIN { state = 1; while (count--) print "B" digits(1) "/S" digits(0) }'
}

# repeat COUNT TEXT
repeat() {
	awk -v count="$1" -v text="$2" 'BEGIN { while (count--) printf "%s", text }'
}

# Seeded rules of the other families, none with B0.
random_tables() {
	awk -v count="$1" 'function below(n) { state = (state * 75 + 74) % 65537; return state % n }
		function half(from, to, shaped,   text, n, i, all) {
			for (n = from; n <= to; n++) {
				if (below(2)) continue
				text = text n
				all = substr("ceaiknjqrytwz", 1, shaped * shapes[n + 1])
				for (i = 1; i <= length(all); i++) if (below(2)) text = text substr(all, i, 1)
			}
			return text
		}
		function map(size,   text) {
			text = substr("ABCDEFGH", below(8) + 1, 1)
			while (length(text) < size) text = text substr("ABCEIQgRYXfhZ09+/w", below(18) + 1, 1)
			return "MAP" text
		}
		BEGIN {
			split("0 2 6 10 13 10 6 2 0", shapes)
			for (state = 1; count--;) {
				print "B" half(2, 8, 1) "/S" half(0, 8, 1) "\nB" half(1, 4) "/S" half(0, 4) "V\nB" half(1, 6) "/S" half(0, 6) "H"
				print map(86) "\n" map(22) "\n" map(6)
			}
		}'
}

# kill_when_long PID FILE: ends a search once its messages say that it is long. It must not end first.
kill_when_long() {
	until grep -q 'note: this search is long' "$2"; do
		kill -0 "$1"
		sleep 0.2
	done
	kill "$1"
}
