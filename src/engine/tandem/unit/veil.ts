import type { Veil } from '../model/terms';
import type { Unit } from '../model/unit';
import type { SecretEffect } from '../pack/terms';
import { emit, type Play } from '../scene';

/** T18. Shows the players all of an enemy but what `veil` still hides. */
export function unveil(play: Play, unit: Unit, veil: Veil): void {
  if (veil.block === unit.veil.block && veil.secret === unit.veil.secret) return;
  const harpooned = unit.harpoons.map(({ system }) => system);
  emit(play, { type: 'unveiled', unit: unit.id, veil, spec: unit.spec, orders: [...unit.orders], harpooned });
}

/** The amount of a unit's secret trait, or 0 if it is another. */
export const secretAmount = ({ spec: { secret } }: Unit, effect: SecretEffect): number =>
  secret?.effect === effect ? secret.amount : 0;

/** T18. A secret is shown when it first acts. */
export function actSecret(play: Play, unit: Unit, effect: SecretEffect): void {
  unveil(play, unit, { block: unit.veil.block, secret: false });
  emit(play, { type: 'secretActed', unit: unit.id, effect, amount: secretAmount(unit, effect) });
}
