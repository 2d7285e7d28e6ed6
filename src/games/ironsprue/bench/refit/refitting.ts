import { opponent, type Side, SIDES } from '../../../../engine/core/sides';
import { isFilled } from '../../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../../engine/ironsprue/build/legality';
import type { Player } from '../../../../engine/ironsprue/model/terms';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import { readyMadeAs } from '../../../../engine/ironsprue/pack/readyMade';
import { sameContents } from '../../../../saves/sameContents';
import { notify } from '../../../../store/notice';
import { rosterAt } from '../../../../store/rosters/shelf';
import { withRecords } from '../../files/customItems';
import { rosterOf } from '../../files/roster';
import { playBy } from '../../newMatch/start';
import { addRoster, bench, openRoster, selectMech, selectSlot } from '../benchStore';
import { resolveRoster } from '../itemOrigins';
import { useRosters } from '../rosters';
import { endRefit, type Refit, useRefit } from './refitStore';

/** Opens a side's roster at its weak point: the stored roster that it brought, or else a new copy of its mechs. */
export function openRefit(refit: Refit, side: Side): void {
  const { terms, keys, weakPoints } = refit;
  const { name, roster } = terms.command.players[side];
  const shelf = useRosters.getState();
  const stored =
    rosterAt(shelf, keys[side] ?? null) ??
    shelf.rosters.find(
      (each) => each.storageKey.key !== keys[opponent(side)] && sameContents(each.roster.mechs, roster),
    );
  const called = `${(readyMadeAs(terms.pack, roster)?.name ?? name).slice(0, 30)} refit`;
  if (stored) openRoster(stored);
  else addRoster(withRecords(terms.pack, rosterOf(called, roster)));
  useRefit.setState({ refit: { ...refit, keys: keys.with(side, bench.storedKey() ?? null), wanted: null } });
  const weak = weakPoints[side];
  if (!weak) return;
  selectMech(weak.place);
  selectSlot(weak.slot);
}

/** For a bench that has just opened. */
export function takeRefitRequest(): void {
  const { refit } = useRefit.getState();
  if (refit && refit.wanted !== null) openRefit(refit, refit.wanted);
}

function mechsOf({ terms: { pack, command }, keys }: Refit, side: Side): readonly DraftBuild[] {
  const stored = rosterAt(useRosters.getState(), keys[side] ?? null);
  return stored ? resolveRoster(pack, stored.roster).mechs : command.players[side].roster;
}

/** Begins the rematch with the rosters as they now are, or says why one cannot be fielded. */
export function playRefit(refit: Refit): void {
  const { pack, command } = refit.terms;
  for (const side of SIDES) {
    const [fault] = rosterFaults(pack, mechsOf(refit, side));
    if (fault) return notify(`${command.players[side].name}’s roster cannot be fielded. ${fault.message}`, fault.rule);
  }
  const player = (side: Side): Player => ({ ...command.players[side], roster: mechsOf(refit, side).filter(isFilled) });
  playBy({ ...refit.terms, command: { ...command, players: [player(0), player(1)] } });
  endRefit();
}
