import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Message, SheetPicture } from '../../../core/sheets/reading';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { Icon } from '../../kit/controls/icon';
import { SheetView } from './sheet-view';
import './opening.css';

interface MessagesDialogProps {
  readonly title: string;
  readonly problems: readonly Message[];
  readonly warnings: readonly Message[];
  readonly pictures: readonly SheetPicture[];
  readonly advice?: string;
  readonly onClose: () => void;
  /** Opens the asking screen at a message. */
  readonly onAsk?: (about: Message) => void;
}

function MessageText({ message, isWarning }: { message: Message; isWarning: boolean }): JSX.Element {
  const { file, sheet, cell, row } = message;
  const place = cell ?? (row && `Row ${row}`);
  return (
    <>
      <span class="message-place">
        {place ? <span class="tag">{place}</span> : <Icon shape="warning" />}
        <bdi class="cut-short">{sheet ? `${file}, tab ${sheet}` : file}</bdi>
        {isWarning && <em>Warning</em>}
      </span>
      {message.message}
    </>
  );
}

/** Messages beside a picture of their sheet. Choosing one shows its cells. */
export function MessagesDialog(props: MessagesDialogProps): JSX.Element {
  const { title, problems, warnings, pictures, advice, onAsk, onClose } = props;
  const messages = [...problems, ...warnings];
  const [wanted, choose] = useState(0);
  const chosen = messages[wanted] ?? messages[0];
  const picture = pictures.at(chosen.picture ?? 0);
  return (
    <Dialog title={title} class={picture ? 'wide messages' : 'messages'} onCancel={onClose}>
      <div class="messages-body">
        <ul class="message-list scrolls">
          {messages.map((message, index) => {
            const isWarning = index >= problems.length;
            const text = <MessageText message={message} isWarning={isWarning} />;
            const look = isWarning ? 'message warning' : 'message';
            return (
              <li key={`${message.file} ${message.cell} ${message.message}`}>
                {picture ? (
                  <button
                    type="button"
                    class={look}
                    aria-pressed={message === chosen}
                    onClick={() => choose(index)}
                    onFocus={() => choose(index)}
                  >
                    {text}
                  </button>
                ) : (
                  <p class={look}>{text}</p>
                )}
              </li>
            );
          })}
        </ul>
        {picture && <SheetView picture={picture} messages={messages} chosen={chosen} />}
      </div>
      <div class="dialog-foot">
        <p class="soft">{advice}</p>
        {onAsk && (
          <Button kind="primary" icon="eye" onClick={() => onAsk(chosen)}>
            Change how it is read
          </Button>
        )}
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}
