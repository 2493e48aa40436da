import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ProfileFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { PROFILE_TEXT } from '../../text/profile.ts';
import { ErrorLine, useErrorText } from '../../ui/field.tsx';
import type { Scenery } from '../../ui/ground.tsx';
import { Loading } from '../../ui/loading.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Page } from '../../ui/page.tsx';
import { useToldNews } from '../../ui/profile-news.tsx';
import { Mastery } from './mastery.tsx';
import './profile.css';
import { Badges, Bestiary, Bests, Standing } from './sections.tsx';

/** Null while it loads. */
export type Loaded<Result> = { result: Result } | { error: unknown } | null;

const Marks = onDemand<object>(async () => (await import('./marks.tsx')).Marks, null);

const SECTIONS = [Standing, Marks, Mastery, Badges, Bests, Bestiary];

export function ProfilePanel(props: { loaded: Signal<Loaded<ProfileFragment>>; scenery: Scenery }): VNode {
  const { title } = useText(PROFILE_TEXT);
  const describe = useErrorText();
  const loaded = props.loaded.value;
  const profile = loaded && 'result' in loaded ? loaded.result : null;
  useToldNews(profile);
  return (
    <Page title={title} class="profile" scenery={props.scenery}>
      <div class="scroll hanging">
        <div class="sheet" role="group" aria-label={title} tabIndex={0}>
          {!loaded && <Loading />}
          {loaded && 'error' in loaded && <ErrorLine>{describe(loaded.error)}</ErrorLine>}
          {profile && SECTIONS.map((Section, index) => <Section key={index} profile={profile} />)}
        </div>
      </div>
    </Page>
  );
}
