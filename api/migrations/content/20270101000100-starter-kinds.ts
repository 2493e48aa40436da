import type { Content } from '../../features/content-migrations/index.ts';

export async function up(content: Content): Promise<void> {
  for (const language of ['ca', 'es', 'en'])
    await content.topUp(`../../../assets/starter/more-kinds/${language}.json`);
}
