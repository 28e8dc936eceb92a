import type { JSX } from 'preact';
import type { Message, OtherFileKind } from '../../../core/sheets/reading';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { startAfresh } from '../../play/leave-run';

interface Lead {
  readonly title: string;
  /** In place of the reader's message, which tells the long way round. */
  readonly text: string;
  /** By their buttons' labels, the likeliest first. */
  readonly ways: Readonly<Record<string, (token: string) => Promise<unknown>>>;
}

const LEADS: Partial<Record<OtherFileKind, Lead>> = {
  run: {
    title: 'This is a recorded run',
    text: 'Import it, with any others that came with it, to see them on the leaderboard and watch them.',
    ways: {
      'Import the run': async (token) => (await import('../scores/import-runs')).importRuns({ token }),
    },
  },
  zip: {
    title: 'This is a zip of files',
    text: 'A pack is played in order, for stars. A class’s hand-ins are marked.',
    ways: {
      'Play it as a pack': (token) => startAfresh('pack', { token }),
      'Mark it as a class': (token) => startAfresh('classFolder', { token }),
    },
  },
};

interface OtherFileProps {
  readonly problem: Message;
  readonly token?: string;
  readonly onClose: () => void;
}

/** Says what a file is that is no maze, and leads to where it belongs. */
export function OtherFileDialog({ problem, token, onClose }: OtherFileProps): JSX.Element {
  const lead = token && problem.fileKind ? LEADS[problem.fileKind] : undefined;
  return (
    <Dialog title={lead?.title ?? "This can't be opened"} onCancel={onClose}>
      <bdi class="dialog-text soft">{problem.file}</bdi>
      <p class="dialog-text">{lead?.text ?? problem.message}</p>
      <div class="actions">
        {token &&
          Object.entries(lead?.ways ?? {}).map(([label, go], index) => (
            <Button
              key={label}
              kind={index === 0 ? 'primary' : 'plain'}
              onClick={() => {
                onClose();
                return go(token);
              }}
            >
              {label}
            </Button>
          ))}
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}
