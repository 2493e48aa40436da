import type { Content } from '../../features/content-migrations/index.ts';

export async function up(content: Content): Promise<void> {
  for (const language of ['ca', 'es', 'en'])
    for (const subject of ['maths', 'science', 'language', 'history', 'geography', 'technology'])
      await content.seed(`../../../assets/starter/questions/${language}-${subject}.json`);
}
