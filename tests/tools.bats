#!/usr/bin/env bats
# What all tools do alike.
load helpers

TOOLS=(life life-census life-edit life-menu life-parse life-render life-search life-select life-soup life-stat life-step life-unstep)

@test "--help shows the usage and an example, in 80 columns" {
	for tool in "${TOOLS[@]}"; do
		try "$tool" --help
		same "$status$stderr" 0
		contains "${lines[0]}" "usage: $tool"
		contains "$output" "example: "
		same "$(awk 'length > 80' <<<"$output")" ""
		same "$("$tool" -h)" "$output"
	done
}

@test "each example in --help works, on the shipped files" {
	ln -s "$ROOT/tests" tests
	for tool in "${TOOLS[@]}"; do
		try bash -o pipefail -c "$("$tool" --help | sed -n 's/^example: //p')"
		same "$tool $status$stderr" "$tool 0"
		[[ $output != *Error* ]]
	done
}

@test "--version names the tool" {
	for tool in "${TOOLS[@]}"; do
		try "$tool" --version
		printed "$tool 1.5.0"
	done
}

@test "each option in --help is in the man page" {
	for tool in "${TOOLS[@]}"; do
		for option in $("$tool" --help | sed -n 's/^  ....-\(-[a-z-]*\).*/\1/p' | matches -v -e help -e version); do
			grep -q -e "^\.It Fl.* $option" "$ROOT/cmd/$tool/$tool.1"
			found=yes
		done
	done
	same "$found" yes
}

@test "an unknown option is bad usage" {
	for tool in "${TOOLS[@]}"; do
		try "$tool" --nonsense
		misused "$tool: unknown option --nonsense"
		try "$tool" -Z
		misused "unknown option -Z"
	done
}

@test "an option has four spellings, before or after operands" {
	life-soup >f
	expected=$(life-step -n 5 f)
	same "$(life-step -n5 f)" "$expected"
	same "$(life-step f --generations 5)" "$expected"
	same "$(life-step --generations=5 - <f)" "$expected"
	[ "$(life-step f)" != "$expected" ]
}

@test "letters can be grouped, and -- ends the options" {
	printf 'title\n1 2\n' >-n
	try life-parse -qHenone -- -n
	printed '#life/1 generation=0 rule=B3/S23 edge=none cells=1 name=%2Dn\n1 2'
}

@test "a missing, needless or malformed value is bad usage" {
	try life-step -n
	misused "-n needs a value"
	try life-step --progress=yes
	misused "takes no value"
	for value in '' 5x -1 +1 ' 1' 1.5 9223372036854775808 99999999999999999999999; do
		try life-step -n "$value"
		misused "-n takes a whole number"
	done
	for value in 5 5x x5 5x5x 5,5; do
		try life-parse --size "$value"
		misused "takes ROWSxCOLUMNS"
	done
	for value in 0x5 5x-1 65536x65537 99999999999999999999x1; do
		try life-parse --size "$value"
		misused "2^32"
	done
}

@test "a number of frames or cells may be written as a power" {
	same "$(life-soup --count 1e9 --size 1x1 | head -n 20)" "$(life-soup --count 10 --size 1x1)"
	same "$(life-soup --seed 2^63 --size 2^3x1e1)" "$(life-soup --seed 9223372036854775808 --size 8x10)"
	same "$(frame 'o!' | life-render --view 0,0,2^40x2^41 --zoom 2^39)" $'Generation 0: 1 alive, at 0,0, zoom 549755813888\nX...\n....'
	same "$(echo '*' | life 0 - 2^1 1e1)" "$(echo '*' | life 0 - 2 10)"
	try life-soup --seed 2^64
	misused "from 0 to 2^64-1"
	try life-step -j 2^11
	misused "from 1 to 1024, not"
}

@test "a missing file gets a hint where its name shows what was meant" {
	for tool in life-step life-unstep; do
		try $tool 1e3
		refused "(try -n 1e3 "
		try $tool 10.life
		same "$stderr" "$tool: 10.life: No such file or directory"
	done
	try life-parse glider
	refused "(try -p 'glider' "
	try life
	refused "(try printf "
	hint=${stderr#*(try }
	eval "${hint% to make*}"
	same "$(life | head -n 4 | cut -c 1-3)" $'Gen\n-*-\n--*\n***'
}

@test "a missing file or a folder is an error that names it" {
	mkdir folder
	for tool in life-census life-edit life-parse life-render life-select life-stat life-step life-unstep 'life 1'; do
		read -ra words <<<"$tool"
		try "${words[@]}" missing
		refused "missing: No such file"
		try "${words[@]}" folder
		refused "folder: Is a directory"
	done
}

@test "files are read in turn, and frames before an error stay whole" {
	life-soup --seed 1 >a
	life-soup --seed 2 >b
	cat a b a >expected
	life-step -n 0 a - a <b | cmp - expected
	try life-step -n 0 a missing b
	same "$status" 1
	same "$output" "$(cat a)"
}

@test "a full disk is an error" {
	[ -w /dev/full ] || skip "there is no /dev/full"
	life-soup >f
	life-parse -p block >plane
	echo '*' >life.txt
	for command in life life-menu 'life-parse f' 'life-render f' life-soup 'life-stat f' \
		'life-step -n inf --every 1 f' 'life-step --help' 'life-select f' life-search 'life-edit --move 0,0..1e18 --name a plane' 'life-render -f gif f'; do
		try sh -c "$command >/dev/full" </dev/null
		refused "standard output: No space left"
	done
}

@test "a full disk stops a picture that would never end" {
	[ -w /dev/full ] || skip "there is no /dev/full"
	life-soup --size 999x999 >f
	for options in '-f pbm --scale 9999' '-f gif --scale 65'; do
		try sh -c "ulimit -t 5; life-render $options f >/dev/full"
		refused "No space left"
	done
}

@test "a closed pipe ends a tool quietly: by its signal, or with 0 if that is ignored" {
	life-soup --count 300 >f
	life-soup --size 1x1 --count 20000 >many
	repeat 9999 '2\n' >choices
	echo '*' >life.txt
	for command in 'life 999999999' 'life-step -n inf --every 1 f' 'life-menu <choices' \
		'life-soup --count 999999999' 'life-parse f' 'life-render f' 'life-stat many' 'life-select many' 'life-search -s 20x20 --count all'; do
		try sh -c "{ $command; echo \$? >status; } | head -n 1"
		same "$stderr ${#lines[@]}" " 1"
		[[ $(<status) =~ ^(0|141)$ ]]
		try sh -c "trap '' PIPE; { $command; echo \$? >status; } | head -n 1"
		same "$(<status)$stderr ${#lines[@]}" "0 1"
	done
}

@test "control characters from a file or its name never reach the terminal" {
	name=$(printf 'a\033[2J\nb\302\233')
	printf '1 1\n\033]0;x\007\233\n2 2\n' >"$name"
	try life-parse "$name"
	refused "life-parse: a?[2J?b?:2: expected whole numbers, as ROW COLUMN, not '?]0;x??'"
	echo 1 1 >"$name"
	try life-parse -H "$name"
	header_has 'name=a%1B[2J%0Ab%C2%9B'
}

@test "a place or a shift may be written as a power, in every tool" {
	life-parse -p glider --at 1000,-1024 >f
	life-parse -p glider --at 1e3,-2^10 | cmp - f
	life-parse -p glider | life-edit --at 1e3,-2^10 | cmp - f
	life-render --view 1e3,-2^10,3x3 f | cmp - <(life-render f)
	try life-search --move 1e3,0
	ended 3 "moves 1000,0"
}
