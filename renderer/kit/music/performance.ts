import type { Bar, Note } from './arranger';
import { INSTRUMENTS, type InstrumentName, sampleOf } from './instruments';
import type { Tune } from './tunes';

/** A melody note's height at full volume. An effect's is 0.12. */
const HEADROOM = 0.05;
const ECHO_LEVEL = 0.15;
/** A fade goes two thirds of the way in this time. */
const FADE_SECONDS = 0.2;
/** Time for the tune before to fade, as it is in another key. */
const LEAD_IN_SECONDS = 0.3;
/** How often `keepUp` must be called. */
export const KEEP_UP_SECONDS = 0.5;

const buffers: Partial<Record<InstrumentName, AudioBuffer>> = {};

/** Sounds a tune's bars, to the speakers or to a file. Only the next bar or two ever have nodes. */
export class Performance {
  private readonly output: GainNode;
  private readonly echo: DelayNode;
  private nextBarAt = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly tune: Tune,
    private readonly bars: Iterator<Bar, never>,
  ) {
    this.output = new GainNode(context, { gain: 0 });
    this.output.connect(context.destination);
    this.echo = new DelayNode(context, { delayTime: 60 / tune.tempo });
    this.echo.connect(new GainNode(context, { gain: ECHO_LEVEL })).connect(this.output);
  }

  /** From 0 to 1. */
  fadeTo(loudness: number): void {
    const gain = loudness * HEADROOM * 10 ** (this.tune.trim / 20);
    this.output.gain.setTargetAtTime(gain, this.context.currentTime, FADE_SECONDS);
  }

  keepUp(): void {
    const now = this.context.currentTime;
    // After a stall it goes on from where it was, and doesn't play all that it missed at once.
    if (this.nextBarAt <= now) this.nextBarAt = now + LEAD_IN_SECONDS;
    while (this.nextBarAt < now + 2 * KEEP_UP_SECONDS) {
      const { notes, seconds } = this.bars.next().value;
      for (const note of notes) this.sound(note, this.nextBarAt + note.at);
      this.nextBarAt += seconds;
    }
  }

  private sound({ instrument, pitch, seconds, level, isLead }: Note, at: number): void {
    const { pitch: sampledPitch, release } = INSTRUMENTS[instrument];
    buffers[instrument] ??= sampleOf(INSTRUMENTS[instrument]);
    const playbackRate = 2 ** ((pitch - sampledPitch) / 12);
    const source = new AudioBufferSourceNode(this.context, { buffer: buffers[instrument], playbackRate });
    const damper = new GainNode(this.context, { gain: level });
    damper.gain.setTargetAtTime(0, at + seconds, release);
    source.connect(damper).connect(this.output);
    if (isLead) damper.connect(this.echo);
    source.start(at);
    source.stop(at + seconds + 7 * release);
  }
}
