import { TestPlayer } from './player.ts';

/** A new account with the admin role, signed in. */
export async function adminOf(server, name) {
  const admin = new TestPlayer(server);
  const { id } = await admin.register(name);
  await server.db.query(`UPDATE players SET role = 'ADMIN' WHERE id = $1`, [id]);
  return admin;
}
