import type { GameEvent } from '../../../engine/campaign/model/events';
import type { State } from '../../../engine/campaign/model/state';
import type { Attempt } from '../../../engine/campaign/model/terms';
import { numeral } from '../../../saves/words';
import type { StoryLine } from './log';
import { pilotName } from './names';
import { rollOutcome } from './tray';

/** Whoever gives a decision with such an event has read the page, and turns it. */
function turnsThePage(event: GameEvent): boolean {
  switch (event.type) {
    case 'approachTaken':
    case 'stepBegan':
    case 'battleBegan':
    case 'battleEnded':
    case 'battleSettled':
    case 'missionBegan':
    case 'missionEnded':
    case 'downtimeBegan':
    case 'downtimeRolled':
    case 'pauseEnded':
    case 'campaignEnded':
      return true;
    case 'checkCalled':
      return event.called.approach === null;
    case 'told':
      return event.by === 'gm';
    default:
      return false;
  }
}

/** Where the decision that holds an event begins. */
const decisionOf = (events: readonly GameEvent[], at: number): number =>
  events.findLastIndex(({ type }, place) => place <= at && type === 'decided');

/**
 * The place of the first event since the reader last turned a page. A check's own rolls turn none, whatever follows from
 * them, so its choice and all its dice stay with its outcome. A GM's check stays with the words that led up to it.
 */
function pageStart(events: readonly GameEvent[]): number {
  const start = decisionOf(events, events.findLastIndex(turnsThePage));
  const next = events.findIndex(({ type }, at) => at > start && type === 'decided');
  const own = events.slice(start + 1, next < 0 ? undefined : next).map(({ type }) => type);
  const endsACheck = own.includes('checkEnded') && !own.includes('approachTaken');
  const earlier = events.slice(0, Math.max(0, start));
  const followsTelling = own.includes('checkCalled') && earlier.findLast(turnsThePage)?.type === 'told';
  return endsACheck || followsTelling ? pageStart(earlier) : earlier.length;
}

const PAGES = ['briefed', 'sceneEntered', 'battleLoomed', 'campaignEnded'] as const;
export type PageEvent = (typeof PAGES)[number];

/** What the table shows in other ways. */
const UNSAID: readonly GameEvent['type'][] = [
  'campaignBegan',
  'missionBegan',
  'stepBegan',
  'downtimeBegan',
  'refitBegan',
  'loadoutChanged',
  'reserveAssigned',
  'levelSpent',
];

/** A check's line without its modifiers, which the players have just seen. */
export const briefly = (state: State, { roll, pushed }: Attempt): string =>
  `${pilotName(state, roll.pilot)} ${pushed ? 'pushes, and ' : ''}rolls ${numeral(roll.total)}: ${rollOutcome(roll)}.`;

/** A GM's check has no scene to stand beside, so it has this many of the mission's last lines. */
const LINES_BESIDE_A_CHECK = 6;

export interface Lately {
  /** What led to the page on show, and what has happened on it. */
  before: StoryLine[];
  after: StoryLine[];
}

/**
 * What has just happened, among the `events` that are shown. `page` is the kind of event that opened the page on show. A
 * check that is still on the table shows its own dice and leaves the page to its scene, and a page that is still to come is not given away.
 */
export function latelyOf(lines: readonly StoryLine[], events: readonly GameEvent[], page?: PageEvent): Lately {
  const lastOf = (...types: GameEvent['type'][]): number => events.findLastIndex(({ type }) => types.includes(type));
  const called = lastOf('checkCalled');
  const isOpen = called > lastOf('checkEnded', 'checkWithdrawn', 'missionEnded');
  const until = isOpen ? called + 1 : events.length;
  const isSkipped = ({ at, event }: StoryLine): boolean =>
    UNSAID.includes(event.type) ||
    // A rest's own page shows its repairs, but the last that can be made turns that page.
    (event.type === 'repaired' && at > lastOf('pauseEnded')) ||
    (PAGES.some((type) => type === event.type) && !(event.type === 'battleLoomed' && at < lastOf('battleSettled')));
  const began = lastOf('missionBegan', 'downtimeBegan');
  const recalled =
    isOpen && !page ? lines.filter((line) => line.at > began && line.at < until && !isSkipped(line)) : [];
  const from = Math.min(
    pageStart(events.slice(0, until)),
    ...recalled.slice(-LINES_BESIDE_A_CHECK).map(({ at }) => at),
  );
  const told = lines.filter(
    (line) => line.at >= from && line.at < (line.event.type === 'told' ? events.length : until) && !isSkipped(line),
  );
  const opened = page ? lastOf(page) : events.length;
  const matters = ({ event }: StoryLine): boolean => {
    const isForLater = event.type === 'levelGained' || (event.type === 'reserveGone' && event.how === 'expired');
    return !(isForLater && page === 'campaignEnded');
  };
  return {
    before: isOpen && page ? [] : told.filter((line) => line.at < opened && matters(line)),
    after: told.filter(({ at }) => at > opened),
  };
}
