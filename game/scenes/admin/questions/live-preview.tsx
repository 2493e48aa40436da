import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ProjectorPreview, QuestionPreview } from '../../../questions/preview.tsx';
import { useText } from '../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import type { TypedPlace } from './kinds/editor.ts';
import { MarkingPreview } from './marking-preview.tsx';

const DEVICES = ['laptop', 'phone', 'projector'] as const;

/** The pupil's scroll. The game's styles take a phone's layout from any ancestor. */
export function LivePreview({
  places = [],
  ...scroll
}: ComponentProps<typeof QuestionPreview> & { places?: TypedPlace[] }): VNode {
  const text = useText(QUESTIONS_TEXT);
  const [device, choose] = useState<(typeof DEVICES)[number]>('laptop');
  return (
    <section class="live-preview" aria-label={text.preview}>
      <header>
        <h3>{text.preview}</h3>
        {DEVICES.map((one) => (
          <button key={one} type="button" aria-pressed={one === device} onClick={() => choose(one)}>
            {text.devices[one]}
          </button>
        ))}
      </header>
      <div
        class={`preview-screen as-played ${device}`}
        data-layout={device === 'phone' ? 'upright' : undefined}
      >
        {device === 'projector' ? <ProjectorPreview {...scroll} /> : <QuestionPreview {...scroll} />}
      </div>
      <MarkingPreview places={places} />
    </section>
  );
}
