/** Each kind of action, as the database holds it. Columns are in the order that bots write them down. */
const STORED = {
  accounts: `SELECT id, name FROM players WHERE role = 'PLAYER'`,
  battles: 'SELECT id, player_id, turn, outcome, score, health, mana FROM battles',
  answers: 'SELECT source_id, number, verdict, points, given FROM answers',
  boardStarts: 'SELECT id, player_id FROM mastermind_games',
  guesses: `SELECT id, (place - 1)::int AS row, guess
            FROM mastermind_games, jsonb_array_elements(guesses) WITH ORDINALITY AS rows (guess, place)`,
  typingStarts: 'SELECT id, player_id FROM typing_runs',
  typingRuns: `SELECT id, jsonb_path_query_array(keystrokes, '$[*].character') AS typed, score
               FROM typing_runs WHERE finished_at IS NOT NULL`,
  scores: 'SELECT game, play_id, player_id, points FROM scores',
};

/** What is left of `rows` once each of `others` has cancelled one copy. */
function without(rows, others) {
  const spare = new Map();
  for (const row of others) spare.set(row, (spare.get(row) ?? 0) + 1);
  return rows.filter((row) => spare.set(row, (spare.get(row) ?? 0) - 1).get(row) < 0);
}

/** What the server has acknowledged, written down by the bots with no sight of the database. */
export class Ledger {
  turns = 0;
  #rows;

  constructor(stored = STORED) {
    this.stored = stored;
    this.#rows = Object.fromEntries(Object.keys(stored).map((kind) => [kind, []]));
  }

  /** Returns the row, which its bot may go on updating. */
  write(kind, ...row) {
    this.#rows[kind].push(row);
    return row;
  }

  rowsOf(kind) {
    return this.#rows[kind];
  }

  get hasEveryKind() {
    return Object.values(this.#rows).every((rows) => rows.length > 0);
  }

  get totals() {
    const counts = Object.entries(this.#rows).map(([kind, rows]) => [kind, rows.length]);
    return { turns: this.turns, ...Object.fromEntries(counts) };
  }

  /** A line for each row that only one side has. */
  async differencesFrom(db) {
    const differences = [];
    for (const [kind, sql] of Object.entries(this.stored)) {
      const written = this.#rows[kind].map((row) => JSON.stringify(row));
      const stored = (await db.query(sql)).map((row) => JSON.stringify(Object.values(row)));
      differences.push(
        ...without(written, stored).map((row) => `lost from ${kind}: ${row}`),
        ...without(stored, written).map((row) => `extra in ${kind}: ${row}`),
      );
    }
    return differences;
  }
}
