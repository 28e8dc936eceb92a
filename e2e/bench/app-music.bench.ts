// What the music costs while Home stands idle, against the same with the music off.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchApp } from '../support/launch';
import { chooseMenuItem } from '../support/play';
import { reportTarget } from './measure';

const SECONDS = 30;

const { app, page, close } = await launchApp();
const processorSeconds = () =>
  app.evaluate(({ app }) => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0));

async function idlePercent(music: number) {
  await chooseMenuItem(app, 'settings');
  await page.getByRole('slider', { name: 'Music' }).fill(String(music));
  await chooseMenuItem(app, 'home');
  await sleep(5000);
  const before = await processorSeconds();
  await sleep(SECONDS * 1000);
  return (100 * ((await processorSeconds()) - before)) / SECONDS;
}

const [on, off] = [await idlePercent(50), await idlePercent(0)];
await close();
reportTarget(
  'Processor use on an idle Home, with music and without (within 5% of a core)',
  `${on.toFixed(1)}% and ${off.toFixed(1)}%`,
  on - off <= 5,
);
