const COLORS = ['RED', 'BLUE', 'PURPLE', 'WHITE'];

/** Types a phrase at an uneven pace, its first letters wrong if it `slips`, and gives the result. */
export async function typeRun(player, { msPerKey = 250, level = 'EASY', slips = 0 } = {}) {
  const run = await player.send('startTyping', { level, locale: 'EN' });
  const keystrokes = [...run.phrase.text].map((character, index) => ({
    character: index < slips ? '#' : character,
    atMs: Math.round((index + 1) * msPerKey + 60 * Math.sin(index)),
  }));
  player.server.clock.advance(run.startsInMs + keystrokes.at(-1).atMs);
  return player.send('finishTyping', { runId: run.id, keystrokes });
}

export const startBoard = (player) => player.send('startMastermind', { colors: COLORS });

/** No secret is four of a kind. */
export const missRow = (player, { id, rows, colors }) =>
  player.send('guessMastermind', { gameId: id, row: rows.length, guess: Array(4).fill(colors[0]) });

export async function winBoard(player) {
  const { id } = await startBoard(player);
  const [{ secret }] = await player.server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [
    id,
  ]);
  return player.send('guessMastermind', { gameId: id, row: 0, guess: secret });
}
