import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Size } from '../../../core/level/level';
import type { PuzzleRequest } from '../../../core/puzzles/request';
import { DIFFICULTIES, type Difficulty } from '../../../core/rules/game';
import { MAX_SEED_LENGTH } from '../../../core/rules/random';
import { seedFrom } from '../../../core/rules/seed-words';
import { CLASSIC_SIZE } from '../../../core/solver/generator/request';
import { randomMaze } from '../../games/maze/built-in-mazes';
import { Button } from '../../kit/controls/button';
import { Choice } from '../../kit/controls/choice';
import { Dialog } from '../../kit/controls/dialog';
import { prompt } from '../../kit/controls/prompts';
import { openScreen } from '../../platform/navigation';
import { puzzleInRun, runSoFar } from './puzzle-maze';

const SIZES = {
  small: { width: 19, height: 11 },
  classic: CLASSIC_SIZE,
  large: { width: 55, height: 31 },
  huge: { width: 101, height: 101 },
};
type SizeName = keyof typeof SIZES;

const STYLES = { puzzles: 'Puzzles', maze: 'A long maze' };

/** Only a long maze has a size. */
interface Wishes extends PuzzleRequest {
  readonly size?: Size;
  readonly goesOn: boolean;
}

interface RandomProps {
  /** It is offered until the player chooses something else. */
  readonly run?: readonly PuzzleRequest[];
  readonly done: (wishes: Wishes | null) => void;
}

function RandomDialog({ run, done }: RandomProps): JSX.Element {
  const [seed, setSeed] = useState(() => run?.[0].seed ?? seedFrom(Math.random()));
  const [style, setStyle] = useState<keyof typeof STYLES>('puzzles');
  const [size, setSize] = useState<SizeName>('classic');
  const [difficulty, setDifficulty] = useState<Difficulty>(run?.[0].difficulty ?? 'easy');
  const [isTypedAnew, setTypedAnew] = useState(false);
  const isMaze = style === 'maze';
  const goesOn = !isMaze && !isTypedAnew && seed === run?.[0].seed && difficulty === run[0].difficulty;
  return (
    <Dialog title="Random" onCancel={() => done(null)}>
      <form
        class="form"
        onSubmit={(event) => {
          event.preventDefault();
          done({
            seed: seed.trim() || seedFrom(Math.random()),
            size: isMaze ? SIZES[size] : undefined,
            difficulty,
            goesOn,
          });
        }}
      >
        <Choice
          label="Style"
          options={['puzzles', 'maze']}
          names={STYLES}
          value={style}
          onChange={setStyle}
        />
        <p class="soft">
          {isMaze
            ? 'Any word is a seed, and gives a friend the very same maze.'
            : 'They grow harder as you win. A friend who types this word gets the same ones.'}
        </p>
        <div class="row">
          <input
            class="spacer"
            aria-label="Seed"
            value={seed}
            maxLength={MAX_SEED_LENGTH}
            onInput={(event) => [setSeed(event.currentTarget.value), setTypedAnew(true)]}
          />
          <Button icon="dice" label="Another seed" onClick={() => setSeed(seedFrom(Math.random()))} />
        </div>
        {isMaze && (
          <Choice label="Size" options={Object.keys(SIZES) as SizeName[]} value={size} onChange={setSize} />
        )}
        <Choice label="Difficulty" options={DIFFICULTIES} value={difficulty} onChange={setDifficulty} />
        <div class="actions">
          <Button kind="primary" icon="play" submit autofocus>
            {isMaze
              ? `Play ${SIZES[size].width} × ${SIZES[size].height}`
              : goesOn
                ? `Go on from puzzle ${run.length}`
                : 'Play'}
          </Button>
          <Button onClick={() => done(null)}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}

export async function askForRandomMaze(): Promise<void> {
  const run = await runSoFar();
  const wishes = await prompt<Wishes | null>((done) => <RandomDialog run={run} done={done} />);
  if (wishes)
    await openScreen(
      'maze',
      wishes.size ? randomMaze(wishes) : puzzleInRun(wishes.goesOn && run ? run : [wishes]),
    );
}
