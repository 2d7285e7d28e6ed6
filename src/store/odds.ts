import type { Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import { type patientOdds, quickOdds } from '../engine/odds/attackOdds';
import { type AttackOdds, meanDamage } from '../engine/odds/figures';
import type { Scene } from '../engine/scene';
import type { RangedAttack } from '../engine/shot/plan';
import type { ShownOdds } from '../saves/save';

export interface Forecast {
  scene: Scene;
  attack: RangedAttack;
}

let worker: Remote<typeof patientOdds> | undefined;
/** The worker takes one job at a time, so that a job nobody is waiting for any more is never begun. */
let queue: Promise<unknown> = Promise.resolve();
const known = new WeakMap<RangedAttack, AttackOdds | null>();

function oddsAtOnce({ scene, attack }: Forecast): AttackOdds | null {
  if (!known.has(attack)) known.set(attack, quickOdds(scene, attack));
  return known.get(attack) ?? null;
}

/** The odds of an attack: at once if they are quick, and else null until the worker has them. */
export function useOdds(forecast: Forecast | null): AttackOdds | null {
  const quick = useMemo(() => forecast && oddsAtOnce(forecast), [forecast]);
  const [late, setLate] = useState<{ forecast: Forecast; odds: AttackOdds } | null>(null);
  useEffect(() => {
    if (!forecast || quick) return undefined;
    let wanted = true;
    const work = async (): Promise<void> => {
      if (!wanted) return;
      const { wrap } = await import('comlink');
      worker ??= wrap<typeof patientOdds>(new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }));
      const { scene, attack } = forecast;
      const odds = known.get(attack) ?? (await worker({ pack: scene.pack, state: scene.state }, attack));
      known.set(attack, odds);
      setLate({ forecast, odds });
    };
    queue = queue.then(work, work);
    return () => {
      wanted = false;
    };
  }, [forecast, quick]);
  return quick ?? (late?.forecast === forecast ? late.odds : null);
}

export const asShown = ({ mechs, margin }: AttackOdds): ShownOdds =>
  mechs.map(({ mech, damage, breaks }) => ({
    mech,
    meanDamage: meanDamage(damage),
    kill: breaks.core,
    exact: margin === null,
  }));

/** What the screen has shown for an attack, to keep beside its command. */
export function oddsShownFor(attack: RangedAttack): ShownOdds | undefined {
  const odds = known.get(attack);
  return odds ? asShown(odds) : undefined;
}
