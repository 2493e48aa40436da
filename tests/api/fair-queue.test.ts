import { expect, test } from '@jest/globals';
import { CREDIT_MS, FairQueue, PLACES_EACH, WAITING_EACH } from '../../api/platform/limits/fair-queue.ts';

const settled = () => new Promise(setImmediate);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A queue on a clock of its own, where work ends only when the test says. */
function queueOf(shape) {
  const world = { now: 1, running: [], served: [], refused: [] };
  const queue = new FairQueue(
    { places: 1, mostWaiting: 1_000, slowsDebtors: false, ...shape },
    () => world.now,
  );
  world.ask = (label, asker) =>
    void queue
      .enter({
        address: 'school',
        task: 'task',
        caller: null,
        isStaff: false,
        hasLeft: () => false,
        ...asker,
      })
      .then(
        (leave) => (world.served.push(label), world.running.push(leave)),
        ({ extensions }) => world.refused.push([label, extensions.limit]),
      );
  world.finish = async (count, eachMs = 10) => {
    for (let done = 0; done < count; done++) {
      await settled();
      world.now += eachMs;
      world.running.shift()();
    }
    await settled();
  };
  return world;
}

test.each([
  ['another address', (n) => ({ caller: `name ${n}` }), { address: 'home' }],
  ['another task at that address', (n) => ({ caller: `name ${n}` }), { task: 'other' }],
  ['a device, when the flood has none', () => ({}), { caller: 'laptop' }],
])('a flood of 600 is passed by %s', async (_who, flooder, bystander) => {
  const world = queueOf();
  times(600, (n) => world.ask('flood', flooder(n)));
  await world.finish(5);
  world.ask('bystander', bystander);
  await world.finish(1);
  expect(world.served.at(-1)).toBe('bystander');
});

test('callers are served by what their work costs, not by how often they ask', async () => {
  const world = queueOf();
  times(40, () => ['costly', 'cheap'].forEach((caller) => world.ask(caller, { caller })));
  await settled();
  for (let done = 0; done < 33; done++) await world.finish(1, world.served.at(-1) === 'costly' ? 100 : 10);
  expect(world.served.slice(0, 33).filter((label) => label === 'costly')).toHaveLength(3);
});

test('a new name for every request does not starve one who has asked before', async () => {
  const world = queueOf();
  world.ask('first', { caller: 'pupil' });
  await world.finish(1);
  world.ask('flood', { caller: 'name' });
  world.ask('again', { caller: 'pupil' });
  for (let n = 0; n < 8; n++) {
    world.ask('flood', { caller: `name ${n}` });
    await world.finish(1);
  }
  expect(world.served).toContain('again');
});

test('a caller has few places and a short line of their own, and staff more places', async () => {
  const world = queueOf({ places: 100 });
  times(PLACES_EACH.player + WAITING_EACH + 1, (n) => world.ask(`pupil ${n}`, { caller: 'pupil' }));
  times(10, () => world.ask('teacher', { caller: 'teacher', isStaff: true }));
  await settled();
  expect(world.served).toEqual(['pupil 0', 'pupil 1', ...Array(PLACES_EACH.staff).fill('teacher')]);
  expect(world.refused).toEqual([['pupil 42', 'inFlight']]);
  await world.finish(52);
});

test('a full queue turns away whoever fills it, and not a newcomer', async () => {
  const world = queueOf({ mostWaiting: 10 });
  times(11, (n) => world.ask(`flood ${n}`));
  world.ask('pupil', { caller: 'laptop' });
  world.ask('flood 11');
  await settled();
  expect(world.refused).toEqual([
    ['flood 10', 'queue'],
    ['flood 11', 'queue'],
  ]);
});

test('those who have hung up are never served', async () => {
  const world = queueOf();
  let isGone = false;
  world.ask('first');
  times(50, () => world.ask('gone', { hasLeft: () => isGone }));
  world.ask('last');
  isGone = true;
  await world.finish(1);
  expect([world.served, world.refused.length]).toEqual([['first', 'last'], 50]);
});

test('a caller who has used up their credit waits even for a free place, until time pays it off', async () => {
  const world = queueOf({ slowsDebtors: true });
  // Each runs up 500 ms of debt, and its own 100 ms pay some off.
  const jobs = CREDIT_MS / 400;
  for (let job = 0; job < jobs; job++) {
    world.ask('eager', { caller: 'eager' });
    await world.finish(1, 100);
  }
  world.ask('slowed', { caller: 'eager' });
  world.ask('other', { caller: 'other' });
  await world.finish(1);
  expect(world.served.slice(jobs)).toEqual(['other']);
  world.now += 500;
  while (world.served.length === jobs + 1) await new Promise((wake) => setTimeout(wake, 20));
  expect(world.served.at(-1)).toBe('slowed');
});

test.each([
  ['a flood', 10, 0],
  ['a script that waits for each reply', 1, 1],
])(
  'a queue that rests leaves a gap after costly work only when more is waiting: %s',
  async (_who, asked, started) => {
    const world = queueOf({ rests: true });
    times(asked, () => world.ask('first'));
    await world.finish(1, 250);
    world.ask('next');
    await settled();
    expect(world.running).toHaveLength(started);
    while (world.running.length === 0) await new Promise((wake) => setTimeout(wake, 20));
  },
);
