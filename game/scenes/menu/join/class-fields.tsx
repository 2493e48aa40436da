import type { VNode } from 'preact';
import { useShell, useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { CredentialFields } from '../../../ui/credential-fields.tsx';
import { KeepScores } from '../keep-scores.tsx';
import { Actions, type JoinProps, OtherWay } from './actions.tsx';

export function ClassFields({ join, isIn }: JoinProps & { isIn: boolean }): VNode {
  const player = useShell().player.value;
  const text = { ...useText(ACCOUNT_TEXT), ...useText(JOIN_TEXT) };
  const account = player?.isGuest === false ? player : null;
  const [form, isNew] = [join.toClass.account.value, join.toClass.isNew.value];
  return (
    <>
      {!account && <CredentialFields form={form} isNew={isNew} />}
      {isNew && <KeepScores form={form} />}
      {!isIn && <p class="why-account">{text.teacherSees}</p>}
      <Actions join={join} label={isIn ? text.play : text.join}>
        <OtherWay onClick={() => (account ? void join.changePerson() : join.toClass.swapForm())}>
          {account ? text.notMe(account.name) : isNew ? text.haveAccount : text.needAccount}
        </OtherWay>
      </Actions>
    </>
  );
}
