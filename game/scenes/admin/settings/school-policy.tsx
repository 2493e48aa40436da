import type { VNode } from 'preact';
import { UpdateSchoolPolicyDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { POLICY_TEXT } from '../../../text/admin/policy.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';

const RULES = ['registrationOpen', 'guestsAllowed', 'rankingsPublic'] as const;

export function SchoolPolicy(): VNode {
  const { client, policy, problem } = useShell();
  const text = useText(POLICY_TEXT);

  function change(rule: (typeof RULES)[number], isOn: boolean): void {
    policy.value = { ...policy.value, [rule]: isOn };
    client.send(UpdateSchoolPolicyDocument, { input: { [rule]: isOn } }).catch((error: unknown) => {
      policy.value = { ...policy.value, [rule]: !isOn };
      problem.value = error;
    });
  }

  return (
    <section>
      <h2>{text.title}</h2>
      {RULES.map((rule) => (
        <Checkbox key={rule} checked={policy.value[rule]} onToggle={(isOn) => change(rule, isOn)}>
          {text.rules[rule]}
        </Checkbox>
      ))}
      <p class="admin-note">{text.note}</p>
    </section>
  );
}
