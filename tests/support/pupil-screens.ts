import { numbered } from './marked-work.ts';
import { guestOf } from './player.ts';
import { advance, live, playRound, raidOf } from './rooms.ts';
import { FROG } from './sample-questions.ts';

const QUESTIONS = [...numbered(3), FROG];

async function door(tour) {
  const { code } = await raidOf(tour.server, { players: 0 });
  await tour.visit(`/join/${code}`, '.join-form .mage-picker');
}

/** The tour's player and a guest, in two teams, after `play` has brought the raid to the step to show. */
const inRaid = (selector, play) => async (tour) => {
  const players = [tour.player, await guestOf(tour.server, 'Hugo')];
  const raid = await raidOf(tour.server, { players, questions: QUESTIONS, teamCount: 2 });
  await play?.(raid);
  await tour.visit(`/raid/${raid.id}`, selector);
};

async function charge(raid) {
  for (let round = 0; round < 3; round++) await playRound(raid, [true, true]);
}
const miss = (raid) => charge(raid).then(() => playRound(raid, [false, false]));

export const PUPIL_SCREENS = [
  { name: 'pupil-door', asVisitor: true, open: door },
  { name: 'pupil-lobby', open: inRaid('.pupil-lobby') },
  { name: 'pupil-power', open: inRaid('.power-choice', (raid) => charge(raid).then(() => advance(raid))) },
  { name: 'pupil-reveal', open: inRaid('.pupil-reveal', miss) },
  {
    name: 'pupil-ending',
    open: inRaid('.another-look', (raid) =>
      miss(raid).then(() => live(raid.host, 'EndRoom', { roomId: raid.id })),
    ),
  },
];
