import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LEVELS } from '../../../rules/level.ts';
import type { MeFragment, UnfinishedFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { mageOf } from '../../ui/art.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Portrait } from '../../ui/icon.tsx';
import { KeyPractice } from '../../ui/key-practice.tsx';
import { Select } from '../../ui/select.tsx';
import { BattleKinds } from './battle-kinds.tsx';
import type { MenuPresenter } from './menu-presenter.ts';
import { SubjectsField } from './subjects-field.tsx';
import { useProgress } from './unfinished-banner.tsx';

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

function Unfinished({ battle }: { battle: UnfinishedFragment }): VNode {
  return (
    <div class="unfinished">
      <h2>{useText(MENU_TEXT).unfinished}</h2>
      <p>{useProgress(battle)}</p>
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
  const id = presenter.unfinishedBoard?.id;
  return (
    <div class="other-boards">
      {id && <Button onClick={() => router.go('/mastermind', { id })}>{text.resumeBoard}</Button>}
      <Button icon="sparkle" onClick={() => presenter.playDailyCode()}>
        {text.dailyCode}
      </Button>
    </div>
  );
}

function LevelField({ presenter: { level } }: { presenter: MenuPresenter }): VNode {
  return (
    <Select
      label={useText(MENU_TEXT).level}
      options={LEVELS}
      names={useText(COMMON_TEXT).levels}
      value={level.value}
      onChoose={(chosen) => (level.value = chosen)}
    />
  );
}

export function PlayForm({ presenter }: { presenter: MenuPresenter }): VNode {
  const { player, seat } = useShell();
  const text = useText(MENU_TEXT);
  const { howToUnlock } = useText(BATTLE_KIND_TEXT);
  const errors = useText(ERROR_TEXT);
  const nameLabel = useText(ACCOUNT_TEXT).name;
  const nameInput = useRef<HTMLInputElement>(null);
  const { account, nameFault } = presenter;
  const game = presenter.game.value;
  const kind = game === 'BATTLE' ? presenter.battleKind.value : null;
  const unfinished = kind && presenter.unfinishedBattle(kind);
  const isLocked = kind === 'ENDLESS' && presenter.isEndlessLocked;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    await presenter.play();
    if (nameFault.value) nameInput.current?.focus();
  }

  function battleChoices(): VNode {
    if (unfinished) return <Unfinished battle={unfinished} />;
    if (isLocked)
      return (
        <p class="unfinished" role="status">
          {howToUnlock}
        </p>
      );
    return (
      <>
        <LevelField presenter={presenter} />
        <SubjectsField choice={presenter.subjects} />
      </>
    );
  }

  return (
    <form class="scroll play-form" onSubmit={(event) => void submit(event)}>
      {account ? (
        <SignedIn player={account} />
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
              value={seat.name.value}
              onInput={({ currentTarget }) => presenter.typeName(currentTarget.value)}
            />
          )}
        </Field>
      )}
      {kind ? (
        <div class="battle-setup">
          <BattleKinds presenter={presenter} />
          {battleChoices()}
        </div>
      ) : (
        <LevelField presenter={presenter} />
      )}
      {game === 'TYPING' && <KeyPractice level={presenter.level.value} />}
      {game === 'MASTERMIND' && <OtherBoards presenter={presenter} />}
      <Button primary type="submit" icon="play" aria-disabled={isLocked}>
        {unfinished ? text.resume : text.play}
      </Button>
    </form>
  );
}
