import type { Content } from '../../features/content-migrations/index.ts';

export async function up(content: Content): Promise<void> {
  await content.seed('../../../assets/starter/monsters.json');
}
