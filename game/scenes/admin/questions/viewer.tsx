import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import type { QuestionEntryFragment } from '../../../net/generated/admin.ts';
import type { QuestionPreview } from '../../../questions/preview.tsx';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { Button } from '../../../ui/button.tsx';
import { SidePanel } from '../kit/page.tsx';
import { LivePreview } from './live-preview.tsx';

export const scrollOf = (question: QuestionEntryFragment): ComponentProps<typeof QuestionPreview> => ({
  question,
  soundUrl: question.sound?.url,
  imageUrl: question.image?.url,
  imageAlt: question.imageAlt,
  language: question.language,
});

interface ViewerProps {
  title: string;
  tools: ComponentChildren;
  question: QuestionEntryFragment;
  onCopy: () => void;
}

/** The panel of a question that the teacher may read and copy, but not change. */
export function Viewer({ title, tools, question, onCopy }: ViewerProps): VNode {
  const text = useText(BANK_TEXT);
  const footer = (
    <Button class="strong" onClick={onCopy}>
      {text.copyToMine}
    </Button>
  );
  return (
    <SidePanel isCovering {...{ title, tools, footer }}>
      <p class="admin-note">{text.aboutShared}</p>
      <LivePreview {...scrollOf(question)} />
    </SidePanel>
  );
}
