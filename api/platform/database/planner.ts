/**
 * Costs for a database that fits in memory. With Postgres's own, a table that was analysed in its first minutes is
 * read whole by every prepared statement until it is analysed again, however it has grown.
 */
export const PLANNER_COSTS = 'SET random_page_cost = 1; SET cpu_tuple_cost = 0.03';
