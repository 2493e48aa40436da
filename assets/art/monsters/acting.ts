import type { Acting, MonsterPose, Pose } from '../../../game/stage/baked-format.ts';
import type { MonsterStance } from './features.ts';

type Species = Pick<Acting<MonsterPose, MonsterStance>, 'poses' | 'sway' | 'stride' | 'focus' | 'range'>;
type Turns = Record<string, number>;

const poses = (
  windup: Turns,
  strike: Turns,
  hurt: Turns,
  strikeShift: Pose['shift'] = {},
): Species['poses'] => ({
  idle: { stance: 'idle', turn: {} },
  windup: { stance: 'windup', turn: windup },
  strike: { stance: 'strike', turn: strike, shift: strikeShift },
  hurt: { stance: 'hurt', turn: hurt },
});

export const BOOK_ACTING: Species = {
  poses: poses(
    { figure: -3, lid: -18, spine: -6, tongue: -12, 'leg-1': -44, 'leg-3': -24 },
    { figure: 5, lid: 20, spine: 16, tongue: 12, 'leg-1': -30, 'leg-3': -40, 'leg-4': 14 },
    { figure: -6, lid: 17, spine: 16, tongue: 14, 'leg-1': -16, 'leg-4': 16, 'leg-2': 30 },
  ),
  sway: {
    lid: { degrees: 2.2 },
    spine: { degrees: 1.5 },
    tongue: { degrees: 3.5, lagMs: 250 },
    'page-1': { degrees: 9, rise: 7, lagMs: 300 },
    'page-2': { degrees: -9, rise: 7, lagMs: 800 },
  },
  stride: {
    'leg-1': { degrees: -12, lift: 12 },
    'leg-2': { degrees: 16, lift: -12 },
    'leg-3': { degrees: 16, lift: -12 },
    'leg-4': { degrees: -12, lift: 12 },
  },
  focus: [40, -100],
};

export const WRAITH_ACTING: Species = {
  poses: poses(
    { figure: -4, head: -4, 'arm-far': -44, lantern: 48, 'arm-near': 56, tail: -6 },
    { figure: 14, head: -10, 'arm-far': -14, lantern: -70, 'arm-near': 30, tail: 18 },
    { figure: -13, head: -10, 'arm-far': 20, lantern: -34, 'arm-near': 30, tail: 6 },
  ),
  sway: {
    figure: { rise: 7 },
    head: { degrees: 2, lagMs: 150 },
    tail: { degrees: 6, lagMs: 350 },
    'arm-far': { degrees: 3, lagMs: 150 },
    lantern: { degrees: 9, lagMs: 450 },
    'arm-near': { degrees: -6, lagMs: 250 },
  },
  stride: { tail: { degrees: 9 }, lantern: { degrees: -14 }, 'arm-near': { degrees: 10 } },
  focus: [14, -150],
  range: 210,
};

export const TROLL_ACTING: Species = {
  poses: poses(
    { head: -5, jaw: 19, 'arm-far': -18, 'arm-near': 80, 'forearm-near': 84, 'leg-far': -12 },
    {
      figure: 7,
      head: -14,
      jaw: 19,
      'arm-far': -22,
      'arm-near': 296,
      'forearm-near': -48,
      'leg-far': -22,
      'leg-near': 10,
    },
    { figure: -3, 'arm-far': 26, 'forearm-far': -4, head: -13, jaw: 9 },
    { 'arm-near': [26, 24], head: [6, -12] },
  ),
  sway: {
    torso: { rise: 2 },
    head: { degrees: 1.5, rise: 3, lagMs: 120 },
    jaw: { degrees: 2, lagMs: 250 },
    'arm-far': { degrees: 2.5, rise: 2, lagMs: 150 },
    'forearm-far': { degrees: 4, lagMs: 300 },
    'arm-near': { degrees: 1, rise: 2.5, lagMs: 150 },
  },
  stride: {
    'leg-far': { degrees: -12, lift: 15 },
    'leg-near': { degrees: 12, lift: -15 },
    'arm-far': { degrees: 7 },
    'arm-near': { degrees: -3 },
    head: { degrees: 2 },
  },
  focus: [50, -124],
};

export const DRAGON_ACTING: Species = {
  poses: poses(
    { figure: -4, head: -16, jaw: 22, wing: 14, tail: 10, 'arm-near': -30 },
    { figure: 6, head: -2, jaw: 24, wing: -12, tail: 14, 'arm-near': -44 },
    { figure: -8, head: -24, jaw: 6, wing: -24, tail: 4, 'arm-near': -50 },
  ),
  sway: {
    torso: { rise: 2 },
    head: { degrees: 2, rise: 3, lagMs: 150 },
    jaw: { degrees: 2, lagMs: 300 },
    wing: { degrees: 6, rise: 2, lagMs: 200 },
    tail: { degrees: 4, lagMs: 400 },
    'arm-near': { degrees: 4, rise: 2, lagMs: 150 },
  },
  stride: {
    'leg-far': { degrees: -14, lift: 14 },
    'leg-near': { degrees: 14, lift: -14 },
    tail: { degrees: 5 },
    head: { degrees: -2 },
  },
  focus: [44, -120],
  range: 290,
};
