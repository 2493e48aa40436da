import type { ComponentChildren, VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useText } from '../../../../shell/shell.ts';
import { WRITING_TEXT } from '../../../../text/admin/writing.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { TargetContext, type Tool, TOOL_KEYS, TOOLS } from './tools.ts';

const USUAL_SIGNS = [...'×÷≤π'];
const MORE_SIGNS = [...'−±·≥≠≈°∞→∠∈∪∩αβγθλμΔΩ'];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One stop for Tab, with the arrows between its buttons. It writes wherever the author last typed. */
export function Toolbar({ onPicture }: { onPicture: () => void }): VNode {
  const text = useText(WRITING_TEXT);
  const target = useContext(TargetContext).value;
  const [showsMore, setShowsMore] = useState(false);
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const step = STEPS[event.key];
    if (step)
      buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
    else if (event.key === 'Escape') target?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  const button = (name: string, face: ComponentChildren, onClick: () => void, more: object = {}): VNode => (
    <button key={name} type="button" tabIndex={-1} aria-label={name} title={name} onClick={onClick} {...more}>
      <span aria-hidden="true">{face}</span>
    </button>
  );
  const toolButton = (tool: Tool, index: number): VNode => {
    const [isOn, key] = [target?.tools[tool], TOOL_KEYS[tool].toUpperCase()];
    return button(
      text.tools[tool],
      <span class={`tool-face ${tool}`} />,
      () => isOn === undefined || target?.use(tool),
      {
        title: `${text.tools[tool]} (Ctrl+${key})`,
        tabIndex: index === 0 ? 0 : -1,
        'aria-keyshortcuts': `Control+${key}`,
        'aria-disabled': isOn === undefined,
        'aria-pressed': tool === 'fraction' || tool === 'root' ? undefined : (isOn ?? false),
      },
    );
  };
  const signButton = (sign: string): VNode =>
    button(sign, sign, () => target?.insert(sign), { class: 'sign' });
  return (
    <div
      class="writing-tools"
      role="toolbar"
      aria-label={text.toolbar}
      aria-keyshortcuts="Alt+F10"
      onKeyDown={onKeyDown}
      // The text keeps the focus, so a phone's keyboard stays up.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div>
        {TOOLS.map(toolButton)}
        {USUAL_SIGNS.map(signButton)}
        {button(text.moreSigns, '…', () => setShowsMore(!showsMore), { 'aria-expanded': showsMore })}
        {button(text.addPicture, <Icon name="picture" />, onPicture)}
      </div>
      {showsMore && <div>{MORE_SIGNS.map(signButton)}</div>}
    </div>
  );
}
