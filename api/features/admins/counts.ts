import { PhraseRow } from '../../entities/phrase.ts';
import { PlayerRow } from '../../entities/player.ts';
import { QuestionRow } from '../../entities/question.ts';
import { ScoreRow } from '../../entities/score.ts';
import { SubjectRow } from '../../entities/subject.ts';
import { MonsterRow } from '../../entities/world.ts';
import type { AdminCounts } from '../../generated/schema.ts';
import { countInRanges } from '../../platform/database/ranges.ts';
import type { Services } from '../../platform/services.ts';
import { readWhole, shownRows } from '../content/index.ts';

export const readCounts = ({ db }: Services): Promise<AdminCounts> =>
  readWhole(db, async (manager) => ({
    questions: await countInRanges(shownRows(manager, QuestionRow), 'sequence'),
    subjects: await countInRanges(shownRows(manager, SubjectRow), 'sequence'),
    phrases: await countInRanges(shownRows(manager, PhraseRow), 'sequence'),
    monsters: await manager.count(MonsterRow),
    players: await manager.count(PlayerRow),
    scores: await countInRanges(manager.createQueryBuilder(ScoreRow, 'score'), 'id'),
  }));
