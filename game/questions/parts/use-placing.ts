import type { ButtonHTMLAttributes, HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useShell, useText } from '../../shell/shell.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import type { Asked, PlayProps } from '../kind.ts';
import { spoken } from '../spoken.ts';
import { type Drag, useDrag } from '../use-drag.ts';
import { isLocked, partsOf, placesOf, swapped, withOption, withPart } from './attempt.ts';

/** One of the slots, or one of the options that they share. */
export interface Piece {
  side: 'slot' | 'option';
  index: number;
}

interface PlacingOptions {
  /** What a slot is called aloud. */
  nameOf: (place: number) => string;
  /** Whether an option sits in its slot, and so can be carried from there to another. */
  holdsTiles: boolean;
}

export interface Placing extends Pick<PlayProps, 'asked' | 'language'>, Pick<PlacingOptions, 'nameOf'> {
  parts: string[];
  drag: Drag<Piece> | null;
  /** What is being dragged, or waits for a second tap. */
  active: Piece | null;
  optionIn(place: number): Asked['options'][number] | undefined;
  /** The attributes of the element around all the pieces. */
  board: HTMLAttributes<HTMLDivElement>;
  button(piece: Piece): ButtonHTMLAttributes<HTMLButtonElement>;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const isSame = (one: Piece | null, other: Piece): boolean =>
  one?.side === other.side && one.index === other.index;

export const selectorOf = ({ side, index }: Piece): string => `[data-${side}="${index}"]`;

function pieceAt(element: Element | null): Piece | null {
  const { slot, option } = element?.closest<HTMLElement>('[data-slot], [data-option]')?.dataset ?? {};
  if (slot) return { side: 'slot', index: Number(slot) };
  return option ? { side: 'option', index: Number(option) } : null;
}

/** Puts shared options into slots: by two taps in either order, by a drag or by keys, and says what happens. */
export function usePlacing(
  { asked, language, attempt, onAttempt }: PlayProps,
  { nameOf, holdsTiles }: PlacingOptions,
): Placing {
  const { announce } = useShell();
  const text = useText(QUESTION_TEXT);
  const board = useRef<HTMLDivElement | null>(null);
  const [tapped, hold] = useState<Piece | null>(null);
  const { slots, options } = asked;
  const parts = partsOf(asked, attempt);

  const idOf = (index: number): string => options[index]?.id ?? '';
  const wordsOf = (id = ''): string =>
    spoken(options.find((one) => one.id === id)?.formattedText ?? '', language);
  const isFree = ({ side, index }: Piece): boolean =>
    side === 'slot' ? slots[index]?.entry === 'BANK' && !slots[index].filled : !isLocked(asked, idOf(index));
  const goesWith = (one: Piece, other: Piece): boolean =>
    isFree(one) &&
    isFree(other) &&
    (one.side !== other.side ||
      (holdsTiles && one.side === 'slot' && one.index !== other.index && !!parts[one.index]));
  // Mana may have taken it meanwhile.
  const held = tapped && isFree(tapped) ? tapped : null;

  function change(next: string[]): void {
    hold(null);
    onAttempt?.({ parts: next });
    const news = next.flatMap((id, place) =>
      id === parts[place] ? [] : `${nameOf(place)}: ${wordsOf(id) || text.empty}.`,
    );
    announce(news.join(' ') || text.released);
  }

  function joined(one: Piece, other: Piece): string[] {
    if (one.side === other.side) return swapped(parts, one.index, other.index);
    const [slot, option] = one.side === 'slot' ? [one, other] : [other, one];
    return withOption(asked, parts, slot.index, idOf(option.index));
  }

  /** Only a slot has something to give up. */
  const emptied = ({ side, index }: Piece): string[] =>
    side === 'slot' ? withPart(parts, index, '') : parts;

  /** Saves the keyboard the walk to the first piece of a side that is still to be used. */
  function focusUnused(side: Piece['side'], now: string[]): void {
    const index =
      side === 'slot'
        ? now.findIndex((part, place) => !part && slots[place]?.entry === 'BANK')
        : options.findIndex(({ id }) => asked.reusesOptions || !now.includes(id));
    board.current?.querySelector<HTMLElement>(selectorOf({ side, index }))?.focus();
  }

  function focusAfterJoining(side: Piece['side'], now: string[]): void {
    if (now.every(Boolean))
      board.current?.closest('.asking')?.querySelector<HTMLElement>('.casting button')?.focus();
    else if (side === 'slot')
      board.current?.querySelector<HTMLElement>(selectorOf({ side, index: now.indexOf('') }))?.focus();
    else if (now.some((part, place) => !part && slots[place]?.entry === 'BANK')) focusUnused(side, now);
  }

  function tap(piece: Piece, isByKey: boolean): void {
    if (isSame(held, piece)) return change(emptied(piece));
    if (held && goesWith(held, piece)) {
      const next = joined(held, piece);
      change(next);
      if (isByKey && held.side !== piece.side) focusAfterJoining(held.side, next);
      return;
    }
    hold(piece);
    const isFilled = piece.side === 'slot' && parts[piece.index];
    const news =
      piece.side === 'slot'
        ? text.slotHeld(nameOf(piece.index))
        : text.optionHeld(wordsOf(idOf(piece.index)));
    announce(isFilled ? `${news} ${text.againEmpties}` : news);
    if (isByKey && !isFilled) focusUnused(piece.side === 'slot' ? 'option' : 'slot', parts);
  }

  const { drag, handle } = useDrag<Piece>((piece, over) => {
    const target = pieceAt(over);
    const isOverTray = holdsTiles && piece.side === 'slot' && target?.side === 'option';
    if (isFree(piece) && (!target || isOverTray)) change(emptied(piece));
    else if (target && goesWith(piece, target)) change(joined(piece, target));
  });
  const active = drag?.item ?? held;

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    const piece = target instanceof HTMLButtonElement ? pieceAt(target) : null;
    const step = ARROWS[key];
    if (key === 'Escape' && held) change(parts);
    else if (piece && isFree(piece) && (key === 'Delete' || key === 'Backspace')) change(emptied(piece));
    else if (piece && step && !event.altKey) {
      const row = [...(board.current?.querySelectorAll<HTMLElement>(`button[data-${piece.side}]`) ?? [])];
      row.at((row.indexOf(target as HTMLElement) + step) % row.length)?.focus();
    } else return;
    // Escape would also pause the game, and an arrow would scroll.
    event.preventDefault();
    event.stopPropagation();
  }

  function button(piece: Piece): ButtonHTMLAttributes<HTMLButtonElement> {
    const { side, index } = piece;
    const isUsed = side === 'slot' ? !!parts[index] : placesOf(asked, parts, idOf(index)).length > 0;
    const isTarget = active !== null && goesWith(active, piece) && !(drag && holdsTiles && side === 'option');
    const canDrag = onAttempt && isFree(piece) && (side === 'option' || isUsed || !holdsTiles);
    return {
      type: 'button',
      disabled: !onAttempt,
      'aria-pressed': isSame(held, piece),
      'aria-disabled': !isFree(piece),
      onClick: ({ detail }) => isFree(piece) && tap(piece, detail === 0),
      ...(canDrag && handle(piece)),
      ...{
        [`data-${side}`]: index,
        'data-used': isUsed,
        'data-active': isSame(active, piece),
        'data-target': isTarget,
        'data-over': isTarget && isSame(pieceAt(drag?.over ?? null), piece),
      },
    };
  }

  return {
    ...{ asked, language, nameOf, parts, drag, active, button },
    optionIn: (place) => options.find(({ id }) => id === parts[place]),
    board: { ref: board, onKeyDown },
  };
}
