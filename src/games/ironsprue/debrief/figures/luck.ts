import { sum } from '../../../../engine/core/sum';
import { bladeOf } from '../../../../engine/ironsprue/melee/pool';
import { foeIn, strikeBlow } from '../../../../engine/ironsprue/melee/strike';
import { fighterOf, frameOf, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { promptOdds } from '../../../../engine/ironsprue/odds/attackOdds';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import { meanSuccesses, type StrikeOdds, strikeOdds } from '../../../../engine/ironsprue/odds/melee';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { attackReader, type Fired } from './attacks';
import { type Played, type Recorded, walk } from './walk';

export interface Luck {
  /** Ranged attacks that were fired. */
  attacks: number;
  /** Those with no odds kept, and that today's rules can give none for. */
  leftOut: number;
  /** Melee strikes that were not parried. */
  strikes: number;
  /** Of the attack dice in its melee pools. */
  successes: { shown: number; rolled: number };
  damage: { shown: number; rolled: number };
  kills: { shown: number; rolled: number };
}

const noLuck = (): Luck => ({
  attacks: 0,
  leftOut: 0,
  strikes: 0,
  successes: { shown: 0, rolled: 0 },
  damage: { shown: 0, rolled: 0 },
  kills: { shown: 0, rolled: 0 },
});

/** The odds of the strike that awaits its answer. Null for a Grapple, and for a die with no weapon behind it. */
function waitingStrike(scene: Scene): StrikeOdds | null {
  const frame = openFrame(scene.state, 'melee');
  if (!frame?.strike?.part) return null;
  const { die, part } = frame.strike;
  const mech = mechOf(scene.state, frame.strike.mech);
  const source = fighterOf(frame, mech.id).pool[die]?.source;
  if (!source || source === 'shield' || !bladeOf(scene, mech, source)) return null;
  return strikeOdds(scene, foeIn(scene, frame, mech), strikeBlow(scene, frame, mech, die, part));
}

/** Each fighter's mean successes, with its bonus dice as they are shared so far. */
function poolMeans(scene: Scene): Map<MechId, number> {
  const frame = frameOf(scene.state, 'melee');
  return new Map(
    frame.fighters.map(({ mech: id, share }) => {
      const mech = mechOf(scene.state, id);
      return [id, meanSuccesses(scene, mech, foeIn(scene, frame, mech), share)];
    }),
  );
}

const oddsOf = ({ scene, attack }: Fired): Recorded['odds'] =>
  promptOdds(scene, attack).mechs.map(({ mech, damage, breaks }) => ({
    mech,
    meanDamage: meanDamage(damage),
    kill: breaks.core,
  }));

/**
 * Each side's damage, kills and melee successes, against their odds. Those that a save keeps for a ranged attack are the
 * ones that the screen showed. All others are worked out again.
 */
export function luckOf(played: Played): [Luck, Luck] {
  const luck: [Luck, Luck] = [noLuck(), noLuck()];
  /** Each mech's latest attack. It may be fired some decisions after its odds were shown, or never. */
  const latest = new Map<MechId | null, { odds: Recorded['odds']; fired: boolean }>();
  let means = new Map<MechId, number>();
  let strike: (StrikeOdds & { mech: MechId }) | null = null;

  const firedAt = attackReader();

  for (const moment of walk(played)) {
    const { event, entry, pack, state } = moment;
    const fired = firedAt(moment);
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
      case 'diceShared':
        means = poolMeans({ pack, state });
        break;
      case 'poolRolled':
        of(event.mech).successes.shown += means.get(event.mech) ?? 0;
        of(event.mech).successes.rolled += event.dice.filter((die) => die.success && die.source !== 'shield').length;
        break;
      case 'strikeDeclared': {
        const odds = waitingStrike({ pack, state });
        strike = odds && { ...odds, mech: event.mech };
        break;
      }
      case 'strikeAnswered':
        if (!strike || event.parriedWith) break;
        of(strike.mech).strikes++;
        of(strike.mech).damage.shown += strike.meanDamage;
        of(strike.mech).kills.shown += strike.kills;
        break;
      case 'volleyBegan': {
        const attack = latest.get(event.mech);
        if (!attack || attack.fired) break;
        attack.fired = true;
        if (fired) attack.odds ??= oddsOf(fired);
        const side = of(event.mech);
        side[attack.odds ? 'attacks' : 'leftOut']++;
        side.damage.shown += sum(attack.odds?.map(({ meanDamage }) => meanDamage) ?? []);
        side.kills.shown += sum(attack.odds?.map(({ kill }) => kill) ?? []);
        break;
      }
      case 'partDamaged':
      case 'mechDestroyed': {
        const { kind, by } = event.cause;
        if (by === null || !(kind === 'shot' ? latest.get(by)?.odds : kind === 'strike' && strike)) break;
        if (event.type === 'partDamaged') of(by).damage.rolled += event.amount;
        else of(by).kills.rolled++;
        break;
      }
    }
  }
  return luck;
}
