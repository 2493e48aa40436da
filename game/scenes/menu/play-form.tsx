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

function SignedIn({ player, presenter }: { player: MeFragment; presenter: MenuPresenter }): VNode {
  const { router } = useShell();
  const text = useText(MENU_TEXT);
  const last = presenter.unfinished.value?.unrecordedBattle;
  return (
    <div class="signed-in">
      <Portrait of={mageOf(player.avatar)} />
      <p>
        {useText(ACCOUNT_TEXT).playingAs} <bdi>{player.name}</bdi>
        {last && last.score > 0 && (
          <button type="button" onClick={() => router.go('/game-over', { game: 'BATTLE', id: last.id })}>
            {text.lastBattle(last.score)}
          </button>
        )}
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

function GuestNote({ presenter }: { presenter: MenuPresenter }): VNode {
  return (
    <p class="guest-note">
      {useText(MENU_TEXT).asGuest}{' '}
      <button type="button" onClick={() => presenter.signOut(false)}>
        {useText(ACCOUNT_TEXT).signOut}
      </button>
    </p>
  );
}

function OtherBoards({ presenter }: { presenter: MenuPresenter }): VNode {
  const { router } = useShell();
  const text = useText(MENU_TEXT);
  const id = presenter.unfinished.value?.mastermind?.id;
  return (
    <div class="other-boards">
      {id && <Button onClick={() => router.go('/mastermind', { id })}>{text.resumeBoard}</Button>}
      <Button icon="sparkle" onClick={() => presenter.playDailyCode()}>
        {text.dailyCode}
      </Button>
    </div>
  );
}

export function PlayForm({ presenter }: { presenter: MenuPresenter }): VNode {
  const { player } = useShell();
  const text = useText(MENU_TEXT);
  const { levels } = useText(COMMON_TEXT);
  const errors = useText(ERROR_TEXT);
  const nameLabel = useText(ACCOUNT_TEXT).name;
  const nameInput = useRef<HTMLInputElement>(null);
  const { account, nameFault, level } = presenter;
  const game = presenter.game.value;
  const unfinished = game === 'BATTLE' ? presenter.unfinished.value?.battle : null;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    await presenter.play();
    if (nameFault.value) nameInput.current?.focus();
  }

  return (
    <form class="scroll play-form" onSubmit={(event) => void submit(event)}>
      {account ? (
        <SignedIn player={account} presenter={presenter} />
      ) : (
        <Field
          label={nameLabel}
          error={nameFault.value && errors[nameFault.value]}
          note={player.value && <GuestNote presenter={presenter} />}
        >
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
          {game === 'BATTLE' && <SubjectsField choice={presenter.subjects} />}
          {game === 'MASTERMIND' && <OtherBoards presenter={presenter} />}
        </>
      )}
      <Button primary type="submit" icon="play">
        {unfinished ? text.resume : text.play}
      </Button>
    </form>
  );
}
