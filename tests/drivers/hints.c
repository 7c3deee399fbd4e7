/*
 * Following a hint must give the pattern that the file means. This writes random cells as pictures
 * and pairs in many styles, spoils some of the files, follows every hint that reading them gives,
 * and compares the result with the cells that were meant.
 *
 * usage: hints COUNT. It prints each false hint, and then the options whose hints it has followed.
 */
#include "read/read.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define ANY(...)                                                                                   \
	((const char *const[]){__VA_ARGS__}[below((int)LENGTH(((const char *const[]){__VA_ARGS__})))])

enum { MOST_SIDE = 6, MOST_FOLLOWED = 3 /* a hint may lead to a message with another */ };

/* A file, and what its writer meant. */
struct sample {
	char text[4096];
	bool cells[MOST_SIDE][MOST_SIDE];
	int rows, columns, population;
	const char *live;     /* of a picture; "" for pairs */
	bool xy, from_one;    /* of pairs */
	int heading_end;      /* the last line above the data */
	bool heading_is_size; /* and not a title */
};

static int below(int limit)
{
	static uint64_t state = 1;

	state = state * 6364136223846793005 + 1442695040888963407;
	return (int)((state >> 33) % (uint64_t)limit);
}

static PRINTF_LIKE(2) void put(struct sample *sample, const char *format, ...)
{
	const size_t used = strlen(sample->text);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(sample->text + used, sizeof sample->text - used, format, arguments);
	va_end(arguments);
}

/* The top left cell is live and the bottom right one is dead, so that both symbols show. */
static void choose_cells(struct sample *sample, int least_columns)
{
	const int percent = 20 + below(50);

	sample->rows = 2 + below(MOST_SIDE - 1);
	sample->columns = least_columns + below(MOST_SIDE + 1 - least_columns);
	for (int row = 0; row < sample->rows; row++)
		for (int column = 0; column < sample->columns; column++)
			sample->cells[row][column] = below(100) < percent;
	sample->cells[0][0] = sample->cells[sample->rows - 1][0] = true;
	sample->cells[sample->rows - 1][sample->columns - 1] = false;
	for (int i = 0; i < MOST_SIDE * MOST_SIDE; i++)
		sample->population += sample->cells[i / MOST_SIDE][i % MOST_SIDE];
}

static void put_heading(struct sample *sample, const char *title, const char *size)
{
	sample->heading_is_size = below(2);
	sample->heading_end = below(2);
	if (sample->heading_end)
		put(sample, "%s\n", sample->heading_is_size ? size : title);
}

static void write_picture(struct sample *sample)
{
	static const char *const symbols[][2] = {
		{"X", "."}, {"*", " "}, {"1", "0"}, {"1", "0"}, {"1", "0"}, {"#", "."},
		{"*", "#"}, {"#", "*"}, {"x", "o"}, {"2", "0"}, {"1", "2"}, {"b", "a"},
		{"b", "."}, {"■", "□"}, {"-", "."}, {"0", " "}, {"X", " "}};
	/* What comes before the first row, around a cell, between cells, between rows, and last. */
	static const char *const styles[][5] = {
		{"", "", "", "\n", ""},
		{"", "", "", "\n", ""},
		{"", "", ",", "\n", ""},
		{"", "\"", ";", "\n", ""},
		{"", "", " ", "\n", ""},
		{"\t", "", "", "\n\t", ""},
		{"[", "", " ", "\n", "]"},
		{"[", "", ", ", "]\n[", "]"},
		{"[[", "", ",", "],\n [", "]]"},
		{"[[", "'", " ", "]\n [", "]]"},
		{"[\"", "", "", "\",\n\"", "\"]"},
		{"[\n[\n", "\"", ",\n", "\n],\n[\n", "\n]\n]"},
	};
	const char *const *const symbol = symbols[below(LENGTH(symbols))];
	const char *const *style;

	/* Blanks cannot both be cells and split them, and after a tab "0 00" is taken for a size. */
	do
		style = styles[below(LENGTH(styles))];
	while (*symbol[1] == ' ' &&
	       ((*style[2] == ' ' && !*style[1]) || (*style[0] == '\t' && *symbol[0] == '0')));
	/* Two columns of other digits than 0 and 1 cannot be told from pairs. */
	choose_cells(sample, strchr("02", *symbol[0]) || *symbol[1] == '2' ? 3 : 2);
	sample->live = symbol[0];
	const char *const title = ANY("Box", "Boat", "# mine", "My world");

	put_heading(sample, title, ANY("10|400|400", "10 10", "20x40", "30"));
	for (int row = 0; row < sample->rows; row++) {
		put(sample, "%s", style[row ? 3 : 0]);
		for (int column = 0; column < sample->columns; column++)
			put(sample, "%s%s%s%s", column ? style[2] : "", style[1],
			    symbol[!sample->cells[row][column]], style[1]);
	}
	put(sample, "%s\n%s", style[4], ANY("", "", "", "", "The end\n", "30\n1\n"));
}

static void write_pairs(struct sample *sample)
{
	/* What comes before the first pair, between its numbers, between pairs, and last. */
	static const char *const styles[][4] = {
		{"", " ", "\n", ""},        {"", "\n", "\n", ""},   {"(", ", ", ")\n(", ")"},
		{"[[", ",", "],\n[", "]]"}, {"[", ", ", ", ", "]"}, {"", ",", "\n", "\n-1,-1"},
	};
	const char *const *const style = styles[below(LENGTH(styles))];

	choose_cells(sample, 2);
	const int top = (int[]){0, 0, 10, 20 - sample->rows, 28}[below(5)];
	const int left = (int[]){0, 0, 10, 40 - sample->columns, 22}[below(5)];
	const char *before = style[0];
	char size[32];

	sample->live = "";
	sample->xy = below(4) == 0;
	sample->from_one = below(4) == 0;
	snprintf(size, sizeof size, "%d %d", (sample->xy ? left : top) + 9,
	         (sample->xy ? top : left) + 9);
	const char *const title = sample->xy ? ANY("x,y", "# x y") : ANY("Cells", "row,col");

	put_heading(sample, title, ANY(size, "15"));
	for (int i = 0; i < MOST_SIDE * MOST_SIDE; i++) {
		const int row = top + i / MOST_SIDE + sample->from_one,
				  column = left + i % MOST_SIDE + sample->from_one;

		if (sample->cells[i / MOST_SIDE][i % MOST_SIDE]) {
			put(sample, "%s%d%s%d", before, sample->xy ? column : row, style[1],
			    sample->xy ? row : column);
			before = style[2];
		}
	}
	put(sample, "%s\n", style[3]);
}

/* A slip of the hand: the second live cell in another character, or a ? in the last pair. */
static void spoil(struct sample *sample)
{
	char *const data = sample->heading_end ? strchr(sample->text, '\n') : sample->text;

	if (*sample->live)
		memset(strstr(strstr(data, sample->live) + 1, sample->live), *ANY("?", "@", "q"),
		       strlen(sample->live));
	else
		memcpy(strrchr(data, '\n'), "?\n", sizeof "?\n");
}

/* Whether the world has the sample's cells, wherever they lie. */
static bool has_meant_cells(const struct world *world, const struct sample *sample, bool transposed)
{
	const struct box box = world_box(world);

	if (world_population(world) != sample->population || greater(box.rows, box.columns) > MOST_SIDE)
		return false;
	for (struct walk walk = walk_start(world, box, &(struct error){0}); walk_next(&walk);) {
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1) {
			const int64_t row = walk.span.row - box.top;
			const int64_t column = walk.span.column + lowest_bit(bits) - box.left;

			if (!(transposed ? sample->cells[column][row] : sample->cells[row][column]))
				return false;
		}
	}
	return true;
}

/* What came of reading a sample. */
struct result {
	bool is_right;
	struct error messages[MAX_NOTES + 1]; /* the error, or else the notes */
	int count;
};

static struct result read_sample(const struct sample *sample, const struct read_options *options)
{
	static FILE *file;
	struct result result = {0};
	struct world world = {0};

	if (!file && !(file = tmpfile()))
		abort();
	/* The file may still hold a longer sample, so this one goes at its end. */
	fseek(file, 0, SEEK_END);
	const long start = ftell(file);

	fputs(sample->text, file);
	fseek(file, start, SEEK_SET);
	struct reader reader = {.file = file, .options = options};

	if (reader_next(&reader, &world, result.messages)) {
		result.is_right = has_meant_cells(&world, sample, sample->xy != options->xy);
		for (; result.count < reader.pattern.note_count; result.count++)
			result.messages[result.count] = reader.pattern.notes[result.count].message;
	} else {
		result.count = 1;
	}
	reader_free(&reader);
	world_free(&world);
	return result;
}

/* The options that hints name, and how often each has been followed. */
enum hint { LIVE, AS_PICTURE, AS_PAIRS, SKIP, XY, BASE, EDGE, SIZE, HINTS };

static const char *const hint_names[HINTS] = {"--live ", "-f picture", "-f pairs",    "--skip ",
                                              "--xy",    "--base 1",   "--edge none", "--size "};
static int64_t followed[HINTS], false_hints;

/*
 * Sets one option of a hint, whose value is at `at`. False if the hint is not meant for this file:
 * it has a condition, as "--xy if the column comes first" has, and that does not hold.
 */
static bool set_option(enum hint hint, char *at, const struct sample *sample,
                       struct read_options *options)
{
	const bool is_picture = *sample->live;

	switch (hint) {
	case LIVE: {
		const bool has_condition = strstr(at, " if ");

		options->live = strtok(at, "' ");
		return !has_condition || strcmp(options->live, sample->live) == 0;
	}
	case AS_PICTURE:
	case AS_PAIRS:
		options->format = format_named(hint == AS_PICTURE ? "picture" : "pairs");
		return is_picture == (hint == AS_PICTURE);
	case SKIP:
		return scan_integer((const char **)&at, &options->skip) && !is_picture &&
		       sample->heading_is_size && options->skip == sample->heading_end;
	case XY:
		options->xy = true;
		return sample->xy;
	case BASE:
		options->base = 1;
		return sample->from_one;
	case EDGE:
		options->has_edge = true;
		options->has_size = false;
		options->edge = EDGE_NONE;
		return true;
	default:
		options->has_size = true;
		options->size.rows = strtol(at, &at, 10);
		options->size.columns = strtol(at + 1, &at, 10);
		return options->size.rows > 0; /* else it leaves the size to the user */
	}
}

/* Sets all the options that the hint names, and returns the last; or HINTS if it does not apply. */
static enum hint apply(char *hint, const struct sample *sample, struct read_options *options)
{
	enum hint last = HINTS;

	for (enum hint option = LIVE; option < HINTS && *hint == '-'; option++) {
		char *const at = strstr(hint, hint_names[option]);

		if (!at)
			continue;
		if (!set_option(option, at + strlen(hint_names[option]), sample, options))
			return HINTS;
		last = option;
	}
	return last;
}

/*
 * A note on the wall makes no claim that the file was understood. Some hints say that they are only
 * for a file of pairs.
 */
static bool is_meant_for(const struct error *message, const struct sample *sample, bool is_right)
{
	if (strstr(message->text, "touch the wall"))
		return is_right;
	return !*sample->live || !strstr(message->advice, "only if the file is pairs");
}

/*
 * Whether reading with these options gives the cells, at once or by way of further hints. With a
 * `depth` of 0, it follows every hint, and reports those that do not lead there.
 */
static bool leads_to_cells(const struct sample *sample, struct read_options options, int depth)
{
	struct result result = read_sample(sample, &options);
	bool leads_there = result.is_right;

	if (depth == MOST_FOLLOWED || (depth > 0 && result.is_right))
		return result.is_right;
	for (int i = 0; i < result.count; i++) {
		const struct error message = result.messages[i];

		for (char *hint = result.messages[i].advice, *next; hint; hint = next) {
			struct read_options changed = options;

			if ((next = strstr(hint, ", or ")) != NULL) {
				*next = '\0';
				next += strlen(", or ");
			}
			const enum hint option = apply(hint, sample, &changed);

			if (option == HINTS || !is_meant_for(&message, sample, result.is_right))
				continue;
			followed[option]++;
			if (leads_to_cells(sample, changed, depth + 1)) {
				leads_there = true;
			} else if (depth == 0) {
				printf("false hint: %s (try %s), on:\n%s", message.text, message.advice,
				       sample->text);
				false_hints++;
			}
		}
	}
	return leads_there;
}

int main(int argc, char **argv)
{
	for (long count = argc > 1 ? strtol(argv[1], NULL, 10) : 0; count > 0; count--) {
		struct sample sample = {0};

		if (below(3))
			write_picture(&sample);
		else
			write_pairs(&sample);
		if (below(4) == 0)
			spoil(&sample);
		leads_to_cells(&sample, (struct read_options){0}, 0);
	}
	for (enum hint hint = LIVE; hint < HINTS; hint++)
		printf("%s: %" PRId64 "\n", hint_names[hint], followed[hint]);
	return false_hints > 0;
}
