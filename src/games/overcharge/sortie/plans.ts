import type { GameEvent } from '../../../engine/overcharge/model/events';
import { unitOf } from '../../../engine/overcharge/model/state';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import type { Scene } from '../../../engine/overcharge/scene';
import { hpRestoredBy, livingPilots, type Repair } from '../../../engine/overcharge/squad/repairs';
import type { Overcharge } from '../../../engine/overcharge/types';
import { type Match, submit } from '../../../saves/match';
import { suggestRepair } from '../bots/suggest';
import { itemName, unitName } from '../words/names';

/** All the repairs that Veteran would make from here. */
export function suggestedRepairs(match: Match<Overcharge>): Repair[] {
  const repair = match.state.phase === 'repairs' && suggestRepair(match);
  if (!repair || repair.type === 'pass') return [];
  const outcome = submit(match, match.state.decisions, repair);
  return outcome.refusal ? [] : [repair, ...suggestedRepairs(outcome.match)];
}

/** Who pays for a destroyed mech: `first` while they can, and then those whose repairs restore the least HP. */
export const rebuilders = (scene: Scene, first: UnitId): UnitId[] =>
  livingPilots(scene.state)
    .toSorted(
      (a, b) =>
        Number(b.id === first) - Number(a.id === first) || hpRestoredBy(scene, a.id) - hpRestoredBy(scene, b.id),
    )
    .flatMap(({ id, repairs }) => new Array<UnitId>(repairs).fill(id))
    .slice(0, scene.pack.numbers.repairs.rebuild);

export const namesOf = ({ state }: Scene, pilots: readonly UnitId[]): string =>
  new Intl.ListFormat('en-GB').format([...new Set(pilots)].map((id) => unitName(state, id)));

/** What has been done to a mech since the last battle. */
export function workOn(scene: Scene, events: readonly GameEvent[], mech: UnitId): string[] {
  return events.slice(events.findLastIndex(({ type }) => type === 'rested')).flatMap((event) => {
    if (event.type !== 'hpRepaired' && event.type !== 'gearRepaired' && event.type !== 'rebuilt') return [];
    if (event.unit !== mech) return [];
    const who = namesOf(scene, [event.by].flat());
    if (event.type === 'rebuilt') return `${who} rebuilt it.`;
    if (event.type === 'hpRepaired') return `${who} patched ${event.amount} HP.`;
    return `${who} mended the ${itemName(scene.pack, unitOf(scene.state, mech).gear[event.slot]?.item ?? '')}.`;
  });
}
