// Measures inside the packaged app's page, from outside: the product has no hooks for it.
import type { Page } from 'playwright';

/** Source text, since the TypeScript runner would add helpers of its own to a function. */
const PROBE = `
  window.probe = { frames: [], steps: [], asked: 0 };
  const request = requestAnimationFrame.bind(window);
  window.unprobedFrame = () => new Promise(request);
  window.playfield = () => document.querySelector('.screen:not([hidden]) canvas');
  window.requestAnimationFrame = (draw) => request((now) => {
    const started = performance.now();
    draw(now);
    // A canvas only records its drawing. Reading a pixel makes it do the work now, inside the timing.
    playfield()?.getContext('2d').getImageData(0, 0, 1, 1);
    probe.frames.push(performance.now() - started);
  });
  let pressedAt = 0;
  addEventListener('keydown', () => { pressedAt = performance.now(); }, { capture: true });
  addEventListener('keydown', () => probe.steps.push(performance.now() - pressedAt));
`;

export async function installProbe(page: Page) {
  await page.evaluate(PROBE);
}

/** The milliseconds that each frame and each key press took while `play` ran. */
export async function costsDuring(page: Page, play: () => Promise<unknown>) {
  await page.evaluate('probe.frames = []; probe.steps = [];');
  await play();
  return (await page.evaluate('probe')) as { frames: number[]; steps: number[] };
}

export async function frameIntervalMs(page: Page) {
  return (await page.evaluate(`(async () => {
    const times = [];
    for (let frame = 0; frame < 61; frame++) times.push(await unprobedFrame());
    return times.slice(1).map((time, index) => time - times[index]).sort((one, other) => one - other)[30];
  })()`)) as number;
}

/** Presses a key on a still maze, and counts the frames until both the picture and the move count have changed. */
export async function framesUntilShown(page: Page, press: () => Promise<unknown>) {
  await page.evaluate(`{
    const look = () => {
      const { width, height } = playfield();
      const pixels = new Uint32Array(playfield().getContext('2d').getImageData(0, 0, width, height).data.buffer);
      return [pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0), document.querySelector('[data-meter=Moves]').textContent];
    };
    const before = look();
    window.shown = new Promise((resolve) => addEventListener('keydown', async () => {
      let frames = 0;
      do await unprobedFrame(); while (++frames < 60 && look().some((part, index) => part === before[index]));
      resolve(frames);
    }, { once: true }));
    undefined;
  }`);
  await press();
  return (await page.evaluate('shown')) as number;
}

/** Frames that the page's script or the compositor drew in a quiet two seconds. */
export async function framesWhileStill(page: Page) {
  const session = await page.context().newCDPSession(page);
  let composited = 0;
  session.on('Page.screencastFrame', ({ sessionId }) => {
    composited++;
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { maxWidth: 64, maxHeight: 64 });
  await page.waitForTimeout(1500);
  composited = 0;
  const { frames } = await costsDuring(page, () => page.waitForTimeout(2000));
  await session.detach();
  return frames.length + composited;
}
