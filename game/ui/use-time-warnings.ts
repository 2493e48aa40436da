import { useEffect } from 'preact/hooks';
import { useShell, useText } from '../shell/shell.ts';
import { BATTLE_NEWS_TEXT } from '../text/battle-news.ts';

const WARNING_SECONDS = [10, 30, 60];

/** Announces the blow's approach a few times, as a ticking number would drown the question. */
export function useTimeWarnings(seconds: number | null, bankedSeconds: number): void {
  const { announce } = useShell();
  const text = useText(BATTLE_NEWS_TEXT);
  const untilBlow = seconds === null ? Infinity : seconds + bankedSeconds;
  const warning = WARNING_SECONDS.find((limit) => untilBlow <= limit);
  const isShielded = seconds === 0 && bankedSeconds > 0;
  useEffect(() => {
    if (isShielded) announce(text.shielded);
  }, [isShielded]);
  useEffect(() => {
    if (warning && untilBlow > 0) announce(text.secondsLeft(untilBlow));
  }, [warning]);
}
