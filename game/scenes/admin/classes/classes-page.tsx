import type { VNode } from 'preact';
import { useShell } from '../../../shell/shell.ts';
import { ClassFrame } from './class-frame.tsx';
import { ClassList } from './class-list.tsx';
import './classes.css';

export function ClassesPage(): VNode {
  const id = useShell().router.path.value.split('/')[3];
  return id ? <ClassFrame key={id} id={id} /> : <ClassList />;
}
