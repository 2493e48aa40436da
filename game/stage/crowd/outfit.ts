import { MAGE_IDS, type MageId } from '../cast.ts';
import type { Colors } from './layers.ts';

/** All that decides how a mage looks. */
export interface Outfit extends Colors {
  mage: MageId;
}

/** A player of a room. */
export interface RoomMage {
  number: number;
  /** As the API spells it. */
  avatar: string;
  /** From 1. */
  team?: number | null;
}

/** They differ in lightness too, for those who cannot tell red from green. */
export const TEAM_COLORS = ['#dc3d4b', '#3584ec', '#2fb47c', '#f4bc34'] as const;

// The lists' lengths share no factor with each other or with the six mages, so no two players of a room look alike.
export const ROBES = [
  '#2f7fe0',
  '#dc3d4b',
  '#1fa8a0',
  '#ee8a2a',
  '#eceaf8',
  '#4caa48',
  '#e0388c',
  '#8a52e0',
  '#f0b830',
  '#f09ac4',
  '#58c0f0',
];
const SKINS = ['#f6cdb0', '#8a5638', '#e2a87e', '#6c422c', '#fadcc6', '#c48558', '#a86c44'];
const HAIRS = ['#2c2238', '#6c3e26', '#e4dfee', '#c8582a', '#e8bc5c'];

const nth = (colors: readonly string[], index: number) => colors[index % colors.length] as string;

export const teamColor = (team: number): string => nth(TEAM_COLORS, team - 1);

export const outfitOf = ({ number, avatar, team }: RoomMage): Outfit => ({
  mage: MAGE_IDS.find((id) => id === avatar.toLowerCase().replace('_', '-')) ?? MAGE_IDS[0],
  robe: team ? teamColor(team) : nth(ROBES, number),
  skin: nth(SKINS, number),
  hair: nth(HAIRS, number),
});
