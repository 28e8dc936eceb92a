import type { JSX } from 'preact';
import type { Design } from '../../core/sheets/design';
import { Page } from '../ui/page';

export function EditorScreen(_props: { design?: Design; token?: string }): JSX.Element {
  return <Page title="EditorScreen" />;
}
