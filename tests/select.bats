#!/usr/bin/env bats
load helpers

# chosen CONDITION...: the names of the frames in f that meet them, with a blank after each.
chosen() {
	{ life-select "$@" f 2>/dev/null || [ $? -eq 3 ]; } | sed -n 's/^#life.* name=\(.*\)/\1/p' | tr '\n' ' '
}

known() {
	local name
	for name in block blinker glider pulsar LWSS R-pentomino diehard gun; do
		life-parse -p $name
	done
}

# Frames of every fate. Their names differ, so that they can be told apart in a table.
samples() {
	known
	life-soup -s 4x4 -e none --count 12 | life-edit --move -3,-20 | life-step -n 2
}

@test "each column of life-stat selects the frames that have its value" {
	{ samples && life-soup -s 6x6 -e wrap --seed 20 && life-soup -s 3x3 --seed 21 --density 0; } >f
	life-stat --identify -n 1200 f >table
	column=0
	for key in $(head -n 1 table); do
		column=$((column + 1))
		for value in $(sed 1d table | cut -f $column | sort -u | sed -n '1,2p;$p' | uniq); do
			same "$key=$value: $(chosen -n 1200 "$key=$value")" \
				"$key=$value: $(awk -v n=$column -v value="$value" 'NR > 1 && $n "" == value "" { printf "%s ", $1 }' table)"
		done
		same "$key!=$value: $(chosen -n 1200 "$key!=$value")" \
			"$key!=$value: $(awk -v n=$column -v value="$value" 'NR > 1 && $n "" != value "" { printf "%s ", $1 }' table)"
	done
	same $column 21
}

@test "ranges include both ends, and never the value that does not apply" {
	samples >f
	life-stat --identify -n 1200 f >table
	for case in population/3/5/9 left/5/-21/-19 top/4/-4/0 period/10/2/4 start/9/9/1103 heat/17/0.5/11 volatility/18/0/0.8; do
		IFS=/ read -r key column low high <<<"$case"
		for range in "$low..$high" "$low.." "..$high"; do
			expected=$(awk -v n="$column" -v low="${range%..*}" -v high="${range#*..}" \
				'NR > 1 && $n != "-" && (low == "" || $n >= low + 0) && (high == "" || $n <= high + 0) { printf "%s ", $1 }' table)
			[ -n "$expected" ]
			same "$key=$range: $(chosen -n 1200 "$key=$range")" "$key=$range: $expected"
		done
	done
}

@test "has and objects agree with the census" {
	samples >f
	for limit in 100 100000; do
		life-census --each --no-header -n $limit f >table
		cut -f 2 table | sort -u >codes
		while read -r code; do
			same "$code: $(chosen -n $limit "has=$code")" "$code: $(awk -F '\t' -v code="$code" '$2 == code { printf "%s ", $4 }' table)"
		done <codes
		awk -F '\t' '!($4 in sum) { order[++frames] = $4 } { sum[$4] += $1 } $2 ~ /^(yl|unknown)/ { sum[$4] = "-" }
			END { for (i = 1; i <= frames; i++) print order[i], sum[order[i]] }' table >sums
		cut -d ' ' -f 2 sums | sort -u >counts
		while read -r count; do
			same "$count: $(chosen -n $limit "objects=$count")" "$count: $(awk -v count="$count" '$2 == count { printf "%s ", $1 }' sums)"
		done <counts
	done
	same "$(grep -cxE -e '-|yl30|xs4_33' codes) $(grep -cxE -e '-|0|25' counts)" '3 3'
}

@test "all conditions must hold, and any value of one may" {
	known >f
	same "$(chosen has=block has=glider)" 'R-pentomino '
	same "$(chosen has=Lightweight-Spaceship,pulsar,xp2_7 'has!=loaf')" 'blinker pulsar lightweight%20spaceship '
	same "$(chosen apgcode=xq4_153,xs4_33 objects=1 'fate!=still' has=glider mod=2)" 'glider '
	same "$(chosen population=..3,36..40,7)" 'blinker diehard Gosper%20glider%20gun '
	life-select f | cmp - f
}

@test "a value may be spelled in other ways" {
	known >f
	for condition in population=005 population=+5 population=5e0 population=5^1 heat=4 heat=4.0 heat=3.99..4 \
		minrule=b3nija/s2ea3rnj top=-0 left=-1e3..0; do
		same "$condition: $(chosen "$condition" name=glider,block rows=3)" "$condition: glider "
	done
	same "$(chosen volatility=.8)" 'blinker '
}

@test "a name may be written as it was typed, or as the frame spells it" {
	for name in 'a b' 50% '1..3' 'x,y' - ''; do
		frame 'o!' | life-edit --name "$name"
	done >f
	for case in 'a b=a%20b' 'a%20b=a%20b' '50%=50%25' '50%25=50%25' '1..3=1..3' 'x%2Cy=x,y' '%2D=%2D'; do
		same "$(chosen "name=${case%=*}")" "${case#*=} "
	done
	same "$(life-select name=- f)" "$(frame 'o!')"
}

@test "a population past 64 bits is compared exactly, and a tree stays a tree" {
	awk 'BEGIN { print "[M2]"; for (i = 0; i < 8; i++) printf "********$"; print ""
		for (n = 1; n < 38; n++) print n + 3, n, n, n, n }' | life-parse | life-edit --name square >f
	life-select population=1208925819614629174706176 f | cmp - f
	same "$(chosen population=1208925819614629174706177..)/$(chosen population=2^62..1208925819614629174706176)" '/square '
}

@test "it ends on an endless stream, by --count or once number allows no more" {
	life-parse -p glider >g
	for case in number=17/16 'number=2..3,5/1 2 4' 'number!=3../0 1' 'number=4.. number!=5..,1/3' \
		'number=..9 top=2../5 6 7 8' 'generation=7.. --count 2/7 8'; do
		read -ra words <<<"${case%/*}"
		same "$({ life-step -n inf --every 1 g || true; } | life-select "${words[@]}" | life-stat --no-header | cut -f 2 | xargs)" "${case#*/}"
	done
	echo broken >>g
	try life-select number=1 g
	same "$status$stderr" 0
}

@test "number counts on through the files" {
	life-soup --count 2 >f
	same "$(life-select number=2..3 f f | life-stat --no-header | cut -f 1 | xargs)" 'soup-2 soup-1'
}

@test "a frame is written as soon as it is known" {
	mkfifo to from
	life-select has=block <to >from &
	exec 5>to 6<from
	life-parse -p block >&5
	read -r -t 20 line <&6
	contains "$line" name=block
	exec 5>&- 6<&-
	wait $!
}

@test "the first soup with a pulsar is found" {
	same "$({ life-soup -s 16x16 -e none --count 1e9 || true; } | life-select has=pulsar --count 1 | life-stat --no-header | cut -f 1)" soup-392
}

@test "a cheap condition that fails spares the dear ones, in any order" {
	life-soup -s 2000x2000 -e wrap -r B2/S >f
	try sh -c 'ulimit -t 10; life-select -n 1e15 fate=dies has=block population=0 f'
	ended 3 "1 read"
}

@test "has and objects refuse what the census refuses, in its words" {
	life-parse -p block >good
	life-soup >bounded
	frame 'o!' -r B2/S34H >hexagonal
	for file in bounded hexagonal; do
		try life-census --each good $file
		expected=${stderr#life-census}
		for condition in has=block objects=1; do
			try life-select $condition good $file good
			same "$status $stderr" "1 life-select$expected"
			same "$output" "$(<good)"
		done
	done
}

@test "a key or a value that cannot be is bad usage, with what is allowed" {
	for case in 'fate=dead/still oscillates' 'has=blok/life-parse -p all' 'has=gun/yl30' 'has=xs4_/xs4_33' 'has=yl/yl30' \
		'apgcode=block/an apgcode' 'apgcode=yl30/an apgcode' 'period=5..2/LOW..HIGH' 'period=two/whole number' 'period=/whole number' \
		'period=1,/whole number' 'period=../whole number' 'period=-..5/whole number' 'top=-2..-10/whole number' 'period=1.5/whole number' \
		"period=1..5..2/not '1..5..2'" 'fate=-/one of' 'population=-/..HIGH, not' 'number=-/..HIGH, not' \
		'has=acorn/a still life' 'heat=1.234/two decimals' 'heat=1./two decimals' 'heat=-1/two decimals' 'name=/1024' \
		'minrule=B9/a rule' 'fate=dies..still/one of' 'pop=3/generation population' 'Period!=3/outcome objects has (see'; do
		try life-select "${case%/*}" </dev/null
		misused "${case##*/}"
	done
}

@test "with no frame to write it says how many it read, and exits 3" {
	life-soup --count 3 >f
	try life-select population=4 f
	ended 3 "life-select: no frame meets the conditions; 3 read"
}

@test "a file may have a name like a condition, and a missing one like a key gets a hint" {
	life-soup >a=b
	life-select ./a=b | cmp - a=b
	try life-select 'population>5'
	refused "(try population=VALUE, A..B"
}

@test "--progress counts the frames read" {
	life-soup --count 3 >f
	try life-select --progress number=2.. f
	contains "$stderr" "3 frames"
	same "$output" "$(life-soup --count 2 --seed 2)"
}

@test "a value that cannot be told meets neither = nor !=, and one note counts such frames" {
	life-parse -p R-pentomino >unsettled
	life-parse -p pulsar | life-edit --at -40,0 --or <(life-parse -p gun) >growing
	life-parse -p block --size 6x6 >walled
	frame 'o5000bo!' >wide
	for case in unsettled/has/block unsettled/objects/25 unsettled/outcome/xs4_33 unsettled/period/2 unsettled/heat/4 \
		growing/has/pulsar growing/objects/1 walled/apgcode/xs4_33 walled/mod/1 walled/minrule/B3/S23 wide/shape/33; do
		IFS=/ read -r file key value <<<"$case"
		for sign in = '!='; do
			try life-select -n "$([ "$file" = growing ] && echo 1e4 || echo 500)" "$key$sign$value" "$file" "$file"
			same "$case $status $output" "$case 3 "
			contains "$stderr" 'note: left out 2 frames whose value cannot be told'
		done
	done
	for case in unsettled/has=unknown unsettled/fate=unknown unsettled/objects=- growing/has=yl30 walled/apgcode=- wide/shape=-; do
		life-select -n "$([[ $case = g* ]] && echo 1e4 || echo 500)" "${case#*/}" "${case%/*}" | cmp - "${case%/*}"
	done
	try life-select -n 500 'has!=block' population=4 unsettled
	ended 3 '1 read'
}

@test "any code of an object finds it, and a code that is no object is bad usage" {
	known >f
	same "$(chosen has=xp2_111 objects=1)/$(chosen apgcode=xq4_654)/$(chosen outcome=xp2_111)/$(chosen shape=111)" \
		'blinker /glider /blinker /blinker '
	try life-select has=xs5_33 f
	misused "not 'xs5_33'"
	same "$(chosen has=xs3_7,xp3_7,xq2_7)" '' # other rules may have these
}

@test "a missing file is an error, also where no frame could be chosen" {
	try life-select number=0 missing
	refused 'missing: No such file'
}

@test "a rule that the census refuses is refused each time, after any other rule" {
	{ frame 'o!' -r B2/S34H && frame 'o!' -r B2/S34H && frame 'o!' && frame 'o!' -r B2/S34H; } >f
	try life-census --each --no-header -k f
	same "$status ${#lines[@]} ${#stderr_lines[@]}" '1 1 3'
}

@test "a long list of values is as good as its members" {
	life-soup -s 9x9 --count 50 >f
	same "$(chosen "population=$(awk 'BEGIN { for (n = 20000; n > 38; n -= 3) printf "%d,", n }')30..33,32..35")" \
		"$(life-stat --no-header f | awk '$3 > 38 && $3 % 3 == 2 || $3 >= 30 && $3 <= 35 { printf "%s ", $1 }')"
}

@test "--unique keeps the first frame with each set of values" {
	life-soup -s 3x3 -e none --count 300 >f
	for keys in population rows,columns shape outcome fate,final; do
		same "$keys $(chosen --unique $keys population=3..)" "$keys $(life-stat --no-header --keys name,population,$keys f |
			awk '{ name = $1; big = $2 >= 3; $1 = $2 = "" } big && !seen[$0]++ { printf "%s ", name }')"
	done
	same "$(life-parse -p glider | life-step -n 99 --every 1 | life-select --unique shape | grep -c '^#')" 2
}

@test "--unique keeps every frame whose value cannot be told" {
	life-parse -p R-pentomino >f
	life-select --unique outcome -n 500 f f | cmp - <(cat f f)
	try life-select --unique has f
	misused outcome
}
