/** Reads the world for the view, leaving out what the view has been told already. */
import type { Land, Look, Poses, Session } from "lslsim";

export interface Sight extends Poses {
  frame: number;
  /** For each stamp that the sight before this did not have. */
  looks: Map<bigint, Look>;
  /** Only if they have changed. */
  lands?: Land[];
}

function isSameLand(a: Land, b: Land | undefined): boolean {
  if (a.name !== b?.name || a.water !== b.water || a.level !== b.level) return false;
  return a.heights?.every((height, i) => height === b.heights?.[i]) ?? !b.heights;
}

export class Sights {
  #stamps = new Set<bigint>();
  #lands: Land[] = [];
  #poses: Float32Array = new Float32Array();

  /** None unless something has moved since the last. */
  takeIfMoved(session: Session): Sight | undefined {
    const hasMoved = session.poses().poses.some((part, i) => part !== this.#poses[i]);
    return hasMoved ? this.take(session, false) : undefined;
  }

  /** Shaped land is slow to read, so it is read only on request. */
  take(session: Session, withLands: boolean): Sight {
    const { poses, stamps } = session.poses();
    this.#poses = poses;
    const looks = this.#newLooks(session, stamps);
    const lands = withLands ? this.#newLands(session) : undefined;
    return { frame: session.frame, poses, stamps, looks, lands };
  }

  #newLooks(session: Session, stamps: BigUint64Array): Map<bigint, Look> {
    const looks = new Map<bigint, Look>();
    const all = [...stamps];
    const isNew = (stamp: bigint | undefined) => stamp !== undefined && !this.#stamps.has(stamp);
    for (let first = 0, end = 0; first < all.length; first = ++end) {
      while (isNew(all[end])) end++;
      if (end === first) continue;
      for (const [i, look] of session.looks(first, end - first).entries())
        looks.set(all[first + i] ?? 0n, look);
    }
    this.#stamps = new Set(all);
    return looks;
  }

  #newLands(session: Session): Land[] | undefined {
    const [known, lands] = [this.#lands, session.lands()];
    this.#lands = lands;
    const isSame =
      lands.length === known.length && lands.every((it, i) => isSameLand(it, known[i]));
    return isSame ? undefined : lands;
  }
}
