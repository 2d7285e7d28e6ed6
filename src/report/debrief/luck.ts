import { sum } from '../../engine/dice';
import { frameOf, mechOf } from '../../engine/model/lookup';
import type { MechId } from '../../engine/model/terms';
import { type Played, type Recorded, walk } from './walk';

export interface Luck {
  /** Ranged attacks fired under the odds that were shown for them. */
  attacks: number;
  /** The side's other attacks: melee, and those with no odds kept. */
  leftOut: number;
  damage: { shown: number; rolled: number };
  kills: { shown: number; rolled: number };
}

const noLuck = (): Luck => ({
  attacks: 0,
  leftOut: 0,
  damage: { shown: 0, rolled: 0 },
  kills: { shown: 0, rolled: 0 },
});

/** Each side's damage and kills, against what the screen promised for the same attacks. */
export function luckOf(played: Played): [Luck, Luck] {
  const luck: [Luck, Luck] = [noLuck(), noLuck()];
  /** Each mech's latest attack. It may be fired some decisions after its odds were shown, or never. */
  const latest = new Map<MechId | null, { odds: Recorded['odds']; fired: boolean }>();

  for (const { event, entry, state } of walk(played)) {
    const of = (mech: MechId): Luck => luck[mechOf(state, mech).side];
    switch (event.type) {
      case 'attackDeclared':
      case 'watcherAnswered':
        latest.set(event.mech, { odds: entry.odds, fired: false });
        break;
      case 'reactionSpent':
        if (event.reaction === 'backupFire') latest.set(event.mech, { odds: entry.odds, fired: false });
        break;
      case 'defenceRaised':
        // A Guard or an Evade changes the odds, and the new ones were shown as it was chosen.
        latest.set(frameOf(state, 'attack').mech, { odds: entry.odds, fired: false });
        break;
      case 'exchangeBegan':
        of(event.mech).leftOut++;
        break;
      case 'volleyBegan': {
        const attack = latest.get(event.mech);
        if (!attack || attack.fired) break;
        attack.fired = true;
        const side = of(event.mech);
        side[attack.odds ? 'attacks' : 'leftOut']++;
        side.damage.shown += sum(attack.odds?.map(({ meanDamage }) => meanDamage) ?? []);
        side.kills.shown += sum(attack.odds?.map(({ kill }) => kill) ?? []);
        break;
      }
      case 'partDamaged':
      case 'mechDestroyed': {
        const { kind, by } = event.cause;
        if (kind !== 'shot' || by === null || !latest.get(by)?.odds) break;
        if (event.type === 'partDamaged') of(by).damage.rolled += event.amount;
        else of(by).kills.rolled++;
        break;
      }
    }
  }
  return luck;
}
