#include "nodes.h"

#include "base/memo.h"

#include <inttypes.h>

enum {
	/*
	 * A root may be far above MAX_LEVEL and still trim down to it, but no real file goes this high.
	 */
	HIGHEST_LEVEL = 1 << 16,
	STATES = 256,
	KILLING_STATE = 6, /* of a History rule: it kills its neighbours, which no dead cell does */
};

static const char *skip_spaces(const char *at)
{
	while (*at == ' ' || *at == '\t')
		at++;
	return at;
}

static bool ends_line(const char *at)
{
	at = skip_spaces(at);
	return !*at || *at == '\n';
}

/* Reads a line such as .*$..*$***$. */
static bool read_leaf(const char *at, square *cells, int64_t line, struct error *error)
{
	for (int row = 0, column = 0; !ends_line(at); at++) {
		if (*at != '.' && *at != '*' && *at != '$')
			return fail(error, line, "expected a leaf of . * and $, or a level and four nodes");
		if (row == 8)
			return fail(error, line, "the leaf has more than 8 rows");
		if (*at == '$') {
			row++;
			column = 0;
			continue;
		}
		if (column == 8)
			return fail(error, line, "the leaf has more than 8 columns");
		if (*at == '*')
			*cells |= UINT64_C(1) << (8 * row + column);
		column++;
	}
	return true;
}

/*
 * A file with more than two states has no leaves: its nodes go down to level 1, whose quarters are
 * the states of single cells. We hold such a small square at the top left of 8x8 bits.
 */
static square join(struct tree *tree, int level, const square quarters[4])
{
	if (level > BITS_LEVEL)
		return tree_join(tree, level, quarters);
	const int right = 1 << (level - 1), down = 8 * right; /* half the side, as a shift of bits */

	return quarters[0] | quarters[1] << right | quarters[2] << down | quarters[3] << (down + right);
}

static bool read_state(const struct node_reader *reader, int64_t state, square *cell, int64_t line,
                       struct error *error)
{
	const bool is_history = reader->history && state < STATES && state != KILLING_STATE;

	if (state > 1 && !is_history)
		return fail(error, line, "state %" PRId64 " has no two-state meaning", state);
	*cell = (square)state & 1;
	return true;
}

/* Finds the square that a number stands for, in the line of a node of this level. */
static bool read_quarter(struct node_reader *reader, int level, int64_t number, square *cells,
                         int64_t line, struct error *error)
{
	if (level == 1)
		return read_state(reader, number, cells, line, error);
	if ((uint64_t)number > reader->count)
		return fail(error, line, "node %" PRId64 " is named before its line", number);
	if (number == 0)
		return true;
	struct node_line *const child = &reader->lines[number - 1];

	if (child->level != level - 1)
		return fail(error, line, "node %" PRId64 " has level %d, not %d", number, child->level,
		            level - 1);
	*cells = child->cells;
	child->used = true;
	return true;
}

/* Whether the line is just five numbers without signs. */
static bool scan_numbers(const char *at, int64_t numbers[5])
{
	for (int i = 0; i < 5; i++) {
		at = skip_spaces(at);
		if (!is_digit(*at) || !scan_integer(&at, &numbers[i]) || numbers[i] < 0)
			return false;
	}
	return ends_line(at);
}

/* Reads a line such as 4 0 0 0 1. */
static bool read_node(struct node_reader *reader, const char *at, struct node_line *node,
                      int64_t line, struct error *error)
{
	square quarters[4] = {0};
	int64_t numbers[5];

	if (!scan_numbers(at, numbers))
		return fail(error, line, "expected a level and four nodes");
	if (numbers[0] < 1 || numbers[0] > HIGHEST_LEVEL)
		return fail(error, line, "the level is outside 1 to %d", HIGHEST_LEVEL);
	node->level = (int)numbers[0];
	for (int i = 0; i < 4; i++)
		if (!read_quarter(reader, node->level, numbers[i + 1], &quarters[i], line, error))
			return false;
	node->cells = join(reader->tree, node->level, quarters);
	return true;
}

bool nodes_read(struct node_reader *reader, const char *at, int64_t line, struct error *error)
{
	struct node_line node = {.level = BITS_LEVEL};

	at = skip_spaces(at);
	const bool valid = is_digit(*at) ? read_node(reader, at, &node, line, error)
	                                 : read_leaf(at, &node.cells, line, error);

	if (!valid)
		return false;
	if (reader->tree->failed || !RESERVE(reader->lines, reader->capacity, reader->count + 1))
		return fail_memory(error);
	reader->lines[reader->count++] = node;
	return true;
}

void nodes_finish(struct node_reader *reader)
{
	struct tree *const tree = reader->tree;
	const struct node_line root =
		reader->count ? reader->lines[reader->count - 1] : (struct node_line){.level = LEAF_LEVEL};

	tree->root = root.cells;
	tree->level = root.level;
	if (root.level > BITS_LEVEL)
		return;
	/* A tree's root is at least a leaf, so a smaller square goes in the middle of one. */
	const int margin = (LEAF_SIDE - (1 << root.level)) / 2;
	uint64_t leaf[LEAF_WORDS] = {0};

	for (int row = margin; row < LEAF_SIDE - margin; row++)
		leaf_add_row(leaf, row, (root.cells >> 8 * (row - margin) & 0xff) << margin);
	tree->root = tree_add_leaf(tree, leaf, pool_hash(leaf, LEAF_WORDS));
	tree->level = LEAF_LEVEL;
}

struct node_writer {
	const struct tree *tree;
	struct node_text *out;
	struct memo line_of; /* for each square and level that has been written */
	bool failed;
};

/* Dead cells at the end of a row, and empty rows at the end, are left out. */
static char *put_leaf(char *to, square cells)
{
	for (; cells; cells >>= 8) {
		for (uint64_t row = cells & 0xff; row; row >>= 1)
			*to++ = row & 1 ? '*' : '.';
		*to++ = '$';
	}
	return to;
}

static char *put_node(char *to, int level, const uint64_t quarter_lines[4])
{
	to = put_integer(to, level);
	for (int i = 0; i < 4; i++) {
		*to++ = ' ';
		to = put_integer(to, (int64_t)quarter_lines[i]);
	}
	return to;
}

/* Returns the number of the square's line. If the square is new, it is written first. */
static uint64_t write_square(struct node_writer *writer, int level, square cells)
{
	struct node_text *const out = writer->out;
	uint64_t line = 0, quarter_lines[4];

	if (!cells || writer->failed || memo_get(&writer->line_of, cells, (uint64_t)level, &line))
		return line;
	if (level > BITS_LEVEL) {
		square quarters[4];

		tree_split(writer->tree, level, cells, quarters);
		for (int i = 0; i < 4; i++)
			quarter_lines[i] = write_square(writer, level - 1, quarters[i]);
	}
	line = (uint64_t)++out->lines;
	if (!RESERVE(out->text, out->capacity, out->length + NODE_LINE_SIZE) ||
	    !memo_put(&writer->line_of, cells, (uint64_t)level, line)) {
		writer->failed = true;
		return 0;
	}
	char *to = out->text + out->length;

	to = level > BITS_LEVEL ? put_node(to, level, quarter_lines) : put_leaf(to, cells);
	*to++ = '\n';
	out->length = (size_t)(to - out->text);
	return line;
}

bool nodes_format(const struct tree *tree, struct node_text *out)
{
	struct node_writer writer = {.tree = tree, .out = out};

	write_square(&writer, tree->level, tree->root);
	memo_free(&writer.line_of);
	return !writer.failed;
}
