import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { RESUME_DELAY_MS } from '../../../../rules/lessons/pauses.ts';
import {
  type LiveLessonFragment as Live,
  PauseClassDocument,
  ResumeClassDocument,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ASSIGNMENTS_TEXT, LIVE_TEXT } from '../../../text/admin/lessons.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { mageOf } from '../../../ui/art.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { ErrorLine, useErrorText } from '../../../ui/field.tsx';
import { Icon, Portrait } from '../../../ui/icon.tsx';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { FullScreenButton } from '../../../ui/window-controls.tsx';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { Projection } from '../kit/projection.tsx';
import { useAction } from '../kit/use-action.ts';
import { useLiveLesson } from './use-live-lesson.ts';
import { countedBy } from './wording.ts';
import './live.css';

const isMet = (done: number, goal: number): boolean => goal > 0 && done >= goal;

/** In order of name, so that nobody is last. */
function Pupils({ pupils, assignment }: Live): VNode {
  const text = useText(ASSIGNMENTS_TEXT);
  const { noPupils } = useText(LIVE_TEXT);
  if (pupils.length === 0) return <p class="live-empty">{noPupils}</p>;
  const columns = Math.min(6, Math.max(3, Math.ceil(pupils.length / 6)));
  return (
    <ul class="live-pupils" style={{ '--columns': columns }} tabIndex={0}>
      {pupils.map(({ id, name, avatar, done, goal }) => (
        <li key={id} class={isMet(done, goal) ? 'plaque met' : 'plaque'}>
          <Portrait of={mageOf(avatar)} />
          <bdi>{name}</bdi>
          {assignment && goal > 0 && (
            <p role="img" aria-label={`${countedBy(assignment, text)}: ${done}/${goal}`}>
              <GoalBar done={done} goal={goal} />
              {isMet(done, goal) ? <Icon name="star" /> : done > 0 && done}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

function Together({ pupils, assignment, pauseLeftMs }: Live): VNode {
  const text = useText(LIVE_TEXT);
  const work = useText(ASSIGNMENTS_TEXT);
  const done = pupils.reduce((sum, pupil) => sum + pupil.done, 0);
  const goal = pupils.reduce((sum, pupil) => sum + pupil.goal, 0);
  return (
    <div class="live-together">
      <p role="status" class="live-pause">
        {pauseLeftMs > 0 && (
          <>
            <Icon name="hourglass" />{' '}
            {pauseLeftMs > RESUME_DELAY_MS ? text.paused(Math.ceil(pauseLeftMs / 60_000)) : text.resuming}
          </>
        )}
      </p>
      {!assignment && <p>{work.none}</p>}
      {assignment && goal > 0 && (
        <>
          <p>{text.together}</p>
          <GoalBar done={done} goal={goal} />
          <p>
            {countedBy(assignment, work)}: {done}/{goal}
          </p>
        </>
      )}
    </div>
  );
}

export function LiveTab({ schoolClass: { id: classId, name } }: ClassTabProps): VNode {
  const { client, router, problem } = useShell();
  const text = useText(LIVE_TEXT);
  const common = useText(COMMON_TEXT);
  const describe = useErrorText();
  const titleId = useId();
  const action = useAction();
  const live = useLiveLesson(classId, router.param('assignment'));
  const isPaused = (live?.pauseLeftMs ?? 0) > RESUME_DELAY_MS;
  const leave = (): void => router.go(`/admin/classes/${classId}/assignments`);
  const togglePause = (): void =>
    action.run(() =>
      isPaused ? client.send(ResumeClassDocument, { classId }) : client.send(PauseClassDocument, { classId }),
    );
  const trouble = client.reconnecting.value
    ? common.reconnecting
    : problem.value
      ? describe(problem.value)
      : action.otherError();

  return (
    <Projection class="live" aria-labelledby={titleId} onCancel={leave}>
      <header>
        <IconButton icon="undo" label={common.close} onClick={leave} />
        <h2 id={titleId}>
          <bdi class="live-class">{name}</bdi> <bdi>{live?.assignment?.title}</bdi>
        </h2>
        <Button primary={isPaused} icon={isPaused ? 'play' : 'pause'} onClick={togglePause}>
          {isPaused ? text.resume : text.pause}
        </Button>
        <FullScreenButton />
      </header>
      {trouble && <ErrorLine>{trouble}</ErrorLine>}
      {live && <Together {...live} />}
      {live ? <Pupils {...live} /> : <Loading />}
    </Projection>
  );
}
