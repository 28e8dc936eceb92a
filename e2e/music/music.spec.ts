import { execFileSync } from 'node:child_process';
import { fromRoot } from '../../build/support/paths.mjs';
import { TUNES } from '../../renderer/kit/music/tunes';
import { median } from '../bench/measure';
import { expect, test } from '../support/app';
import type { Launched } from '../support/launch';
import { corridor, save } from '../support/opening';
import { button, chooseMenuItem, playfield } from '../support/play';
import { browse } from '../support/shared-page';
import { measure, openStudio, SAMPLE_RATE, SILENCE } from './studio';

test('no tune clips or clicks, and all are about as loud, and under the effects', async ({ launch }) => {
  const { effects, record } = await openStudio(launch);
  const effectsLoudness = median(effects.map((effect) => measure(effect).loudness));
  for (const name of Object.keys(TUNES)) {
    const samples = await record(name, 36);
    const { peakWithEffects, loudness, click } = measure(samples, effects);
    expect(peakWithEffects, name).toBeLessThan(0);
    expect(click, name).toBeLessThan(-66);
    expect(Math.abs(loudness - -35), name).toBeLessThan(2);
    expect(loudness, name).toBeLessThan(effectsLoudness - 3);
    expect(measure(samples.subarray(-SAMPLE_RATE / 10)).peak, `${name} once it has faded`).toBeLessThan(
      SILENCE,
    );
  }
});

/** Goes by what reaches the audio device. */
function expectAudible({ app }: Launched, audible: boolean) {
  const isAudible = () =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.isCurrentlyAudible());
  return expect.poll(() => isAudible().catch(String)).toBe(audible);
}

async function expectSilenceWhileAway(launched: Launched) {
  const { app, page } = launched;
  // Playwright pretends that its page always has the focus. That it is always visible can't be switched off.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await expectAudible(launched, true);
  const other = await app.evaluateHandle(
    ({ BrowserWindow }) => new BrowserWindow({ width: 200, height: 200 }),
  );
  await other.evaluate((window) => window.focus());
  await expectAudible(launched, false);
  await other.evaluate((window) => window.destroy());
  await expectAudible(launched, true);
}

test('Home has music, but not while another window is in use, and the editor has none', async ({
  launch,
}) => {
  const launched = await launch();
  await expectSilenceWhileAway(launched);
  await chooseMenuItem(launched.app, 'new-level');
  await expectAudible(launched, false);
});

test('a page has music only once it is asked for, and only while it is in front', async ({
  launch,
}, info) => {
  const file = info.outputPath('page.html');
  execFileSync(process.execPath, [
    fromRoot('out/cli/candy.js'),
    'share',
    save('Hall.csv', corridor(3)),
    '--out',
    file,
  ]);
  const launched = await browse(launch, file);
  const { page } = launched;
  await playfield(page).waitFor();
  await button(page, 'Pause').click();
  await button(page, 'Settings').click();
  const slider = page.getByRole('slider', { name: 'Music' });
  await expect(slider).toHaveValue('0');
  await slider.fill('60');
  await expectSilenceWhileAway(launched);
});
