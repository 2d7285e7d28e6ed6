import { BadFile } from '../../../saves/badFile';
import { ignoredText } from '../../../saves/unknownKeys';
import { bytesOf, download, explain } from '../../../store/files';
import { noteExported } from '../../../store/library/exporting';
import { dismissNotices, warn } from '../../../store/notice';
import { isRosterLink } from '../files/isRosterLink';
import { readRosterFile } from '../files/read';
import { type Roster, writeRoster } from '../files/roster';
import { rosterLink, unpackLink } from '../files/rosterLink';
import { editedPack } from '../workshop/packs';
import { receiveRoster, showItems, useBench } from './benchStore';
import { usesOf, withItemRecords } from './itemOrigins';
import { rosterContents } from './rosters';

export function exportText(name: string, text: string): void {
  download(`${name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'ironsprue'}.roster.json`, text);
}

export function exportRoster(roster: Roster): void {
  exportText(roster.name, writeRoster(withItemRecords(editedPack(), roster)));
  noteExported('rosters', rosterContents(roster));
}

export const linkTo = (roster: Roster): string =>
  rosterLink(location.href.split('#')[0] ?? '', withItemRecords(editedPack(), roster));

function readPasted(text: string): Uint8Array | string {
  if (isRosterLink(text)) return unpackLink(text);
  if (text.includes('{')) return text;
  throw new BadFile('That is not a roster link. Share, on the bench, makes one: it has "#/roster/" in it.');
}

/** Takes a file, a link or a file's pasted text. Throws `BadFile`, having changed nothing. */
export async function importRoster(source: File | string): Promise<void> {
  const { value: roster, ignored } = readRosterFile(
    typeof source === 'string' ? readPasted(source) : await bytesOf(source),
  );
  receiveRoster(roster);
  dismissNotices();
  if (ignored.length > 0) warn(ignoredText(ignored));
  const uses = usesOf(editedPack(), useBench.getState().open?.roster ?? roster);
  showItems(uses.some(({ standing, recorded }) => standing === 'other' || (standing === 'absent' && recorded?.from)));
}

/** Takes in the roster that the page's address holds, if any, and leaves the bench's own address. */
export async function followLink(): Promise<void> {
  const address = location.hash;
  if (!isRosterLink(address)) return;
  history.replaceState(null, '', '#/bench');
  await importRoster(address).catch((error: unknown) => explain('The roster was not opened.', error));
}
