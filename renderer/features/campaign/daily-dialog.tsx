import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { daysOf, monthOf, weekdayOf } from '../../../core/campaign/calendar';
import { FIRST_PUZZLE_DAY } from '../../../core/puzzles/request';
import { localDay } from '../../../core/runs/day';
import { dailyRequest } from '../../../core/solver/generator/request';
import type { MazeScreenProps } from '../../games/maze/maze-screen';
import { Button } from '../../kit/controls/button';
import { Dialog } from '../../kit/controls/dialog';
import { Icon } from '../../kit/controls/icon';
import { prompt } from '../../kit/controls/prompts';
import { useLoaded } from '../../kit/controls/use-loaded';
import { runJob } from '../../platform/jobs';
import { openScreen } from '../../platform/navigation';
import { players } from '../../platform/players';
import { dailyTitle, daysWon } from './campaign-progress';
import { puzzleMaze } from './puzzle-maze';
import './daily.css';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

function spell(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

function DailyDialog({ first, done }: { first: string; done: (day: string | null) => void }): JSX.Element {
  const today = localDay();
  const player = players.value.current;
  const [month, setMonth] = useState(monthOf(first));
  const days = daysOf(month);
  const won = useLoaded(
    () =>
      daysWon(
        player,
        days.filter((day) => day <= today),
      ),
    [player, month],
  );
  return (
    <Dialog title="Maze of the day" class="daily" onCancel={() => done(null)}>
      <div class="row">
        <Button icon="back" label="Earlier month" onClick={() => setMonth(month - 1)} />
        <h3 class="spacer" aria-live="polite">
          {spell(days[0], { month: 'long', year: 'numeric' })}
        </h3>
        <Button
          icon="next"
          label="Later month"
          disabled={month >= monthOf(today)}
          onClick={() => setMonth(month + 1)}
        />
      </div>
      <div class="calendar">
        {WEEKDAYS.map((name) => (
          <small key={name} class="soft" aria-hidden="true">
            {name}
          </small>
        ))}
        {days.map((day, index) => (
          <button
            key={day}
            type="button"
            class={won?.includes(day) ? 'is-done' : ''}
            style={{ gridColumn: weekdayOf(day) }}
            aria-label={`${spell(day, { day: 'numeric', month: 'long' })}${won?.includes(day) ? ', done' : ''}`}
            aria-current={day === today ? 'date' : undefined}
            disabled={day > today}
            onClick={() => done(day)}
          >
            {index + 1}
            {won?.includes(day) && <Icon shape="check" />}
          </button>
        ))}
      </div>
      <div class="actions">
        <Button kind="primary" icon="play" autofocus onClick={() => done(today)}>
          Play today’s
        </Button>
        <Button onClick={() => done(null)}>Cancel</Button>
      </div>
    </Dialog>
  );
}

async function dailyMaze(day: string): Promise<MazeScreenProps | null> {
  const request = dailyRequest(day);
  const tip = 'Everyone gets the same maze for the same day.';
  const props =
    day < FIRST_PUZZLE_DAY
      ? { design: (await runJob('generate', request)).design, tip }
      : await puzzleMaze(request);
  const next = { label: 'Another day', go: () => askForDailyMaze(day) };
  return props && { ...props, title: dailyTitle(day), next };
}

/** The calendar opens at the month of `first`. */
export async function askForDailyMaze(first: string = localDay()): Promise<void> {
  const day = await prompt<string | null>((done) => <DailyDialog first={first} done={done} />);
  if (day) await openScreen('maze', dailyMaze(day));
}
