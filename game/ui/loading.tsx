import type { VNode } from 'preact';
import { useText } from '../shell/shell.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { Icon } from './icon.tsx';

export function Loading(): VNode {
  return (
    <p class="loading" role="status">
      <Icon name="hourglass" /> {useText(COMMON_TEXT).loading}
    </p>
  );
}
