import { type Side, SIDES } from '../../../../engine/core/sides';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import type { Match } from '../../../../saves/match';
import { choosePack } from '../../../../store/packs/choosing';
import { goTo } from '../../../../store/screen';
import { type Debrief, debriefOf } from '../../debrief/figures/debrief';
import { findingsOf, weakPoint } from '../../debrief/figures/findings';
import { gamesFielded } from '../../debrief/figures/walk';
import { termsOf } from '../../newMatch/start';
import { packStore } from '../../workshop/packs';
import { useRefit, type WeakPoint } from './refitStore';

/** The part that failed a side, or else one of its own that stood out. */
function weakPointOf(debrief: Debrief, side: Side): WeakPoint | null {
  const { state } = debrief;
  const finding = weakPoint(debrief, side) ?? findingsOf(debrief).find(({ mech }) => mechOf(state, mech).side === side);
  if (!finding) return null;
  const { spec, rosterPlace } = mechOf(state, finding.mech);
  const mount = MOUNTS.find((each) => spec.gear[each]?.item.id === finding.part.id) ?? 'rightHand';
  const slot = finding.place === 'item' ? mount : finding.place === 'core' ? 'chassis' : finding.place;
  return { place: rosterPlace, slot, text: `${finding.title}: ${spec.name}’s ${finding.part.name}. ${finding.text}` };
}

/** Goes to the bench, under the match's pack if this browser has it, to change one side's roster for a rematch. */
export function beginRefit(match: Match<Ironsprue>, side: Side): void {
  const { pack, save } = match;
  const game = gamesFielded(save.record).at(-1);
  const debrief = game === undefined ? null : debriefOf({ pack, record: save.record, game });
  const weakPoints = SIDES.map((each) => debrief && weakPointOf(debrief, each));
  useRefit.setState({ refit: { terms: termsOf(match), weakPoints, keys: [null, null], wanted: side } });
  const here = [packStore.standard, ...packStore.shelf.getState().packs.map((stored) => stored.pack)];
  if (here.some(({ id }) => id === pack.id)) choosePack(packStore, pack);
  goTo('bench');
}
