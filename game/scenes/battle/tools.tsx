import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { whyCannotPay, whyNoHelp } from '../../../rules/battle/mana.ts';
import { ITEM_KINDS } from '../../../rules/battle/state.ts';
import type { BattleAction, BattleFragment, ErrorReason, ItemKind } from '../../net/generated/operations.ts';
import { viewOf } from '../../questions/kinds.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { MARKED_BATTLE_TEXT } from '../../text/marked-battle.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { artUrl, flaskOf } from '../../ui/art.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Shown } from './storyteller.ts';
import './tools.css';

/** Where loot flies to. */
export function potionSpot(kind: ItemKind): { x: number; y: number } {
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = document.querySelector(`.${flaskOf(kind)}`)?.getBoundingClientRect() ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

interface ToolProps {
  class: string;
  label: string;
  whyNot: ErrorReason | null;
  onUse: () => void;
  children: ComponentChildren;
}

/** Stays focusable when it can do nothing, so that a tap, a hover or a screen reader finds out why. */
function Tool({ class: look, label, whyNot, onUse, children }: ToolProps): VNode {
  const errors = useText(ERROR_TEXT);
  const whyId = useId();
  return (
    <span class={`tool ${look}`}>
      <button
        type="button"
        aria-label={label}
        aria-disabled={whyNot !== null}
        aria-describedby={whyNot ? whyId : undefined}
        data-once
        onClick={({ currentTarget, detail }) => {
          if (whyNot) return;
          // After a click, Enter still casts instead of buying again.
          if (detail > 0) currentTarget.blur();
          onUse();
        }}
      >
        {children}
      </button>
      {whyNot && (
        <span class="why" id={whyId} role="tooltip">
          {errors[whyNot]}
        </span>
      )}
    </span>
  );
}

/** A first try cannot be had again, so passing it is confirmed. */
function Pass(props: { isFirstTry: boolean; whyNot: ErrorReason | null; onPass: () => void }): VNode {
  const { isFirstTry, whyNot, onPass } = props;
  const { router } = useShell();
  const { pass } = useText(BATTLE_TEXT);
  const marked = useText(MARKED_BATTLE_TEXT);
  const [isAsking, setAsking] = useState(false);
  useEffect(() => setAsking(false), [whyNot]);
  return (
    <>
      <Tool class="pass" label={pass} whyNot={whyNot} onUse={isFirstTry ? () => setAsking(true) : onPass}>
        <span class="button framed">
          <Icon name="skip" /> {pass}
        </span>
      </Tool>
      {isAsking && !whyNot && (
        <Dialog title={marked.passQuestion} onDismiss={() => setAsking(false)}>
          <p>{marked.passCost}</p>
          <div class="button-row">
            <Button icon="sword" onClick={() => setAsking(false)}>
              {marked.keepThinking}
            </Button>
            <Button icon="hourglass" onClick={() => router.go('/')}>
              {marked.leave}
            </Button>
            <Button icon="skip" onClick={onPass}>
              {pass}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface ToolsProps {
  battle: BattleFragment;
  shown: Shown;
  /** Set when nothing at all can be used. */
  blocked: ErrorReason | null;
  isCovered: boolean;
  onAct: (action: BattleAction) => void;
}

export function Tools({ battle, shown, blocked, isCovered, onAct }: ToolsProps): VNode {
  const text = useText(BATTLE_TEXT);
  const questionText = useText(QUESTION_TEXT);
  const { scroll, health, mana, settings } = battle;
  const whyNoScroll = blocked ?? (!scroll ? 'NO_SCROLL' : isCovered ? 'PAUSED' : null);
  const isFirstTry = scroll?.isFirstTry ?? false;
  const runes = [
    [
      'REMOVE_OPTION',
      (scroll && viewOf(scroll).help?.(questionText)) ?? questionText.choice.help,
      settings.removeOptionCost,
      (scroll && whyNoHelp(scroll.kind, scroll)) ?? whyCannotPay(mana, settings.removeOptionCost),
    ],
    [
      'ADD_TIME',
      text.addTime,
      settings.addTimeCost,
      battle.untimed ? 'UNTIMED' : whyCannotPay(mana, settings.addTimeCost),
    ],
  ] as const;
  return (
    <div class="tools">
      {ITEM_KINDS.map((kind) => {
        const stacks = shown.inventory.filter((stack) => stack.kind === kind);
        const count = stacks.reduce((sum, stack) => sum + stack.count, 0);
        const [next] = stacks;
        const isFull = kind === 'HEALTH_POTION' ? health >= settings.maxHealth : mana >= settings.maxMana;
        const whyNot = blocked ?? (!next ? 'NO_SUCH_POTION' : isFull ? 'ALREADY_FULL' : null);
        return (
          <Tool
            key={kind}
            class={`flask ${flaskOf(kind)}`}
            label={`${text.potions[kind]}: ${count}`}
            whyNot={whyNot}
            onUse={() => next && onAct({ drink: next.itemId })}
          >
            <img src={artUrl(`${flaskOf(kind)}.webp`)} alt="" />
            <span class="tag" key={count}>
              ×{count}
            </span>
          </Tool>
        );
      })}
      {runes.map(([command, label, cost, whyNot]) => (
        <Tool
          key={command}
          class="rune"
          label={`${label}, ${text.manaCost(cost)}`}
          whyNot={whyNoScroll ?? (isFirstTry ? 'FIRST_TRY' : whyNot)}
          onUse={() => onAct({ command })}
        >
          <span class="button framed">{label}</span>{' '}
          <span class="tag">
            <Icon name="drop" />
            {cost}
          </span>
        </Tool>
      ))}
      <Pass isFirstTry={isFirstTry} whyNot={whyNoScroll} onPass={() => onAct({ command: 'PASS' })} />
    </div>
  );
}
