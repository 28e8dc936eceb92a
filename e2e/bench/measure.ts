export function reportTarget(target: string, measured: string, met: boolean) {
  console.log(`${target}: ${measured} ${met ? 'MET' : 'MISSED'}`);
}

export function percentile(samples: readonly number[], share: number) {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export function median(samples: readonly number[]) {
  return percentile(samples, 0.5);
}

export async function timeMs(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
