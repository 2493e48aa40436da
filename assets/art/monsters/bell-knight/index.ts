import {
  DETAIL,
  GOLD,
  INK,
  SLATE,
  SMALL,
  STEEL,
  brush,
  joint,
  part,
  place,
  repeat,
  shape,
  stack,
  star,
  stroke,
  taper,
} from '../../kit/index.ts';
import { type MonsterStance, creases } from '../features.ts';
import { monster } from '../monster.ts';
import { shieldArm, swordArm } from './arms.ts';
import { bell } from './bell.ts';
import { FAR_STEEL, LIVERY, plate, rivet } from './steel.ts';

function leg(name: string, x: number, color: string) {
  return part(
    name,
    x,
    -100,
    place(
      x,
      0,
      stack(
        shape(taper('0,-104,34 8,-64,26'), SLATE, DETAIL),
        plate(
          'M-12,-60L24,-60Q24,-40 18,-20H-16Q-22,-42 -12,-60Z',
          color,
          brush('13,-52,0 12,-38,4 9,-24,0', '#ffffff', 0.8),
        ),
        shape(star(-29, -14, 10, 6), GOLD, SMALL),
        plate(
          'M-18,-26Q2,-32 20,-26Q38,-20 62,-1H-22Q-25,-14 -18,-26Z',
          color,
          stroke('M14,-28Q4,-16 8,0M28,-22Q19,-12 23,0M41,-15Q35,-8 38,0', INK, 1.6),
        ),
        plate('M-12,-66Q-4,-84 16,-80L36,-68L20,-52Q-2,-48 -12,-66Z', color),
        rivet(4, -66, 4),
      ),
    ),
  );
}

function skirt() {
  return part(
    'skirt',
    0,
    -110,
    shape('M-62,-116L-66,-86Q0,-72 64,-86L60,-116Z', SLATE, {
      ...DETAIL,
      inside: repeat(3, (row) =>
        stroke(`M${-72 + (row % 2) * 5},${-98 + row * 7}${'q5,8 10,0'.repeat(14)}`, STEEL, 1.3, 0.6),
      ),
    }),
  );
}

const cape = () =>
  part(
    'cape',
    -40,
    -210,
    shape(
      'M-40,-222C-100,-214 -128,-150 -166,-66L-140,-74L-132,-44L-110,-62L-92,-36L-76,-58L-52,-44L-20,-110Z',
      LIVERY,
      {
        shade: 12,
        inside: creases(
          LIVERY,
          '-96,-160,0 -120,-110,6 -138,-72,0',
          '-84,-130,0 -98,-94,6 -108,-62,0',
          '-66,-110,0 -72,-84,5 -76,-58,0',
        ),
      },
    ),
  );

/** An empty suit of armour with a school bell for a body, a ruler for a sword and a protractor for a shield. */
const bellKnight = (stance: MonsterStance): string =>
  stack(
    cape(),
    leg('leg-far', 42, FAR_STEEL),
    leg('leg-near', -46, STEEL),
    skirt(),
    joint('torso', 0, -110, swordArm(), bell(stance), shieldArm()),
  );

export const BELL_KNIGHT = monster({
  draw: bellKnight,
  size: 0.8,
  portrait: { x: 10, y: -222, side: 184, color: '#1c5a70' },
  poses: {
    windup: {
      turn: {
        torso: -9,
        'arm-far': -72,
        'forearm-far': -6,
        sword: 14,
        'arm-near': -14,
        plume: 8,
        'leg-far': -14,
      },
      shift: { 'arm-far': [6, -18] },
    },
    strike: {
      turn: {
        torso: 12,
        'arm-far': -16,
        'forearm-far': 34,
        sword: 30,
        'arm-near': 24,
        plume: 12,
        cape: 18,
        'leg-far': -22,
        'leg-near': 16,
      },
      shift: { 'leg-far': [10, 2], 'leg-near': [0, -12] },
    },
    hurt: {
      turn: {
        torso: -10,
        bell: -6,
        visor: -20,
        plume: 16,
        'arm-far': -10,
        sword: 34,
        'arm-near': 22,
        'leg-far': -20,
      },
      shift: { bell: [0, -14] },
    },
    death: {
      turn: {
        bell: 9,
        visor: -14,
        plume: -34,
        cape: 40,
        'arm-far': -10,
        'forearm-far': 20,
        sword: 72,
        'arm-near': 14,
        shield: -64,
        'leg-far': -90,
        'leg-near': -80,
      },
      shift: {
        torso: [0, 80],
        skirt: [0, 66],
        cape: [30, 104],
        'arm-far': [-44, 48],
        'arm-near': [-34, 4],
        'leg-far': [70, 64],
        'leg-near': [96, 58],
      },
    },
  },
  sway: {
    torso: { rise: 2.5 },
    bell: { degrees: 1.8, lagMs: 100 },
    visor: { degrees: 1.5, lagMs: 300 },
    plume: { degrees: 5, lagMs: 350 },
    cape: { degrees: 3, lagMs: 400 },
    'arm-far': { degrees: 2.5, lagMs: 150 },
    sword: { degrees: 3, lagMs: 300 },
    'arm-near': { degrees: -2.5, lagMs: 200 },
  },
  stride: {
    'leg-far': { degrees: -18, lift: 14 },
    'leg-near': { degrees: 18, lift: -14 },
    torso: { degrees: 3.5 },
    plume: { degrees: -7 },
    cape: { degrees: 5 },
    'arm-far': { degrees: 6 },
    'arm-near': { degrees: -8 },
  },
  focus: [30, -130],
  range: 320,
});
