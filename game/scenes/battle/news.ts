import type { Language } from '../../../rules/locale.ts';
import type { BattleFragment, OpponentFragment } from '../../net/generated/operations.ts';
import { filledText, tallyOf } from '../../questions/parts/attempt.ts';
import { spoken } from '../../questions/spoken.ts';
import { BATTLE_NEWS_TEXT } from '../../text/battle-news.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { MARKED_BATTLE_TEXT } from '../../text/marked-battle.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { TRAITS_TEXT } from '../../text/traits.ts';
import { hasMonsterLeft, type Step } from './step.ts';

function introduce(monster: OpponentFragment, language: Language): string[] {
  const { names, health, damage, weakness, trick } = monster;
  const traits = TRAITS_TEXT[language];
  return [
    BATTLE_NEWS_TEXT[language].appeared(names[language], health, damage),
    `${traits.weakness}: ${BATTLE_TEXT[language].elements[weakness]}.`,
    ...(trick ? [`${traits.tricks[trick]}: ${traits.trickRules[trick]}`] : []),
  ];
}

function describe(
  event: Step['events'][number],
  before: BattleFragment,
  { events }: Step,
  language: Language,
): string[] {
  const news = BATTLE_NEWS_TEXT[language];
  const { verdicts, potions, elements } = BATTLE_TEXT[language];
  switch (event.__typename) {
    case 'QuestionResolved':
      return [
        event.verdict === 'RIGHT' ? verdicts.RIGHT : `${verdicts[event.verdict]}.`,
        ...(event.points > 0 && before.kind !== 'MARKED' ? [news.points(event.points)] : []),
        ...[tallyOf(event, QUESTION_TEXT[language])].flatMap((tally) => (tally ? `${tally}.` : [])),
      ];
    case 'MonsterDamaged':
      return [...(event.bonusDamage > 0 ? [news.weakHit] : []), news.hit(event.amount, event.healthAfter)];
    case 'MageDamaged':
      return [news.hurt(event.amount, event.healthAfter)];
    case 'MonsterDefeated':
      return hasMonsterLeft(events) ? [] : [news.defeated(before.monster.names[language])];
    case 'ItemDropped':
      return [news.loot(potions[event.kind])];
    case 'MonsterAppeared':
      return introduce(event.monster, language);
    case 'PotionDrunk':
      return [news.drunk(potions[event.kind], event.amount)];
    case 'MonsterHealed':
      return [news.healed(event.amount, event.healthAfter)];
    case 'MonsterCharged':
      return [TRAITS_TEXT[language].charged(event.damage)];
    case 'WeaknessChanged':
      return [news.weakTo(elements[event.weakness])];
    default:
      return [];
  }
}

const discardsIn = ({ scroll }: BattleFragment): number =>
  scroll?.options.filter(({ removed }) => removed).length ?? 0;

/** Help bought with mana has no event: it shows in the battle itself. */
function describeHelp(before: BattleFragment, after: BattleFragment, language: Language): string[] {
  if (!after.scroll || after.mana >= before.mana) return [];
  const { discarded, filled, timeAdded } = BATTLE_NEWS_TEXT[language];
  const { slots, spell } = after.scroll;
  const place = slots.findIndex((slot, index) => slot.filled && !before.scroll?.slots[index]?.filled);
  const given = filledText(after.scroll, place);
  if (given) return [filled(spoken(`${slots[place]?.formattedLabel}: ${given}`, spell.language), after.mana)];
  return [(discardsIn(after) > discardsIn(before) ? discarded : timeAdded)(after.mana)];
}

/** What only marked work does. The scroll says it too, since the stage alone would not explain it. */
export function remarksOn(events: Step['events'], language: Language): string[] {
  const { cutShort, revived, monsterLeft } = MARKED_BATTLE_TEXT[language];
  return [
    events.some((event) => event.__typename === 'QuestionResolved' && event.wasCutShort) && cutShort,
    events.some((event) => event.__typename === 'MageRevived') && revived,
    hasMonsterLeft(events) && monsterLeft,
  ].filter((remark) => remark !== false);
}

export function endingOf(
  { kind, outcome, withdrawn, keepsQuestionsBack }: BattleFragment,
  language: Language,
): string {
  const [text, marked] = [BATTLE_TEXT[language], MARKED_BATTLE_TEXT[language]];
  if (kind === 'MARKED')
    return outcome === 'WON' ? marked.finished : withdrawn ? marked.withdrawn : marked.givenUp;
  if (!withdrawn) return outcome === 'WON' ? text.won : text.lost;
  return keepsQuestionsBack ? `${ERROR_TEXT[language].KEPT_FOR_MARKS} ${text.withdrawn}` : text.withdrawn;
}

/** A step in words, for a screen reader: empty when nothing happened. `before` is null on arriving. */
export function newsOf(before: BattleFragment | null, { battle, events }: Step, language: Language): string {
  if (!before) return battle.outcome === 'PLAYING' ? introduce(battle.monster, language).join(' ') : '';
  const { questionsLeft: left } = battle;
  return [
    ...events.flatMap((event) => describe(event, before, { battle, events }, language)),
    ...remarksOn(events, language),
    ...(left && left !== before.questionsLeft
      ? [`${MARKED_BATTLE_TEXT[language].questionsLeft(left)}.`]
      : []),
    ...describeHelp(before, battle, language),
    ...(battle.outcome === before.outcome ? [] : [endingOf(battle, language)]),
  ].join(' ');
}
