#!/usr/bin/env bats
# life-stat --identify.
load helpers

PULSAR=xp3_co9nas0san9oczgoldlo0oldlogz1047210127401
COPPERHEAD=xq10_o5995ozes88sezw33

# facts TEXT [OPTION...]: the last eight columns. The options are life-parse's.
facts() {
	frame "$@" | life-stat --identify --no-header | cut -f 14- | xargs
}

# The transitions of the rule in $1, one a line, such as B3a.
transitions() {
	awk -v rule="$1" 'BEGIN {
		split("- ce aceikn aceijknqry aceijknqrtwyz aceijknqry aceikn ce -", letters)
		while (match(rule, /[BS]|[0-8]-?[a-z]*/)) {
			item = substr(rule, RSTART, RLENGTH)
			rule = substr(rule, RSTART + RLENGTH)
			if (item ~ /[BS]/) { half = item; continue }
			n = substr(item, 1, 1)
			for (i = 1; i <= length(letters[n + 1]); i++) {
				letter = substr(letters[n + 1], i, 1)
				if (length(item) == 1 || (index(item, letter) > 0) != (item ~ /-/)) print half n (letter == "-" ? "" : letter)
			}
		}
	}'
}

# The rule that has the transitions on standard input.
rule_of() {
	awk '{ half = substr($0, 1, 1); n = substr($0, 2, 1); has[half n]; letters[half n] = letters[half n] substr($0, 3) }
		function digits(half,   n, text) { for (n = 0; n <= 8; n++) if (half n in has) text = text n letters[half n]; return text }
		END { print "B" digits("B") "/S" digits("S") }'
}

# The cells of one period of the apgcode $1, under the rule $2.
evolution() {
	local period=${1%_*}

	frame "$1" --rule "$2" | life-step -n "${period#x?}" --every 1 | sed 's/^#.*/#/'
}

@test "the header has eight more columns than that of --fate, whose values it repeats" {
	life-soup --size 5x5 --edge none --count 50 >f
	same "$(life-stat --identify f | head -n 1 | cut -f 14- | xargs)" \
		'mod minpop maxpop heat volatility minrule maxrule apgcode'
	life-stat --identify f | cut -f 1-13 | cmp - <(life-stat --fate f)
	life-stat --identify --fate f | cmp - <(life-stat --identify f)
	try life-stat --identify --every 1 f
	misused "either --identify or --every"
}

@test "the facts of well-known objects are the published ones" {
	same "$(facts xp2_7)" '1 3 3 4.00 0.80 B3i/S2i B2-a345678/S01c2345678 xp2_7'
	same "$(facts xq4_153)" '2 5 5 4.00 - B3aijn/S2ae3jnr B2ikn34-r5-n678/S0234-k5678 xq4_153'
	same "$(facts xp2_7e)" '2 6 6 8.00 0.80 B3aijq/S2ak B2cin345678/S0234-ar5678 xp2_7e'
	same "$(facts $PULSAR)" \
		"3 48 72 42.67 0.73 B3ainq/S2-cn3ejnr B2i34-aeiwz56-in78/S01c234-jny5-e678 $PULSAR"
	same "$(facts $COPPERHEAD)" \
		"10 28 36 26.80 - B3-ceky/S23-cik B34ceq5aeijk6aen7c8/S0234ceijyz5ekn6-a7e8 $COPPERHEAD"
}

@test "the facts are those of the final behaviour, of the frame as a whole" {
	same "$(facts '2o$o!' --tree)" '1 4 4 0.00 0.00 B/S3a B1e2-a345678/S012345678 xs4_33'
	same "$(facts 'bo$3o!' | cut -d ' ' -f 1-5)" '2 12 12 16.00 0.80'
	# The pinwheel makes a quarter turn in each generation.
	same "$(facts '6b2o$6b2o2$4b4o$2obo2bobo$2obobo2bo$3bo3b2ob2o$3bo4bob2o$4b4o2$4b2o$4b2o!' | cut -d ' ' -f 1)" 1
}

@test "heat and volatility round a half upward" {
	# Of the 32 cells that ever live, 4 change.
	same "$(facts '3o5$2o3b2o3b2o$2o3b2o3b2o5$2o3b2o$2o3b2o5$b2o$o2bo$bobo$2bo!' | cut -d ' ' -f 4,5)" '4.00 0.13'
}

@test "a pattern runs the same under both ends of its range, and differently just outside" {
	transitions B12345678/S012345678 >all
	same "$(count_lines <all)" 101
	for code in xq4_153 xp2_318c; do
		read -r _ _ _ _ _ least greatest _ <<<"$(facts $code)"
		evolution $code B3/S23 >expected
		evolution $code "$least" | cmp - expected
		evolution $code "$greatest" | cmp - expected
		transitions "$least" >needed
		transitions "$greatest" >allowed
		while read -r one; do
			evolution $code "$(grep -vx "$one" needed | rule_of)" >other
			run ! cmp -s other expected
		done < <(transitions "$least")
		grep -vxFf allowed all >forbidden
		while read -r one; do
			evolution $code "$(cat allowed - <<<"$one" | rule_of)" >other
			run ! cmp -s other expected
		done <forbidden
	done
}

@test "mod, the rules and the code need the plane and an isotropic rule" {
	same "$(facts '3o!' --size 5x5)" '- 3 3 4.00 0.80 - - -'
	same "$(facts 'bo$2bo$3o!' --size 8x8 --edge wrap)" '- 5 5 4.00 1.00 - - -'
	same "$(facts '2o!' --rule B/S1H)" '- 2 2 0.00 0.00 - - -'
	same "$(facts 'x = 0, y = 0, rule = B0/S:T3,3 !' -q)" '- 0 9 9.00 1.00 - - -'
}

@test "what dies, settles or is unknown has no facts, and a gun grows" {
	same "$(facts 'o!')" '- - - - - - - -'
	same "$(facts 'b2o$2o$bo!')" '- - - - - - - -'
	same "$(frame '7o!' | life-stat --identify --no-header -n 3 | cut -f 8- | xargs)" 'unknown - - - - - - - - - - - - -'
	same "$(life-parse "$DATA/gun.rle" | life-stat --identify --no-header | cut -f 8- | xargs)" \
		'grows - 30 0 0 - - - - - - - - -'
}

@test "memory does not grow with the period" {
	need_memory_limit
	frame 'bo$2bo$3o!' --size 99x100 --edge wrap >f
	same "$(within 12000 life-stat --identify --no-header f | cut -f 10,15-18 | xargs)" '39600 5 5 4.00 1.00'
}
