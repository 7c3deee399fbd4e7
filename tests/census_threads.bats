#!/usr/bin/env bats
# life-census in a long search: threads, signals, and merging tables.
load helpers

soups() {
	life-soup --size 16x16 --edge none "$@"
}

# A frame that takes minutes.
slow_frame() {
	frame '3o$o!' --rule B1357/S1357 | life-edit --name slow
}

# A shell has its background jobs ignore SIGINT.
need_signals() {
	env --default-signal true 2>/dev/null || skip "env cannot restore signals"
}

need_threads() {
	grep -q -e thrd_create -e pthread_create "$BIN/life-census" || skip "this build has no threads"
}

# signalled SIGNAL FILE [OPTION...]: runs a census of a pipe that has the file's frames and then
# stays open. The signal is sent once some frames are surely done.
signalled() {
	rm -f pipe
	mkfifo pipe
	env --default-signal life-census "${@:3}" <pipe >table 2>message 3>&- &
	exec 8>pipe
	cat "$2" >&8 # much more than the pipe holds
	kill -"$1" $!
	[ -n "${IDLE-}" ] || exec 8>&-
	status=0
	wait $! || status=$?
	exec 8>&-
	covered=$(sed -n 's/.*covers the first \([0-9]*\) frames$/\1/p' message)
	same "$(count_lines <message)" 1
}

@test "threads give the same output as one, in each layout" {
	soups --count 300 >f
	life-parse "$DATA/gun.rle" >>f
	soups --count 100 --symmetry D8 >>f
	for layout in '' --each --objects '--each --whole'; do
		# shellcheck disable=SC2086
		life-census $layout f >expected
		for threads in 2 7; do
			# shellcheck disable=SC2086
			life-census $layout -j $threads f | cmp - expected
		done
	done
	try life-census -j 0 f
	misused "from 1 to 1024"
}

@test "threads report bad frames in order, and stop where one thread would" {
	{
		soups --count 40
		life-soup
		soups --count 40 --rule B36/S23
		echo rubbish
	} >f
	for options in '' -k '-k --each'; do
		# shellcheck disable=SC2086
		try life-census $options f
		expected="$status $output $stderr"
		# shellcheck disable=SC2086
		try life-census $options -j 3 f
		same "$status $output $stderr" "$expected"
		same "$status" 1
	done
}

@test "after a signal the table covers the first frames, with or without threads" {
	need_signals
	soups --count 600 >f
	printf '#life/1 generation=0 rule=B3/S23 edge=none cells=9\n1 1\n' >>f # cut off
	for case in INT/130/1 TERM/143/1 INT/130/3; do
		IFS=/ read -r signal expected threads <<<"$case"
		signalled "$signal" f -j "$threads"
		same "$status" "$expected"
		[ "$covered" -gt 100 ]
		soups --count "$covered" | life-census | cmp - table
	done
}

@test "a signal is not kept waiting by a slow frame, or by input that does not come" {
	need_signals
	soups --count 300 --rule B/S >f
	{
		slow_frame
		soups --count 300
	} >stuck
	IDLE=yes signalled TERM f --each
	same "$status $(count_lines <table)" "143 $((covered + 1))"
	cat f stuck >both
	: >table
	env --default-signal life-census --each --max-population 1e9 -n 1e9 -j 2 both >table 2>message 3>&- &
	until [ "$(count_lines <table)" -eq 301 ]; do sleep 0.05; done
	kill -INT $!
	wait $! || status=$?
	same "$status $(count_lines <table)" '130 301'
	contains "$(cat message)" 'the first 300 frames'
}

@test "a signal ends a census whose output nothing reads, on any number of threads" {
	need_threads
	soups --count 3000 >f
	life-soup -s 100x2 -e none --rule B/S012345678 --count 3000 >many
	for options in '--each f' '--each -j 3 f' '--whole many'; do
		rm -f pipe
		mkfifo pipe
		# shellcheck disable=SC2086
		life-census $options >pipe 3>&- &
		exec 8<pipe
		read -r _ <&8
		sleep 1 # for the pipe to fill
		kill -TERM $!
		status=0
		wait $! || status=$?
		exec 8<&-
		same "$options: $status" "$options: 143"
	done
}

@test "threads that run out of address space say so once" {
	need_memory_limit
	soups --count 3000 >f
	try within 400000 life-census -j 8 f
	if [ "$status" -eq 0 ]; then
		same "$output" "$(life-census f)"
	else
		same "$status ${#stderr_lines[@]}" '1 1'
		contains "$stderr" "out of memory (try a lower -j)"
	fi
}

@test "the tables of seed ranges merge to the table of the whole" {
	soups --count 90 | life-census >whole
	soups --count 30 | life-census >a
	soups --seed 31 --count 30 | life-census --no-header >b
	soups --seed 61 --count 30 | life-census --each | awk '{ print $0 "\r" }' >c
	: >empty
	life-census --merge a empty b c | cmp - whole
	cat a b c | life-census --merge --no-header | cmp - <(tail -n +2 whole)
	feed '0\t-\t-\t3\n2\tyl30\t-\ta\n1\tunknown\t-\tb\n1\tyl30\t-\tc\n' life-census --merge --no-header
	printed '3\tyl30\t-\ta\n1\tunknown\t-\tb'
}

@test "a table that has been through an editor or a spreadsheet still merges" {
	soups --count 30 | life-census >whole
	{ echo && cat whole && printf '\n\t\t\t\n'; } >padded
	awk -F '\t' -v OFS='\t' '{ for (i = 1; i <= NF; i++) $i = "\"" $i "\""; print }' whole >quoted
	awk 'NR == 1 { $0 = "Count\tApgcode\tNAME\tFrame" } { print }' whole >capitals
	tr '\n' '\r' <whole >mac
	{ printf '\377\376' && iconv -f UTF-8 -t UTF-16LE whole; } >unicode
	printf %s "$(<whole)" >unended
	for file in padded quoted capitals mac unicode unended; do
		life-census --merge $file | cmp - whole
	done
	life-census --merge unended unended | cmp - <(life-census --merge whole whole)
	feed '1\txs4_33\tblock\tsoup-1' life-census --merge --no-header
	same "$status $output" $'0 1\txs4_33\tblock\tsoup-1'
	contains "$stderr" "stdin:1: note: the last line has no line end, so the table may be cut off"
	feed '2\tyl30\t-\t"a"\n1\t"yl44"\t"-"\t"b""c"\n' life-census --merge --no-header
	printed '2\tyl30\t-\t"a"\n1\tyl44\t-\tb"c'
}

@test "a line that is not a table's is an error, and nothing is written" {
	for case in 'hello\n=expected a count' 'count\tcode\tname\tframe\n=the count' '1\txs4_33\tblock\n=expected a count' \
		'1\txs4_33\tblock\t1\t2\n=expected a count' '1\txs4_33\tbl\033ock\t1\n=expected a count' \
		'-1\txs4_33\tblock\t1\n=the count' '1.5\txs4_33\tblock\t1\n=the count' \
		'99999999999999999999\txs4_33\tblock\t1\n=the count' '0\txs4_33\tblock\t1\n=an object has a count of 0' \
		'1\tblock\txs4_33\t1\n=block is not a code' '1\txs4_\t-\t1\n=xs4_ is not a code' \
		'9223372036854775807\txp2_7\tblinker\t1\n=the counts add up' '1\txs4_33\tblock\t=the table'"'s last line is cut off" \
		'1\txs4_3=the table'"'s last line is cut off" '1\0=this is no line' '#life/1 \n=this is a frame'; do
		feed "1\\txp2_7\\tblinker\\t1\\n${case%=*}" life-census --merge
		refused "stdin:2: ${case#*=}"
	done
	try life-census --merge missing
	refused missing
	try life-census --merge --each
	misused "cannot take --each"
}
