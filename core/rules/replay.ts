import type { Game, GameEvent, Input } from './game';

/** Over nine hours of Chase. The cap keeps a short hostile line such as `d*999999999` harmless. */
export const MAX_INPUTS = 2_000_000;

/** Inputs as one line, with repeats folded: `d*3 s @6,4`. */
export function packInputs(inputs: readonly Input[]): string {
  const words: string[] = [];
  for (let first = 0, next = 0; first < inputs.length; first = next) {
    while (inputs[next] === inputs[first]) next++;
    words.push(next - first > 1 ? `${inputs[first]}*${next - first}` : inputs[first]);
  }
  return words.join(' ');
}

/** Null where the line is malformed or unfolds past `MAX_INPUTS`. */
export function unpackInputs(line: string): Input[] | null {
  const inputs: Input[] = [];
  for (const [word] of line.matchAll(/\S+/g)) {
    const match = /^([^*]+)(?:\*([1-9]\d*))?$/.exec(word);
    const count = Number(match?.[2] ?? 1);
    if (!match || inputs.length + count > MAX_INPUTS) return null;
    for (let repeat = 0; repeat < count; repeat++) inputs.push(match[1]);
  }
  return inputs;
}

export function applyInputs<State, Event extends GameEvent>(
  game: Game<never, State, Event>,
  from: State,
  inputs: Iterable<Input>,
): State {
  let state = from;
  for (const input of inputs) state = game.step(state, input).state;
  return state;
}
