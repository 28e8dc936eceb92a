import { InvalidArgumentError } from 'commander';
import { MAX_SEED_LENGTH, normalSeed } from '../../core/rules/random';

export function parseBudget(text: string): number {
  if (!/^\d+$/.test(text))
    throw new InvalidArgumentError('Give a whole number of milliseconds, such as 5000.');
  return Number(text);
}

export function parseReport(path: string): string {
  if (!/\.(html?|csv)$/i.test(path))
    throw new InvalidArgumentError('Give a name that ends in .html or .csv, such as report.html.');
  return path;
}

/** Reads the value of `--seed`, and gives it in its normal form. */
export function readSeed(text: string): string {
  const seed = normalSeed(text);
  if (seed !== '' && seed.length <= MAX_SEED_LENGTH && !/\p{Cc}/u.test(seed)) return seed;
  throw new InvalidArgumentError(`--seed takes a word of 1 to ${MAX_SEED_LENGTH} characters.`);
}
