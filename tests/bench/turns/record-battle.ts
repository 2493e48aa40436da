import { findCaller } from '../../../api/features/accounts/logins.ts';
import { playBattle } from '../../../api/features/battle/play-battle.ts';
import { startBattle } from '../../../api/features/battle/start-battle.ts';
import { REQUESTS } from '../../../api/platform/database/grouped.ts';
import { systemClock, systemEntropy } from '../../../api/platform/services.ts';
import { Pupil } from '../load/pupil.ts';

/** Plays a whole battle through the product's use cases, and gives its first rows and each turn's statements. */
export async function recordBattle(db, account, key) {
  const services = { db, clock: systemClock, entropy: systemEntropy };
  const pupil = new Pupil(account, key, async (_query, variables) => ({
    playBattle: await playBattle(services, await findCaller(services, account.token), variables),
  }));
  pupil.battle = await startBattle(services, account, { locale: 'EN', clientId: 'tab' });
  const [opening] = await db.query(
    'SELECT to_json(battles) AS battle, to_json(player_monsters) AS monster FROM battles, player_monsters',
  );
  const turns = [];
  while (pupil.isPlaying) {
    // What each of the floor's players has their own of.
    const own = { battleId: pupil.battle.id, playerId: account.id };
    const marked = (value) => {
      const name = ['battleId', 'playerId'].find((each) => own[each] === value);
      return name ? { own: name } : value;
    };
    const statements = [];
    db.logger.logQuery = (text, values) =>
      statements.push({
        text,
        ...(text.includes(REQUESTS) ? { item: JSON.parse(values[0])[0] } : { values: values.map(marked) }),
      });
    await pupil.play();
    delete db.logger.logQuery;
    turns.push(statements);
  }
  return { opening, turns };
}
