import { dealCompany, dealSheet } from '../../../engine/campaign/company/deal';
import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../engine/campaign/pack/sheet';
import { seededDice } from '../../../engine/core/dice';
import { plainLinks } from '../../../saves/plainLinks';
import { sameContents } from '../../../saves/sameContents';
import { randomId } from '../../../saves/uniqueId';
import { createBench } from '../../../store/rosters/bench';
import { createSharing } from '../../../store/rosters/sharing';
import { readRosterFile, type Roster, rosterOf } from '../files/roster';
import { ROSTER_MARK } from '../files/rosterMark';
import { shelf } from './rosters';

export const bench = createBench<Roster, object>(shelf, { initial: {} });

export const sharing = createSharing(shelf, {
  ...plainLinks(ROSTER_MARK),
  benchAddress: '#/campaign/bench',
  read: readRosterFile,
  receive: bench.receiveRoster,
});

export const dealtRoster = (pack: Pack, seed = randomId()): Roster => rosterOf(dealCompany(pack, seededDice(seed)));

/** The starter is not stored until it is changed, so it is the same at every visit. */
export const openBench = (pack: Pack): Promise<void> => bench.openBench(() => dealtRoster(pack, 'bench'));
export const deleteRoster = (pack: Pack): void => bench.deleteRoster(() => dealtRoster(pack, 'bench'));

const unworded = ({ triggers, loadout, ...sheet }: Sheet): object => ({
  ...sheet,
  name: '',
  triggers: triggers.map((trigger) => ({ ...trigger, words: '' })),
  loadout: { ...loadout, mech: { ...loadout.mech, name: '' } },
});

/** A run of keystrokes is one step to undo. */
export function changePilot(sheet: Sheet): void {
  bench.editRoster(({ pilots }, place) => {
    const before = pilots[place];
    const isTyped = before && sameContents(unworded(before), unworded(sheet));
    return { pilots: pilots.with(place, sheet), run: isTyped ? 'typing' : undefined };
  });
}

export const addPilot = (pack: Pack): void =>
  bench.editRoster(({ pilots }) => ({
    pilots: [...pilots, dealSheet(pack, pilots, seededDice(randomId()))],
    place: pilots.length,
  }));

export const dealPilot = (pack: Pack): void =>
  bench.editRoster(({ pilots }, place) => ({
    pilots: pilots.with(place, dealSheet(pack, pilots.toSpliced(place, 1), seededDice(randomId()))),
  }));

export const removePilot = (): void =>
  bench.editRoster(({ pilots }, place) =>
    pilots.length > 1 ? { pilots: pilots.toSpliced(place, 1), place: Math.max(0, place - 1) } : {},
  );
