import { terrainAt } from '../../../../engine/ironsprue/board/map';
import { abilitiesHeld, effectsOn, type HeldAbility } from '../../../../engine/ironsprue/mech/abilities';
import { enemiesOf, frameOf, mechOf, rivalOf } from '../../../../engine/ironsprue/model/lookup';
import type { Condition, MechId } from '../../../../engine/ironsprue/model/terms';
import type { Side } from '../../../../engine/core/sides';
import type { Ability, Effect } from '../../../../engine/ironsprue/pack/ability';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { withMechs } from '../../../../engine/ironsprue/shot/plan';
import { counted } from '../../../../saves/words';
import { arrivals, type Played, walk } from './walk';

export interface AbilityTally {
  /** The mech whose pilot or Back gives it, whoever gained by it. */
  mech: MechId;
  side: Side;
  source: HeldAbility['source'];
  ability: Ability;
  /** D3. False for a pilot with no ally to share a Faction or a Specialty. */
  working: boolean;
  fired: number;
}

/** What is counted for each effect. Shots that Overwatch never took leave nothing to count. */
const UNITS: Record<Effect['kind'], [string, string] | null> = {
  attackDice: ['attack', 'attacks'],
  defenceDice: ['enemy attack', 'enemy attacks'],
  ignorePenalty: ['volley', 'volleys'],
  meleeDice: ['melee', 'melees'],
  pen: ['hit', 'hits'],
  armor: ['hit taken', 'hits taken'],
  mpAfterAttack: ['attack', 'attacks'],
  shedHeat: ['activation', 'activations'],
  repair: ['repair', 'repairs'],
  freeAction: ['free action', 'free actions'],
  sureFooted: ['rough step', 'rough steps'],
  unwatched: null,
};

export function firedText({ ability, working, fired }: AbilityTally): string {
  const unit = UNITS[ability.effect.kind];
  if (!working) return 'off: no ally in common';
  if (!unit) return 'leaves nothing to count';
  return fired === 0 ? 'never fired' : counted(fired, ...unit);
}

/** The Pen and Armor effects between an attacker and each enemy. No event names them, so they are read off the state. */
function blowEffects(scene: Scene, attacker: MechId): Map<MechId, Record<'pen' | 'armor', readonly HeldAbility[]>> {
  const mech = mechOf(scene.state, attacker);
  return new Map(
    enemiesOf(scene.state, mech).map((foe) => [
      foe.id,
      { pen: effectsOn(scene, mech, 'pen', foe), armor: effectsOn(scene, foe, 'armor', mech) },
    ]),
  );
}

/** How often each pilot's Ability and each Back's support effect applied. */
export function abilityTallies(played: Played): AbilityTally[] {
  const tallies: AbilityTally[] = [];
  const credit = (held: readonly HeldAbility[] = []): void => {
    for (const { from, source } of held) {
      const tally = tallies.find((each) => each.mech === from.id && each.source === source);
      if (tally) tally.fired++;
    }
  };
  const named = (scene: Scene, id: MechId, name: string | undefined): void => {
    if (name === undefined) return;
    const mech = mechOf(scene.state, id);
    const held = abilitiesHeld(scene, mech).find((each) => each.name === name);
    if (held) return credit([held]);
    // The record is believed even if it names an effect that today's rules would not lend here.
    const lender = tallies.find(({ side, ability }) => side === mech.side && ability.name === name);
    if (lender) lender.fired++;
  };
  const conditioned = (scene: Scene, mech: MechId, foe: MechId, conditions: readonly Condition[] = []): void => {
    for (const { name, dice } of conditions) named(scene, dice < 0 ? foe : mech, name);
  };
  let blows: ReturnType<typeof blowEffects> = new Map();
  let [target, struck] = [0, 0];
  /** A4. A volley is settled before its own Heat is paid. */
  let heat = 0;
  let footing: readonly HeldAbility[] = [];

  for (const scene of walk(played)) {
    const { event, state } = scene;
    switch (event.type) {
      case 'teamsRevealed':
      case 'reinforcementCame':
        for (const { id: mech, side, spec, abilityThrough } of arrivals(scene)) {
          const [{ ability }, { support }] = [spec.pilot, spec.parts.back];
          tallies.push({ mech, side, source: 'ability', ability, working: abilityThrough !== null, fired: 0 });
          if (support) tallies.push({ mech, side, source: 'support', ability: support, working: true, fired: 0 });
        }
        break;
      case 'actionTaken':
        named(scene, event.mech, event.freeThrough);
        break;
      case 'mpChanged':
      case 'heatChanged':
      case 'partRepaired':
        named(scene, event.mech, event.name);
        break;
      case 'attackCommitted':
      case 'reactionSpent':
        heat = mechOf(state, event.mech).heat;
        break;
      case 'strikeDeclared':
        [blows, target] = [blowEffects(scene, event.mech), event.target];
        break;
      case 'volleyBegan': {
        const mech = mechOf(state, event.mech);
        [blows, target] = [blowEffects(withMechs(scene, [{ ...mech, heat }]), mech.id), event.target];
        heat = mech.heat;
        conditioned(scene, mech.id, target, event.conditions);
        break;
      }
      case 'bombarded':
        blows = new Map();
        break;
      case 'poolRolled': {
        const foe = rivalOf(frameOf(state, 'melee'), event.mech).mech;
        conditioned(scene, event.mech, foe, event.weapons[0]?.conditions);
        credit(effectsOn(scene, mechOf(state, event.mech), 'meleeDice', mechOf(state, foe)));
        break;
      }
      case 'locationRolled':
        struck = event.mech;
        break;
      case 'penetrationRolled':
        credit(blows.get(target)?.pen);
        credit(blows.get(struck)?.armor);
        break;
      case 'moveDeclared':
        footing = effectsOn(scene, mechOf(state, event.mech), 'sureFooted');
        break;
      case 'stepped':
        if (terrainAt(boardIn(scene), event.to) !== 'open') credit(footing);
        break;
    }
  }
  return tallies;
}
