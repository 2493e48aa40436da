import type { FunctionComponent } from 'preact';
import type { PageName } from '../../text/admin/frame.ts';

/** Each is served at /admin/<name>. */
export const PAGES: Partial<Record<PageName, FunctionComponent>> = {};
