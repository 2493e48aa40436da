import type { VNode } from 'preact';
import { AdminCountsDocument, TeacherCountsDocument } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Link } from '../kit/link.tsx';
import { useQuery } from '../kit/use-query.ts';

const ICONS = {
  classes: 'person',
  questions: 'lightning',
  subjects: 'star',
  phrases: 'whirlwind',
  monsters: 'fireball',
  players: 'person',
  scores: 'trophy',
} as const;

const ADMIN_COUNTS = ['questions', 'subjects', 'phrases', 'monsters', 'players', 'scores'] as const;

function Count({ name, value }: { name: keyof typeof ICONS; value: number | undefined }): VNode {
  const { number } = useNotation();
  const { pages } = useText(FRAME_TEXT);
  return (
    <Link class="stat plaque" href={`/admin/${name}`}>
      <Icon name={ICONS[name]} />
      <span>
        <small>{pages[name]}</small> <b>{value === undefined ? '…' : number(value)}</b>
      </span>
    </Link>
  );
}

export function AdminCounts(): VNode {
  const counts = useQuery(AdminCountsDocument, {}).data?.adminCounts;
  return (
    <div class="dashboard-counts">
      {ADMIN_COUNTS.map((name) => (
        <Count key={name} name={name} value={counts?.[name]} />
      ))}
    </div>
  );
}

export function TeacherCounts(): VNode {
  const { data } = useQuery(TeacherCountsDocument, {});
  return (
    <div class="dashboard-counts">
      <Count name="classes" value={data?.classes.length} />
      <Count name="questions" value={data?.questions.total} />
      <Count name="phrases" value={data?.phrases.total} />
    </div>
  );
}
