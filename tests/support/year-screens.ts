import { nameKey } from '../../rules/accounts/name.ts';
import { classOf } from './classroom.ts';
import { PASSWORD } from './player.ts';

async function archived(tour) {
  const { id } = await classOf(tour.server, { teacher: tour.player, pupils: 2 });
  await tour.player.graphql(`mutation { archiveClass(id: "${id}") { id } }`);
  await tour.visit(`/admin/classes/${id}/pupils`, '.year-notice');
}

async function merging(tour) {
  const { pupils } = await classOf(tour.server, { teacher: tour.player, pupils: 2 });
  // The sweep puts markup before every name, and the password is checked by name.
  const { id, name } = await pupils[0].send('me');
  await tour.server.db.query('UPDATE players SET name_key = $2 WHERE id = $1', [id, nameKey(name)]);
  await pupils[0].graphql(`mutation { requestDeletion(password: "${PASSWORD}") { askedAt } }`);
  await tour.visit('/admin/players', '.deletion-requests');
  await tour.press('.merge-accounts-button', 'dialog input');
  await tour.page.locator('dialog input').fill('');
  await tour.press('.merge-choices button', '.merge-accounts');
}

export const YEAR_SCREENS = [
  { name: 'class-archived', open: archived },
  { name: 'admin-players-merge', open: merging },
];
