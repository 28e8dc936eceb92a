import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Proposal, Topic } from '../../../../core/asking/proposal';
import { type End, IDENTITIES, isTile, ROLES } from '../../../../core/level/roles';
import { cellName, rangeName } from '../../../../core/sheets/address';
import { type LookRole, type Role, sameLook } from '../../../../core/sheets/reading';
import { quote } from '../../../../core/text/words';
import { Button } from '../../../kit/controls/button';
import { Thumbnail } from '../../../kit/maze-art/thumbnail';
import type { Asking, StepProps } from './asking';
import { lookName, RolePicture, roleName, Swatch } from './swatches';

function lookAsked(topic: Topic, { drawing }: Proposal): LookRole | undefined {
  return drawing?.looks.find(({ look }) => topic.about === 'look' && sameLook(look, topic.look));
}

export function questionText({ asking, proposal }: StepProps): string {
  const topic = asking.topic.value;
  const look = lookAsked(topic, proposal);
  switch (topic.about) {
    case 'drawing':
      if (!proposal.drawing) return 'Where is your maze?';
      return asking.isOpen(topic) && asking.opened.value.drawings.length > 0
        ? 'Which one is your maze?'
        : 'Is this your maze?';
    case 'look':
      if (!look) return 'What is this?';
      return `What is ${lookName(look, 'this colour')}${look.count === 1 ? ` in ${cellName(look.sample)}` : ''}?`;
    case 'effect':
      return `What does ${quote(topic.name)} do?`;
    case 'start':
      return 'Where does Doug start?';
    case 'exit':
      return 'Where is the door?';
  }
}

function RoleCards({ asking, roles, now }: { asking: Asking; roles: Role[]; now?: Role }): JSX.Element {
  // All at once would not fit, and most questions are about walls, ends and sweets.
  const [showsTiles, setShowsTiles] = useState(isTile(now));
  return (
    <>
      {roles
        .filter((role) => role === 'floor' || isTile(role) === showsTiles)
        .map((role) => (
          <button
            key={role}
            type="button"
            class={showsTiles ? 'answer-card tile' : 'answer-card'}
            title={role === 'wall' || role === 'floor' ? undefined : IDENTITIES[role].summary}
            aria-pressed={role === now}
            onClick={() => asking.giveRole(role)}
          >
            <RolePicture role={role} />
            {roleName(role)}
          </button>
        ))}
      <button type="button" class="answer-card tile" onClick={() => setShowsTiles(!showsTiles)}>
        <RolePicture role={showsTiles ? 'heal' : 'ice'} />
        {showsTiles ? 'Other answers' : 'More tiles'}
      </button>
    </>
  );
}

function DrawingCards({ asking, proposal: { drawing } }: StepProps): JSX.Element {
  const { drawings } = asking.opened.value;
  const hasTabs = drawings.some(({ tab }) => tab !== drawings[0].tab);
  const nameOf = ({ tab, cells }: (typeof drawings)[number]): string =>
    `${hasTabs ? `${tab} ` : ''}${rangeName(cells)}`;
  return (
    <>
      {drawings.map((one) => (
        <button
          key={`${one.file} ${nameOf(one)}`}
          type="button"
          class="answer-card drawing"
          title={nameOf(one)}
          aria-pressed={drawing && nameOf(drawing) === nameOf(one)}
          onClick={() => asking.chooseDrawing(one)}
        >
          <span class="sketch">{one.sketch && <Thumbnail sketch={one.sketch} />}</span>
          <small class="cut-short">
            {drawings.filter(({ tab }) => tab === one.tab).length === 1 ? one.tab : nameOf(one)}
          </small>
        </button>
      ))}
      <p class="asking-hint">
        {drawings.length > 0
          ? 'Or drag over it on the sheet.'
          : drawing
            ? 'If not, drag over the right cells.'
            : 'Drag over it on the sheet.'}
        {drawing && <span class="soft">Click a cell to change what it is.</span>}
      </p>
    </>
  );
}

function EndHint({ asking, proposal, end }: StepProps & { end: End }): JSX.Element {
  const at = proposal.maze?.[end];
  const marks = proposal.drawing?.looks.filter(({ role }) => role === end) ?? [];
  const hasSeveral = marks.some(({ count }) => count > 1);
  return (
    <>
      <RolePicture role={end} />
      <p class="asking-hint">
        {hasSeveral
          ? 'The sheet marks more than one. Click the right one.'
          : 'Click the place, on the sheet or in the maze.'}
      </p>
      {at && (
        <Button
          icon="check"
          onClick={() => (asking.isOpen({ about: end }) ? asking.place(end, at) : asking.choose(undefined))}
        >
          Leave it there
        </Button>
      )}
    </>
  );
}

/** The ways to answer the question above it. */
export function AnswerRow(props: StepProps): JSX.Element {
  const { asking, proposal } = props;
  const topic = asking.topic.value;
  const look = lookAsked(topic, proposal);
  return (
    <fieldset class="answer-row" aria-label="Answers">
      {topic.about === 'drawing' && <DrawingCards {...props} />}
      {look && <Swatch {...look} />}
      {(topic.about === 'look' || topic.about === 'effect') && (
        <RoleCards
          key={JSON.stringify(topic)}
          asking={asking}
          roles={topic.about === 'look' ? ['wall', 'floor', ...ROLES] : [...ROLES]}
          now={topic.about === 'look' ? look?.role : proposal.guessed.effects?.[topic.name]}
        />
      )}
      {(topic.about === 'start' || topic.about === 'exit') && <EndHint {...props} end={topic.about} />}
    </fieldset>
  );
}
