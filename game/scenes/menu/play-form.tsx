import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LEVELS } from '../../../rules/level.ts';
import type { BattleFragment, MeFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { mageOf } from '../../ui/art.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Portrait } from '../../ui/icon.tsx';
import { Select } from '../../ui/select.tsx';
import type { MenuPresenter } from './menu-presenter.ts';
import { SubjectsField } from './subjects-field.tsx';

function SignedIn({ player }: { player: MeFragment }): VNode {
  return (
    <div class="signed-in">
      <Portrait of={mageOf(player.avatar)} />
      <p>
        {useText(ACCOUNT_TEXT).playingAs} <bdi>{player.name}</bdi>
      </p>
    </div>
  );
}

function Unfinished({ battle }: { battle: BattleFragment }): VNode {
  const { levels, points } = useText(COMMON_TEXT);
  return (
    <div class="unfinished">
      <h2>{useText(MENU_TEXT).unfinished}</h2>
      <p>
        {useText(BATTLE_TEXT).monsterNumber(battle.monster.number, battle.monsterCount)} ·{' '}
        {levels[battle.level]} · {points}: {battle.score}
      </p>
    </div>
  );
}

export function PlayForm({ presenter }: { presenter: MenuPresenter }): VNode {
  const { level } = useShell().preferences;
  const text = useText(MENU_TEXT);
  const { levels } = useText(COMMON_TEXT);
  const errors = useText(ERROR_TEXT);
  const nameLabel = useText(ACCOUNT_TEXT).name;
  const nameInput = useRef<HTMLInputElement>(null);
  const { account, nameFault } = presenter;
  const unfinished = presenter.unfinished.value;

  function submit(event: Event): void {
    event.preventDefault();
    presenter.play();
    if (nameFault.value) nameInput.current?.focus();
  }

  return (
    <form class="scroll play-form" onSubmit={submit}>
      {account ? (
        <SignedIn player={account} />
      ) : (
        <Field label={nameLabel} error={nameFault.value && errors[nameFault.value]}>
          {(attributes) => (
            <input
              {...attributes}
              ref={nameInput}
              dir="auto"
              autocomplete="off"
              spellcheck={false}
              value={presenter.name.value}
              onInput={({ currentTarget }) => presenter.typeName(currentTarget.value)}
            />
          )}
        </Field>
      )}
      {unfinished ? (
        <Unfinished battle={unfinished} />
      ) : (
        <>
          <Select
            label={text.level}
            options={LEVELS}
            names={levels}
            value={level.value}
            onChoose={(chosen) => (level.value = chosen)}
          />
          <SubjectsField choice={presenter.subjects} />
        </>
      )}
      <Button primary type="submit" icon="play">
        {unfinished ? text.resume : text.play}
      </Button>
    </form>
  );
}
