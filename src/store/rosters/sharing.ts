import { BadFile } from '../../saves/badFile';
import { lettersAfter } from '../../saves/linkMark';
import type { Edited, FileInput } from '../../saves/readFile';
import { ignoredText } from '../../saves/unknownKeys';
import { fileStem } from '../../saves/words';
import { bytesOf, download, explain } from '../files';
import { noteExported } from '../library/exporting';
import { dismissNotices, warn } from '../notice';
import type { Named, RosterShelf } from './shelf';

/** How a game's rosters travel. */
interface Travel<R> {
  /** What stands before the letters in a link, and the address of the bench that opens one. */
  mark: string;
  benchAddress: string;
  link: (site: string, roster: R) => string;
  unpack: (link: string) => Uint8Array;
  read: (file: FileInput) => Edited<R>;
  /** A roster as it is sent, if that is more than is stored. */
  asSent?: (roster: R) => R;
  /** Puts one that has arrived on the bench. */
  receive: (roster: R) => void;
}

export interface Sharing<R> {
  linkTo: (roster: R) => string;
  exportRoster: (roster: R) => void;
  /** Takes a file, a link or a file's pasted text. Throws `BadFile`, having changed nothing. */
  importRoster: (source: File | string) => Promise<void>;
  /** Takes in the roster that the page's address holds, if any, and leaves the bench's own address. */
  followLink: () => Promise<void>;
}

export function exportText(name: string, text: string): void {
  download(`${fileStem(name)}.roster.json`, text);
}

export function createSharing<R extends Named>({ rosterContents }: RosterShelf<R>, travel: Travel<R>): Sharing<R> {
  const { mark, asSent = (roster: R): R => roster } = travel;
  const isLink = (text: string): boolean => lettersAfter(mark, text) !== null;

  function readPasted(text: string): Uint8Array | string {
    if (isLink(text)) return travel.unpack(text);
    if (text.includes('{')) return text;
    if (/#\/(\w+\/)?roster\//.test(text))
      throw new BadFile("That link holds a roster of another game. Import it on that game's bench.");
    throw new BadFile(`That is not a roster link. Share, on the bench, makes one: it has "${mark}" in it.`);
  }

  async function importRoster(source: File | string): Promise<void> {
    const { value, ignored } = travel.read(typeof source === 'string' ? readPasted(source) : await bytesOf(source));
    travel.receive(value);
    dismissNotices();
    if (ignored.length > 0) warn(ignoredText(ignored));
  }

  return {
    importRoster,
    linkTo: (roster) => travel.link(location.href.split('#')[0] ?? '', asSent(roster)),
    exportRoster(roster) {
      exportText(roster.name, rosterContents(asSent(roster)).text);
      noteExported('rosters', rosterContents(roster));
    },
    async followLink() {
      const address = location.hash;
      if (!isLink(address)) return;
      history.replaceState(null, '', travel.benchAddress);
      await importRoster(address).catch((error: unknown) => explain('The roster was not opened.', error));
    },
  };
}
