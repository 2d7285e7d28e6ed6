import { type Refusal, refuse } from '../../core/refusal';
import type { CommandOf } from '../model/commands';
import type { OpenCheck } from '../model/state';
import type { Held } from '../model/terms';
import type { Scene } from '../scene';
import { reservesFor } from './preview';

export const unfitReserve = (fitting: readonly Held[], key: number | undefined): Refusal | null =>
  key === undefined || fitting.some((held) => held.key === key)
    ? null
    : refuse('unfitReserve', 'N22', 'The company holds no such reserve that fits here.');

export function rollRefusal(
  scene: Scene,
  check: OpenCheck,
  { pilot, helpers, reserve }: CommandOf<'roll'>,
): Refusal | null {
  if (check.terms.kind !== 'single') return refuse('challenge', 'N8', 'In a challenge everyone rolls together.');
  const all = [pilot, ...helpers];
  if (all.some((id) => !check.among.includes(id)))
    return refuse('notInvolved', 'N14', 'Only a pilot who stands, and is there, may roll or help.');
  if (new Set(all).size < all.length)
    return refuse('helpsTwice', 'N3', 'One pilot rolls, and each other may help once.');
  return unfitReserve(reservesFor(scene, check).accuracy, reserve);
}

export const roundRefusal = (scene: Scene, check: OpenCheck, reserve: number | undefined): Refusal | null =>
  check.terms.kind === 'single'
    ? refuse('single', 'N3', 'One pilot rolls this check, and the others may help.')
    : unfitReserve(reservesFor(scene, check).accuracy, reserve);
