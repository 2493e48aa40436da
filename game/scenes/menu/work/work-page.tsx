import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { reasonOf } from '../../../net/client.ts';
import type { TaskFragment } from '../../../net/generated/operations.ts';
import { workInPath } from '../../../shell/addresses.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { LESSON_TEXT } from '../../../text/lessons.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { WORK_TEXT } from '../../../text/work.ts';
import { Button } from '../../../ui/button.tsx';
import { useErrorText } from '../../../ui/field.tsx';
import type { Scenery } from '../../../ui/ground.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import { startTask, useTaskWords } from '../../../ui/lessons/task.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Page } from '../../../ui/page.tsx';
import { OwnMark } from './own-mark.tsx';
import { useWork } from './use-work.ts';
import './work.css';

interface WorkPageProps {
  assignmentId: string;
  scenery: Scenery;
}

/** Read before any clock starts. */
function Rules({ task }: { task: TaskFragment }): VNode {
  const text = useText(WORK_TEXT);
  const { waiting } = useText(LESSON_TEXT);
  const { state, progress, time } = useTaskWords(task);
  const { mode, done, goal, questionSeconds, holdsKeys, awaitsAdmission } = task;
  const isMarked = mode !== 'COUNT';
  return (
    <>
      <p class="gist">{text.rules[mode]}</p>
      <ul class="rules">
        {isMarked && (
          <li>
            <Icon name="target" /> {text.firstTries}
          </li>
        )}
        {time && (
          <li>
            <Icon name="hourglass" /> {time}. {isMarked && questionSeconds !== null && text.timeOut}
          </li>
        )}
        {holdsKeys && (
          <li>
            <Icon name="key" /> {text.keysLater}
          </li>
        )}
        <li>
          <Icon name="calendar" /> {state}
        </li>
      </ul>
      <p class="how-far">
        <GoalBar done={done} goal={goal} /> {progress}
      </p>
      <p class="gist" role="status">
        {awaitsAdmission && (
          <>
            <Icon name="padlock" /> {waiting}
          </>
        )}
      </p>
    </>
  );
}

function WhyNot({ error }: { error: unknown }): VNode {
  const { player, router, seat, problem } = useShell();
  const text = useText(WORK_TEXT);
  const { joinClass } = useText(MENU_TEXT);
  const { signOut } = useText(ACCOUNT_TEXT);
  const describe = useErrorText();
  const reason = reasonOf(error);
  if (reason !== 'NOT_FOUND')
    return (
      <p class="gist" role="status">
        {describe(error)} {reason === 'WORK_NOT_OPEN' && text.appears}
      </p>
    );
  return (
    <>
      <p class="gist" role="status">
        {text.notYours(player.value?.name ?? '')}
      </p>
      <div class="button-row">
        <Button icon="flag" onClick={() => router.go('/join')}>
          {joinClass}
        </Button>
        <Button
          icon="sign-out"
          onClick={() => void seat.signOut().catch((fault: unknown) => (problem.value = fault))}
        >
          {signOut}
        </Button>
      </div>
    </>
  );
}

function OwnWork({ assignmentId, scenery }: WorkPageProps): VNode {
  const shell = useShell();
  const text = useText(WORK_TEXT);
  const { modes } = useText(LESSON_TEXT);
  const work = useWork(assignmentId);
  const { task, result, error } = work ?? {};
  const named = task ?? result;
  const toDo = task && (task.mode === 'COUNT' || task.done < task.goal) ? task : null;
  return (
    <Page title={named ? modes[named.mode] : text.assignment} class="work" scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet" role="group" aria-label={named?.title ?? text.assignment} tabIndex={0}>
          {!work && <Loading />}
          {named && (
            <h2>
              <bdi>{named.title}</bdi>
            </h2>
          )}
          {toDo && <Rules task={toDo} />}
          {result ? <OwnMark own={result} /> : error !== undefined && <WhyNot error={error} />}
        </div>
      </div>
      {toDo && !toDo.awaitsAdmission && (
        <Button primary icon="play" onClick={() => startTask(shell, toDo)}>
          {result || toDo.done > 0 ? text.resume : text.start}
        </Button>
      )}
    </Page>
  );
}

/** An assignment's rules before it is played, and its mark afterwards. A visitor signs in first, and comes back. */
export function WorkPage(props: WorkPageProps): VNode | null {
  const { player, router } = useShell();
  const accountId = player.value?.isGuest === false ? player.value.id : null;
  useEffect(() => {
    if (!accountId && workInPath(router.path.peek()))
      router.replace('/sign-in', { work: props.assignmentId });
  }, [accountId]);
  return accountId ? <OwnWork key={accountId} {...props} /> : null;
}
