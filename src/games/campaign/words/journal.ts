import type { GameEvent } from '../../../engine/campaign/model/events';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { type LogEntry, withNotes } from '../../../saves/log';
import type { Note } from '../../../saves/save';
import { logOf, type StoryLine } from './log';

export type JournalNote = Extract<LogEntry, { place: number }>;
export type Passage = StoryLine | JournalNote;

/** A scene, a battle, a briefing or one of the GM's calls, with all that followed it. */
export interface Section {
  /** How many events had happened when it was first shown, and by its end. */
  from: number;
  to: number;
  title?: string;
  drawing?: string;
  character?: string;
  prose: string[];
  passages: Passage[];
}

/** A mission with its downtime, or the ending. */
export interface Chapter {
  /** How many events had happened once it began. */
  from: number;
  kicker: string;
  title: string;
  /** Null until the mission is over. */
  won: boolean | null;
  sections: Section[];
}

export const isNote = (passage: Passage): passage is JournalNote => 'place' in passage;

/** The picture of the section that an event opens. Null if it opens none. */
function openingOf(event: GameEvent): Pick<Section, 'drawing' | 'character'> | null {
  switch (event.type) {
    case 'briefed':
      return { drawing: event.briefing.drawing };
    case 'sceneEntered':
      return { drawing: event.scene.drawing, character: event.scene.character };
    case 'battleLoomed':
      return { drawing: event.plan.drawing };
    case 'campaignEnded':
      return { drawing: event.ending.drawing };
    case 'told':
      return event.by === 'gm' || event.drawing ? { drawing: event.drawing } : null;
    case 'checkCalled':
    case 'missionEnded':
    case 'downtimeBegan':
      return {};
    default:
      return null;
  }
}

/** Of the loadouts that a pilot tries on before setting out, only the last is worth telling. */
function isSuperseded({ event }: StoryLine, place: number, lines: readonly StoryLine[]): boolean {
  if (event.type !== 'loadoutChanged') return false;
  for (const { event: later } of lines.slice(place + 1)) {
    if (later.type === 'loadoutChanged' && later.pilot === event.pilot) return true;
    if (later.type !== 'loadoutChanged' && later.type !== 'reserveAssigned') break;
  }
  return false;
}

/** The campaign so far as a book. The company's founding opens its first chapter. */
export function journalOf(pack: Pack, events: readonly GameEvent[], notes: readonly Note[]): Chapter[] {
  const nextDecision = (at: number): number => {
    const next = events.findIndex(({ type }, place) => place > at && type === 'decided');
    return next < 0 ? events.length : next;
  };
  const blank = (at: number): Section => ({ from: nextDecision(at), to: at, prose: [], passages: [] });
  let section = blank(0);
  let chapter: Chapter = { from: 0, kicker: 'Mission 1', title: '', won: null, sections: [section] };
  const chapters = [chapter];
  const lines = logOf(pack, events).filter((...line) => !isSuperseded(...line));
  for (const entry of withNotes(lines, notes, events.length)) {
    const passage = entry as Passage;
    const event = isNote(passage) ? undefined : passage.event;
    const opening = event && openingOf(event);
    if (event?.type === 'missionBegan' || event?.type === 'campaignEnded') {
      const kicker = event.type === 'missionBegan' ? entry.text : 'The end';
      const isFirst = chapters.length === 1 && event.type === 'missionBegan' && chapter.won === null;
      if (isFirst) chapter.kicker = kicker;
      else
        chapters.push(
          (chapter = { from: entry.moment, kicker, title: '', won: null, sections: [(section = blank(entry.moment))] }),
        );
      if (!opening) continue;
    }
    if (opening) {
      const isRepeat = opening.drawing === chapter.sections.findLast(({ drawing }) => drawing)?.drawing;
      section = { ...blank(entry.moment - 1), ...opening, ...(isRepeat && { drawing: undefined }) };
      chapter.sections.push(section);
    }
    if (event?.type === 'missionEnded') chapter.won = event.won;
    section.to = entry.moment;
    if (isNote(passage) || !opening || !passage.prose) section.passages.push(passage);
    else {
      section.prose = passage.prose;
      const namesChapter = !chapter.title && (event.type === 'briefed' || event.type === 'campaignEnded');
      (namesChapter ? chapter : section).title = passage.text;
    }
  }
  const isWritten = ({ prose, passages, title, drawing }: Section): boolean =>
    Boolean(prose.length + passages.length || title || drawing);
  return chapters.map((each) => ({ ...each, sections: each.sections.filter(isWritten) }));
}

/** Users and designers may break a paragraph with empty lines of their own. */
export const paragraphsOf = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => text.split(/\n\s*\n/)).filter((paragraph) => paragraph.trim() !== '');
