import { createSharing } from '../../../store/rosters/sharing';
import { ROSTER_MARK } from '../files/isRosterLink';
import { readRosterFile } from '../files/read';
import { rosterLink, unpackLink } from '../files/rosterLink';
import { editedPack } from '../workshop/packs';
import { receiveRoster, showItems, useBench } from './benchStore';
import { usesOf, withItemRecords } from './itemOrigins';
import { shelf } from './rosters';

export const sharing = createSharing(shelf, {
  mark: ROSTER_MARK,
  benchAddress: '#/bench',
  link: rosterLink,
  unpack: unpackLink,
  read: readRosterFile,
  asSent: (roster) => withItemRecords(editedPack(), roster),
  receive(roster) {
    receiveRoster(roster);
    const uses = usesOf(editedPack(), useBench.getState().open?.roster ?? roster);
    showItems(uses.some(({ standing, recorded }) => standing === 'other' || (standing === 'absent' && recorded?.from)));
  },
});
