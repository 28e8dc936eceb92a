/** Only seeded runs are saved and ranked. */
export interface SeededRunnerSetup {
  readonly seed: string;
}

/** Given terrain: the player starts on the first height, and the last repeats for ever. */
export interface DrawnRunnerSetup {
  readonly heights: readonly number[];
}

export type RunnerSetup = SeededRunnerSetup | DrawnRunnerSetup;
