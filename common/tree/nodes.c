#include "nodes.h"

#include "base/memo.h"

#include <inttypes.h>

enum { HIGHEST = 1 << 16 }; /* a level that no file has a use for */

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

static bool read_leaf(const char *at, square *cells, int64_t line, struct error *error)
{
	for (int row = 0, column = 0; !ends_line(at); at++) {
		if (*at != '.' && *at != '*' && *at != '$')
			return fail(error, line, "expected a leaf of . * and $, or a level and four nodes");
		if (row == 8 || (*at != '$' && column == 8))
			return fail(error, line, "the leaf has more than 8 %s", row == 8 ? "rows" : "columns");
		*cells |= (uint64_t)(*at == '*') << (8 * row + column % 8);
		row += *at == '$';
		column = *at == '$' ? 0 : column + 1;
	}
	return true;
}

/* Up to level 3 a square is held at the top left of its 8x8 bits. */
static square join(struct tree *tree, int level, const square quarters[4])
{
	if (level > BITS_LEVEL)
		return tree_join(tree, level, quarters);
	const int half = 1 << (level - 1);

	return quarters[0] | quarters[1] << half | quarters[2] << 8 * half | quarters[3] << 9 * half;
}

/* The quarters of level 1 are states, in a file that has more than two. */
static bool read_quarter(struct node_reader *reader, int level, int64_t number, square *cells,
                         int64_t line, struct error *error)
{
	if (level == 1) {
		*cells = (square)number & 1;
		return number < 2 || (reader->history && number != 6 && number < 256) ||
		       fail(error, line, "state %" PRId64 " has no two-state meaning", number);
	}
	if ((uint64_t)number > reader->count)
		return fail(error, line, "node %" PRId64 " is named before its line", number);
	if (!number)
		return true;
	struct node_line *const child = &reader->lines[number - 1];

	*cells = child->cells;
	child->used = true;
	return child->level == level - 1 || fail(error, line, "node %" PRId64 " has level %d, not %d",
	                                         number, child->level, level - 1);
}

static bool read_node(struct node_reader *reader, const char *at, struct node_line *node,
                      int64_t line, struct error *error)
{
	square quarters[4] = {0};
	int64_t numbers[5];

	for (int i = 0; i < 5; i++) {
		at = skip_spaces(at);
		if (!is_digit(*at) || !scan_integer(&at, &numbers[i]) || numbers[i] < 0 ||
		    (i == 4 && !ends_line(at)))
			return fail(error, line, "expected a level and four nodes");
	}
	if (numbers[0] < 1 || numbers[0] > HIGHEST)
		return fail(error, line, "the level is outside 1 to %d", HIGHEST);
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
	if (is_digit(*at) ? !read_node(reader, at, &node, line, error)
	                  : !read_leaf(at, &node.cells, line, error))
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
	/* A smaller root goes in the middle of a leaf. */
	const int margin = 8 - (1 << (root.level - 1));
	uint64_t leaf[LEAF_WORDS] = {0};

	for (int row = margin; row < 16 - margin; row++)
		leaf[row / 4] |= (root.cells >> 8 * (row - margin) & 0xff) << (16 * (row % 4) + margin);
	tree->root = tree_add_leaf(tree, leaf, pool_hash(leaf, LEAF_WORDS));
	tree->level = LEAF_LEVEL;
}

struct speller {
	const struct tree *tree;
	struct node_text *out;
	struct memo numbers; /* the line of each square so far */
	bool failed;
};

static char *put_leaf(char *to, square cells)
{
	for (; cells; cells >>= 8) {
		for (uint64_t row = cells & 0xff; row; row >>= 1)
			*to++ = row & 1 ? '*' : '.';
		*to++ = '$';
	}
	return to;
}

/* Returns the square's line, after writing it and its quarters if they are new. */
static uint64_t spell(struct speller *speller, int level, square cells)
{
	struct node_text *const out = speller->out;
	uint64_t number = 0;
	square quarters[4] = {0};

	if (!cells || speller->failed || memo_get(&speller->numbers, cells, (uint64_t)level, &number))
		return number;
	if (level > BITS_LEVEL)
		tree_split(speller->tree, level, cells, quarters);
	for (int i = 0; i < 4; i++)
		quarters[i] = spell(speller, level - 1, quarters[i]);
	speller->failed |= !RESERVE(out->text, out->capacity, out->length + NODE_LINE_SIZE) ||
	                   !memo_put(&speller->numbers, cells, (uint64_t)level, (uint64_t)++out->lines);
	if (speller->failed)
		return 0;
	char *to = out->text + out->length;

	to = level > BITS_LEVEL ? put_integer(to, level) : put_leaf(to, cells);
	for (int i = 0; level > BITS_LEVEL && i < 4; i++) {
		*to++ = ' ';
		to = put_integer(to, (int64_t)quarters[i]);
	}
	*to++ = '\n';
	out->length = (size_t)(to - out->text);
	return (uint64_t)out->lines;
}

bool nodes_format(const struct tree *tree, struct node_text *spelling)
{
	struct speller speller = {.tree = tree, .out = spelling};

	spell(&speller, tree->level, tree->root);
	memo_free(&speller.numbers);
	return !speller.failed;
}
