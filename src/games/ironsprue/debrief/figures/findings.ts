import { hullShares } from '../../../../engine/ironsprue/flow/rounds';
import { isAlive, mechOf, teamOf } from '../../../../engine/ironsprue/model/lookup';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { opponent, type Side } from '../../../../engine/core/sides';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { mechName } from '../../words/names';
import { counted, listed } from '../../../../saves/words';
import { most } from '../../../../sim/arithmetic';
import type { Debrief } from './debrief';
import { leadOf } from './turningPoints';
import type { WeaponTally } from './weapons';

/** A part choice that stood out, with the figures that say so. */
export interface Finding {
  title: string;
  mech: MechId;
  /** Where the part is fitted, or `item` for a weapon. */
  place: Location | 'item';
  part: { id: string; name: string; drawing?: string };
  text: string;
}

const weaponsOf = ({ weapons, state }: Debrief, side: Side): WeaponTally[] =>
  weapons.filter(({ mech }) => mechOf(state, mech).side === side);

/** A kill weighs as much as one mech's share of the enemy's Hull. */
function bestWeapon(debrief: Debrief, side: Side): Finding | null {
  const weapons = weaponsOf(debrief, side);
  const killWorth = hullShares(debrief.state)[opponent(side)].of / teamOf(debrief.state, opponent(side)).length;
  const best = most(weapons, ({ item, dealt, kills }) => (item ? dealt + kills.length * killWorth : 0));
  if (!best?.item) return null;
  const deeds = [
    `Dealt ${best.dealt} of its side’s ${weapons.reduce((total, { dealt }) => total + dealt, 0)} damage`,
    ...(best.broke.length > 0 ? [`broke ${counted(best.broke.length, 'part')}`] : []),
    ...(best.kills.length > 0 ? [`destroyed ${listed(best.kills.map((id) => mechName(debrief.state, id)))}`] : []),
  ];
  return { title: 'Hit hardest', mech: best.mech, place: 'item', part: best.item, text: `${listed(deeds)}.` };
}

function bestPlate({ state, soak }: Debrief, side: Side): Finding | null {
  const plates = teamOf(state, side).flatMap(({ id, spec }) =>
    LOCATIONS.map((place) => ({ mech: id, place, part: spec.parts[place], soaked: soak[id]?.parts[place] })),
  );
  const best = most(plates, ({ soaked }) => soaked?.stopped ?? 0);
  if (!best?.soaked) return null;
  const { soaked, ...plate } = best;
  const text = `Took ${counted(soaked.hits, 'hit')} on the ${PART_NAMES[plate.place]}, where Armor stopped ${soaked.stopped} damage.`;
  return { title: 'Stopped the most', ...plate, text };
}

/** The side's lead in zone points, and its lead in points for kills. */
function margins({ state }: Debrief, side: Side): { zones: number; kills: number } {
  const lead = (score: [number, number]): number => score[side] - score[opponent(side)];
  return { zones: lead(state.zoneScore), kills: lead(state.killScore) };
}

function bestHolder(debrief: Debrief, side: Side): Finding | null {
  const { state, zoneRounds } = debrief;
  const { zones, kills } = margins(debrief, side);
  const holder = most(teamOf(state, side), ({ id }) => zoneRounds.get(id) ?? 0);
  if (!holder || zones <= Math.max(0, kills) || !teamOf(state, opponent(side)).some(isAlive)) return null;
  const rounds = counted(zoneRounds.get(holder.id) ?? 0, 'round');
  const text = `Stood in a scoring zone for ${rounds}. Zones, more than kills, made the lead: ${counted(zones, 'point')}.`;
  return { title: 'Held the ground', mech: holder.id, place: 'legs', part: holder.spec.parts.legs, text };
}

/** The first part whose loss cost a weapon; failing that the first Core to fail, or else the idlest weapon. */
export function weakPoint(debrief: Debrief, side: Side): Finding | null {
  const { state, soak } = debrief;
  const weapons = weaponsOf(debrief, side).filter(({ item }) => item);
  const silenced = most(weapons, ({ lost }) => (lost ? 1 / lost.at : 0));
  if (silenced?.lost) {
    const { mech, name, lost } = silenced;
    const text = `The ${PART_NAMES[lost.part]} broke in round ${lost.round}, and the ${name} went with it.`;
    return { title: 'Gave way', mech, place: lost.part, part: mechOf(state, mech).spec.parts[lost.part], text };
  }
  const wreck = most(teamOf(state, side), ({ id }) => 1 / (soak[id]?.parts.core.brokeIn ?? Infinity));
  const core = wreck && soak[wreck.id]?.parts.core;
  if (wreck && core) {
    const text = `The Core failed in round ${core.brokeIn ?? 0}, after ${counted(core.hits, 'direct hit')}.`;
    return { title: 'Gave way', mech: wreck.id, place: 'core', part: wreck.spec.parts.core, text };
  }
  const [idle] = weapons.toSorted((a, b) => a.dealt - b.dealt || (b.item?.weight ?? 0) - (a.item?.weight ?? 0));
  if (!idle?.item || !debrief.weapons.some(({ dealt }) => dealt > idle.dealt)) return null;
  const text = !idle.used ? 'Was carried, and never used.' : `Dealt ${idle.dealt} damage in all.`;
  return { title: 'Did the least', mech: idle.mech, place: 'item', part: idle.item, text };
}

/** What served the winner best, and what failed the loser. With no winner, the side ahead stands in for one. */
export function findingsOf(debrief: Debrief): Finding[] {
  const side = debrief.result?.winner ?? (leadOf(debrief) >= 0 ? 0 : 1);
  const strengths = [bestHolder, bestWeapon, bestPlate].flatMap((find) => find(debrief, side) ?? []).slice(0, 2);
  const weakness = weakPoint(debrief, opponent(side));
  return weakness ? [...strengths, weakness] : strengths;
}
