import { sum } from '../../../../engine/core/sum';
import { shields } from '../../../../engine/ironsprue/mech/stats';
import { fighterOf, frameOf, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { byLocation, type Location } from '../../../../engine/ironsprue/pack/build';
import { type Played, walk } from './walk';

export interface Soaked {
  hits: number;
  /** Durability lost, before any repair. */
  taken: number;
  /** Damage rolled that a Glance took off. */
  stopped: number;
}

export interface MechSoak {
  parts: Record<Location, Soaked & { brokeIn: number | null }>;
  /** Hits taken on Guard, which also count for the Arm, and parries that spent a shield die. */
  shield: Soaked & { parries: number };
  /** Hits that struck a wall in front of it. No damage is rolled for them. */
  wallHits: number;
}

const nothing = (): Soaked => ({ hits: 0, taken: 0, stopped: 0 });
const untouched = (): MechSoak => ({
  parts: byLocation(() => ({ ...nothing(), brokeIn: null })),
  shield: { ...nothing(), parries: 0 },
  wallHits: 0,
});

/** What each mech's parts, shield and cover took, by the mech's ID. */
export function soakTallies(played: Played): MechSoak[] {
  let tallies: MechSoak[] = [];
  const of = (mech: MechId): MechSoak => present(tallies[mech], 'such mech');
  let target: MechId | null = null;
  let struck: Soaked[] = [];
  let guarding: Soaked | null = null;
  let glanced = false;

  for (const { event, state } of walk(played)) {
    switch (event.type) {
      case 'teamsRevealed':
        tallies = state.mechs.map(untouched);
        break;
      case 'reinforcementCame':
        tallies.push(untouched());
        break;
      case 'volleyBegan':
        target = event.target;
        break;
      case 'locationRolled': {
        const { parts, shield } = of(event.mech);
        const onGuard = openFrame(state, 'attack')?.defences.some(
          (raised) => raised.kind === 'guard' && raised.by === event.mech && raised.target === target,
        );
        const onShield = event.die === null && event.struck === shields(mechOf(state, event.mech))[0]?.arm;
        guarding = onGuard && onShield ? shield : null;
        glanced = false;
        struck = event.struck ? [parts[event.struck], ...(guarding ? [guarding] : [])] : [];
        for (const soaked of struck) soaked.hits++;
        if (!event.struck) of(event.mech).wallHits++;
        break;
      }
      case 'penetrationRolled':
        glanced = event.result === 'glance';
        break;
      case 'damageRolled':
        if (glanced)
          for (const soaked of struck) soaked.stopped += Math.max(0, sum(event.dice) + event.bonus - event.amount);
        break;
      case 'partDamaged':
        of(event.mech).parts[event.part].taken += event.amount;
        if (guarding) guarding.taken += event.amount;
        guarding = null;
        break;
      case 'partDestroyed':
        of(event.mech).parts[event.part].brokeIn = state.round;
        break;
      case 'strikeAnswered': {
        const { pool } = fighterOf(frameOf(state, 'melee'), event.mech);
        if (event.parriedWith?.some((die) => pool[die]?.source === 'shield')) of(event.mech).shield.parries++;
        break;
      }
    }
  }
  return tallies;
}
