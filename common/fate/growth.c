#include "run.h"

#include "step/step.h"

/* How far to look ahead for a small pattern, whatever the caller asks for. */
#define LEAST_AHEAD (INT64_C(1) << 20)
#define MOST_AHEAD  (INT64_C(1) << 40)

/* A wide one needs longer: until a ship of speed 1/32 has crossed it, and another has come back. */
enum { GENERATIONS_PER_CELL = 64 };

/*
 * The last step may double that time, and by then no cell may have passed the limit of the plane.
 */
#define WIDEST (MAX_COORDINATE / 4 / GENERATIONS_PER_CELL)

/* The history has a sample for each generation. The result is modulo 2^64, as it may overflow. */
static uint64_t predicted_population(const struct history *history, int64_t period, int64_t age)
{
	const int32_t *const first = history->samples + age % period;

	return (uint64_t)first[0] + (uint64_t)(age / period) * (uint64_t)(first[period] - first[0]);
}

/* Compares the population with the prediction each time that the age has doubled. */
static struct growth look_ahead(const struct world *world, const struct history *history,
                                int64_t period, int64_t horizon, struct error *error)
{
	struct engine *const engine =
		engine_new((struct engine_options){.method = METHOD_HASHLIFE}, error);
	bool steady = engine && engine_load(engine, world, error);
	int64_t age = 0;

	while (steady && age < horizon) {
		const int64_t next = greater(2 * age, 1);
		struct measure measure;

		steady = engine_advance(engine, next - age, error) &&
		         engine_measure(engine, &measure, error) &&
		         measure.population.low == predicted_population(history, period, next);
		age = steady ? next : age;
	}
	engine_free(engine);
	return (struct growth){steady ? period : 0, age};
}

struct growth find_growth(struct sandbox *sandbox, const struct cells *cells, int64_t window,
                          int64_t ahead)
{
	const struct box box = cells_box(cells);
	const int64_t side = greater(box.rows, box.columns);
	struct world world = {.rule = sandbox->rule, .edge = EDGE_NONE};
	struct history history = {0};
	struct growth growth = {0};

	if (side > WIDEST)
		return growth;
	const int64_t horizon =
		greater(greater(LEAST_AHEAD, lesser(ahead, MOST_AHEAD)), GENERATIONS_PER_CELL * side);

	sandbox_load(sandbox, cells);
	do
		history_add(&history, tiles_population(&sandbox->tiles), sandbox->error);
	while (sandbox->age < window && sandbox_step(sandbox, NO_CEILING));

	const struct trend trend = history_trend(&history, (size_t)window);

	/* At 0,0 the pattern has room to grow, wherever it really lies. */
	if (trend.gain > 0 && cells_to_origin(cells, &world.cells, sandbox->error))
		growth = look_ahead(&world, &history, trend.period, horizon, sandbox->error);
	history_free(&history);
	world_free(&world);
	return growth;
}
