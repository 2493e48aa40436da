export { currentRoom } from './hall.ts';
export { raidChoice } from './raid/deck.ts';
export { hostRaid } from './raid/host-raid.ts';
