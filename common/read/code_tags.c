/*
 * A post on a forum has each pattern in a block between two tags, often with no line break there:
 *
 *     Here is mine: [code]x = 3, y = 3
 *     bo$2bo$3o![/code]
 *
 * So a post is cut at its tags into parts, and each block is read as a file of its own. The parts
 * between the blocks are skipped, unless they hold an RLE too.
 */
#include "stages.h"

#include "formats.h"
#include "typed/brackets.h"

#define OPENING_TAG "[code]"
#define CLOSING_TAG "[/code]"

/* Moves the text to the first line that has the tag, and returns that; or NULL. */
static const char *find_tag(struct text *text, const char *tag, const char *comment_marks)
{
	while (text_next(text))
		if (!is_one_of(*skip_blanks(text->line), comment_marks))
			for (const char *at = text->line; (at = strchr(at, '[')) != NULL; at++)
				if (scan_word(&(const char *){at}, tag))
					return at;
	return NULL;
}

/* A block that is never closed runs to the end, but "use [code] tags" opens none. */
static const char *find_opening_tag(struct text *text)
{
	const char *const tag = text_has_any(*text, "[") ? find_tag(text, OPENING_TAG, "#!") : NULL;

	if (!tag || tag == skip_blanks(text->line))
		return tag;
	struct text block = {.line = "", .next = tag + strlen(OPENING_TAG), .end = text->end};

	return is_rle(block) || find_tag(&block, CLOSING_TAG, "") ? tag : NULL;
}

bool has_code_block(struct text text)
{
	return find_opening_tag(&text);
}

/* Cuts off the next part, by ending its last line at the tag. Blanks beside a tag are no line. */
static struct text cut_part(struct post *post)
{
	struct text part = post->rest, at = part;
	const char *const tag = post->in_block ? find_tag(&at, CLOSING_TAG, "") : find_opening_tag(&at);

	if (!tag) {
		post->rest.next = post->rest.end;
		return part;
	}
	post->bytes[tag - post->bytes] = '\0';
	part.end = is_blank(at.line) ? at.line : tag + 1;
	post->rest.next = tag + strlen(post->in_block ? CLOSING_TAG : OPENING_TAG);
	post->rest.number = at.number - 1;
	post->in_block = !post->in_block;
	if (is_blank(post->rest.next))
		text_next(&post->rest);
	return part;
}

/* A block may hold a program or a rule. In pairs or a picture, at least half of the lines fit. */
static bool holds_pattern(struct text block, struct pattern *pattern)
{
	const char *const live = pattern->options->live;
	const struct reading reading = {live ? PICTURE : PAIRS_OR_PICTURE, .pattern = pattern};
	int64_t lines = 0, fitting = 0;

	if (announced_format(block) || find_list(block, &reading).kind)
		return true;
	while (text_next_nonblank(&block)) {
		const char *const line = block.line;
		const bool fits =
			!has_word(line) && (count_numbers(line) > 0 || row_measure_alone(line, live).fits);

		fitting += fits;
		lines += fits || !is_comment(line);
	}
	return fitting > 0 && 2 * fitting >= lines;
}

bool post_find_pattern(struct post *post, bool first, struct pattern *pattern)
{
	struct skipped prose = {0};

	for (post->has_next = false; !post->has_next && post->rest.next < post->rest.end;) {
		const bool is_block = post->in_block;
		struct text part = post->next = cut_part(post);

		post->has_next =
			is_block ? holds_pattern(part, pattern) : is_rle(part) && text_has_any(part, "=$");
		if (!post->has_next && is_block)
			pattern_note(pattern, part.number + 1, "skipped a [code] block that holds no pattern");
		while (first && !post->has_next && !is_block && text_next_data(&part))
			skip_line(&prose, &part);
	}
	note_skipped(pattern, &prose, "before the pattern", "");
	return post->has_next;
}
