import { differInAtMost, type Orientation, type WallFingerprint } from './wall-fingerprint';

/** One arrangement of walls, with everyone who has exactly it. */
interface Walls<Owner> {
  readonly size: string;
  readonly leeway: number;
  readonly orientation: Orientation;
  readonly owners: Set<Owner>;
  /** Itself too. */
  readonly near: Walls<Owner>[];
}

/** Finds mazes with nearly the same walls. A new one is compared only with those that share one of its keys. */
export class Twins<Owner> {
  private readonly byKey = new Map<number, Walls<Owner>[]>();
  private readonly byOwner = new Map<Owner, Walls<Owner>>();

  /** Replaces the owner's earlier maze. With no fingerprint, the owner has none. */
  set(owner: Owner, fingerprint?: WallFingerprint): void {
    this.byOwner.get(owner)?.owners.delete(owner);
    this.byOwner.delete(owner);
    if (!fingerprint) return;
    const near = this.near(fingerprint);
    const walls =
      near.find(({ orientation }) => differInAtMost(orientation, fingerprint.orientations[0], 0)) ??
      this.add(fingerprint, near);
    walls.owners.add(owner);
    this.byOwner.set(owner, walls);
  }

  of(owner: Owner): Owner[] {
    const near = this.byOwner.get(owner)?.near ?? [];
    return near.flatMap(({ owners }) => [...owners]).filter((other) => other !== owner);
  }

  /** The owners of a maze's twins, without adding it. */
  find(fingerprint: WallFingerprint): Owner[] {
    return this.near(fingerprint).flatMap(({ owners }) => [...owners]);
  }

  private near({ size, leeway, orientations }: WallFingerprint): Walls<Owner>[] {
    const found = new Set<Walls<Owner>>();
    for (const orientation of orientations) {
      for (const key of orientation.keys) {
        for (const walls of this.byKey.get(key) ?? []) {
          if (
            walls.size === size &&
            differInAtMost(orientation, walls.orientation, Math.min(leeway, walls.leeway))
          )
            found.add(walls);
        }
      }
    }
    return [...found];
  }

  private add(
    { size, leeway, orientations: [orientation] }: WallFingerprint,
    near: readonly Walls<Owner>[],
  ): Walls<Owner> {
    const walls: Walls<Owner> = { size, leeway, orientation, owners: new Set(), near: [...near] };
    for (const other of [...near, walls]) other.near.push(walls);
    for (const key of orientation.keys) {
      const sharing = this.byKey.get(key) ?? [];
      if (sharing.push(walls) === 1) this.byKey.set(key, sharing);
    }
    return walls;
  }
}
