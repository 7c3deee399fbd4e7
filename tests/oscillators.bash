# Oscillators of long periods, for the tests of fates.

# shuttle PERIOD: the RLE of a glider that two pentadecathlons bounce between them.
# The period is 60 more than a multiple of 120.
shuttle() {
	local far=$((($1 - 60) / 8))

	echo "2bo4bo\$2ob4ob2o\$2bo4bo\$16bo\$17b2o\$16b2o$((far - 1))\$$((far + 27))bo4bo\$$((far + 25))b2ob4ob2o\$$((far + 27))bo4bo"
}

# A frame with three of them, whose common period is 445740.
shuttles() {
	frame "$(shuttle 1020)50\$$(shuttle 1140)50\$$(shuttle 1380)!"
}
