import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../../../../rules/level.ts';
import { QUESTION_RANGE } from '../../../../../rules/live/raid/state.ts';
import { TEAM_RANGE } from '../../../../../rules/live/room.ts';
import type { Client } from '../../../../net/client.ts';
import {
  BankSubjectsDocument,
  HostRaidDocument,
  RaidBossesDocument,
  type RaidBossesQuery,
  RaidChoiceDocument,
  type SubjectEntryFragment,
} from '../../../../net/generated/admin.ts';
import { roomPath } from '../../../../shell/addresses.ts';
import { useLanguage, useShell, useText } from '../../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { ROOMS_TEXT } from '../../../../text/admin/rooms.ts';
import { COMMON_TEXT } from '../../../../text/common.ts';
import { lookOf } from '../../../../ui/art.ts';
import { Checkbox } from '../../../../ui/checkbox.tsx';
import { Select } from '../../../../ui/select.tsx';
import { namesOf } from '../../content/choice.tsx';
import { FormDialog } from '../../kit/dialogs.tsx';
import { RangeField } from '../../kit/range-field.tsx';
import { useAction } from '../../kit/use-action.ts';
import { useQuery } from '../../kit/use-query.ts';
import { Portrait } from '../../monsters/look-picker.tsx';
import type { HostFormProps } from '../room-draft.ts';
import { ClassField, DoorSwitches } from '../room-fields.tsx';
import { askingOf, choiceOf, inputOf, newRaidDraft, type RaidChoice, type RaidDraft } from './raid-draft.ts';
import { RaidQuestions } from './raid-questions.tsx';
import '../rooms.css';

const SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300];
const TEAM_COUNTS = Array.from(
  { length: TEAM_RANGE.max - TEAM_RANGE.min + 1 },
  (_, more) => TEAM_RANGE.min + more,
);

type Bosses = RaidBossesQuery['raidBosses'];

interface AmountProps {
  label: string;
  amounts: number[];
  /** Null is none. */
  nameOf: (amount: number | null) => string;
  value: number | null;
  onChoose: (amount: number | null) => void;
}

function AmountChoice({ label, amounts, nameOf, value, onChoose }: AmountProps): VNode {
  const options = ['', ...amounts.map(String)];
  const amountOf = (option: string): number | null => Number(option) || null;
  return (
    <Select
      {...{ label, options }}
      names={namesOf(options, (option) => nameOf(amountOf(option)))}
      value={String(value ?? '')}
      onChoose={(option) => onChoose(amountOf(option))}
    />
  );
}

interface BossProps {
  bosses: Bosses;
  value: string | null;
  onChoose: (id: string | null) => void;
}

function BossChoice({ bosses, value, onChoose }: BossProps): VNode {
  const text = useText(RAID_DESK_TEXT);
  const language = useLanguage();
  const option = (id: string | null, name: string, picture: VNode): VNode => (
    <label key={id} class="picture-choice">
      {picture}
      <bdi>{name}</bdi>
      <input type="radio" name="boss" checked={id === value} onChange={() => onChoose(id)} />
    </label>
  );
  return (
    <fieldset class="content-choice">
      <legend>{text.boss}</legend>
      <div class="host-bosses">
        {option(
          null,
          text.anyBoss,
          <span class="monster-portrait" aria-hidden="true">
            ?
          </span>,
        )}
        {bosses.map(({ id, names, look }) => option(id, names[language], <Portrait look={lookOf(look)} />))}
      </div>
    </fieldset>
  );
}

interface RaidFormProps extends HostFormProps {
  bank: SubjectEntryFragment[];
  bosses: Bosses;
  firstChoice: RaidChoice;
}

function RaidForm({ seed, classes, gameChoice, bank, bosses, firstChoice, onClose }: RaidFormProps): VNode {
  const text = useText(RAID_DESK_TEXT);
  const { openLobby } = useText(ROOMS_TEXT);
  const { levels } = useText(COMMON_TEXT);
  const { router, preferences } = useShell();
  const action = useAction();
  const [draft, setDraft] = useState(() => newRaidDraft(seed, classes));
  const change = (part: Partial<RaidDraft>): void => setDraft((before) => ({ ...before, ...part }));
  const choice = useQuery(RaidChoiceDocument, choiceOf(draft)).data?.raidChoice ?? firstChoice;

  async function open(client: Client): Promise<void> {
    const input = { ...inputOf(draft), locale: preferences.locale.value };
    const { hostRaid } = await client.send(HostRaidDocument, { input });
    router.go(roomPath({ id: hostRaid.id, game: 'RAID' }));
  }

  return (
    <FormDialog
      {...{ action, onClose }}
      title={text.hostRaid}
      submitLabel={openLobby}
      fields={['subjectIds', 'questionIds', 'questionCount']}
      isFilledIn={firstChoice.questionCount > 0}
      onSubmit={open}
    >
      {gameChoice}
      <RaidQuestions {...{ draft, choice, bank, action, change }} />
      <div class="work-fields host-fields">
        {draft.source === 'SUBJECTS' && (
          <RangeField
            label={text.questions}
            range={QUESTION_RANGE}
            value={draft.questionCount}
            isRefused={action.errorAt('questionCount') !== null}
            onInput={(questionCount) => change({ questionCount })}
          />
        )}
        <AmountChoice
          label={text.time}
          amounts={SECONDS}
          nameOf={(seconds) => (seconds ? `${seconds} s` : text.noClock)}
          value={draft.questionSeconds}
          onChoose={(questionSeconds) => change({ questionSeconds })}
        />
        <Select
          label={text.difficulty}
          options={LEVELS}
          names={levels}
          value={draft.level}
          onChoose={(level) => change({ level })}
        />
        <AmountChoice
          label={text.teams}
          amounts={TEAM_COUNTS}
          nameOf={(count) => (count ? text.teamCount(count) : text.noTeams)}
          value={draft.teamCount}
          onChoose={(teamCount) => change({ teamCount })}
        />
        <ClassField {...{ draft, change, classes }} />
      </div>
      <BossChoice bosses={bosses} value={draft.bossId} onChoose={(bossId) => change({ bossId })} />
      <div class="host-switches">
        <Checkbox checked={draft.advancesItself} onToggle={(advancesItself) => change({ advancesItself })}>
          {text.advancesItself}
        </Checkbox>
        <DoorSwitches {...{ draft, change }} />
      </div>
    </FormDialog>
  );
}

/** It opens whole, so that any warning is there before the button can be pressed. */
export function HostRaid(props: HostFormProps): VNode | null {
  const bank = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects;
  const bosses = useQuery(RaidBossesDocument, {}).data?.raidBosses;
  const firstChoice = useQuery(RaidChoiceDocument, choiceOf(askingOf(props.seed))).data?.raidChoice;
  if (!bank || !bosses || !firstChoice) return null;
  return <RaidForm {...props} {...{ bank, bosses, firstChoice }} />;
}
