#include "soup.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const struct catagolue_symmetry *catagolue_symmetry(const char *name)
{
	static const struct catagolue_symmetry table[] = {
		{"C2_1", "C2", 31, 31},   {"C2_2", "C2", 31, 32},   {"C2_4", "C2", 32, 32},
		{"C4_1", "C4", 31, 31},   {"C4_4", "C4", 32, 32},   {"D2_+1", "D2+", 16, 31},
		{"D2_+2", "D2+", 16, 32}, {"D2_x", "D2x", 16, 16},  {"D4_+1", "D4+", 31, 31},
		{"D4_+2", "D4+", 31, 32}, {"D4_+4", "D4+", 32, 32}, {"D4_x1", "D4x", 31, 31},
		{"D4_x4", "D4x", 32, 32}, {"D8_1", "D8", 31, 31},   {"D8_4", "D8", 32, 32},
	};

	for (size_t i = 0; i < sizeof table / sizeof *table; i++)
		if (strcmp(name, table[i].name) == 0)
			return &table[i];
	return NULL;
}

/*
 * Number n, from 0, of the generator SplitMix64 (by Steele, Lea and Flood). Unlike most generators
 * it can jump straight to any n. Seeds that people have stored depend on every constant here.
 */
static uint64_t nth_random(uint64_t seed, int64_t n)
{
	uint64_t mixed = seed + (uint64_t)(n + 1) * 0x9e3779b97f4a7c15;

	mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
	mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
	return mixed ^ mixed >> 31;
}

/* 1 if cell n, in reading order, is live. We use 53 random bits, which a double holds exactly. */
static uint64_t nth_cell(const struct recipe *recipe, uint64_t seed, int64_t n)
{
	return (double)(int64_t)(nth_random(seed, n) >> 11) < recipe->density * 0x1p53;
}

/*
 * The cells that a symmetry maps to each other must be alike, so they all copy the first of them.
 * This returns that one's number in reading order.
 */
static int64_t first_alike(const struct recipe *recipe, struct point cell)
{
	const struct point first = first_image(recipe->symmetry->maps, recipe->size, cell);

	return first.row * recipe->size.columns + first.column;
}

/* A soup without symmetry has a loop of its own, as calling first_alike would double its time. */
static struct span random_span(const struct recipe *recipe, uint64_t seed, int64_t row,
                               int64_t column)
{
	const int64_t columns = recipe->size.columns, count = lesser(columns - column, 64);
	uint64_t bits = 0;

	if (recipe->symmetry->maps) {
		for (int64_t bit = 0; bit < count; bit++)
			bits |= nth_cell(recipe, seed, first_alike(recipe, (struct point){row, column + bit}))
			        << bit;
	} else {
		for (int64_t bit = 0; bit < count; bit++)
			bits |= nth_cell(recipe, seed, row * columns + column + bit) << bit;
	}
	return (struct span){row, column, bits};
}

bool make_soup(struct world *world, const struct recipe *recipe, uint64_t seed, struct error *error)
{
	const struct size size = recipe->size;
	int64_t population = 0;

	snprintf(world->name, sizeof world->name, "soup-%" PRIu64, seed);
	if (!world_reset(world, recipe->edge, size.rows, size.columns, error))
		return false;
	for (int64_t row = 0; row < size.rows; row++) {
		for (int64_t column = 0; column < size.columns; column += 64) {
			const struct span span = random_span(recipe, seed, row, column);

			population += count_bits(span.bits);
			if (world->edge == EDGE_NONE && !check_population(population, 0, error))
				return false;
			if (!world_add(world, span, error))
				return false;
		}
	}
	return true;
}
