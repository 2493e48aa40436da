export { currentRoom } from './hall.ts';
export { raidChoice } from './raid/deck.ts';
