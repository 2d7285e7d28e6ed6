import { MOST_NOTES } from '../../saves/save';
import { notify } from '../notice';
import { tabStore } from '../tabStore';
import { annotate } from './commands';
import { useMatch } from './hooks';
import type { MatchState, MatchStore } from './matchStore';
import { pause } from './playback';

/** An unsaved note is still there when its dialog is opened again. */
const useDrafts = tabStore<{ drafts: Record<string, string> }>('note drafts', { drafts: {} });

/** A match has one draft of a new note. A saved note is known by its moment and words, since its place can change. */
const draftName = ({ match: { save }, writing }: MatchState): string =>
  JSON.stringify(writing?.place == null ? [save.id] : [save.id, writing.at, writing.text]);

/** What has been typed in the open dialog, if anything. */
export function useNoteDraft(): string | undefined {
  const name = useMatch(draftName);
  return useDrafts(({ drafts }) => drafts[name]);
}

/** With null, the field goes back to the note as it is saved. */
export function typeNote(store: MatchStore, text: string | null): void {
  const name = draftName(store.getState());
  const others = Object.entries(useDrafts.getState().drafts).filter(([other]) => other !== name);
  useDrafts.setState({ drafts: Object.fromEntries(text === null ? others : [...others, [name, text]]) });
}

function openNote(store: MatchStore, writing: MatchState['writing']): void {
  if (store.getState().playback.replaying) pause(store);
  store.setState({ writing });
}

/** By default, on the moment that the table shows. */
export function beginNote(store: MatchStore, at = store.getState().playback.cursor): void {
  if (store.guide) notify('A lesson is not stored, so it takes no notes.');
  else if (store.getState().match.save.notes.length >= MOST_NOTES) notify(`A game holds at most ${MOST_NOTES} notes.`);
  else openNote(store, { at, text: '', place: null });
}

export function editNote(store: MatchStore, place: number): void {
  const note = store.getState().match.save.notes[place];
  if (note) openNote(store, { ...note, place });
}

export const closeNote = (store: MatchStore): void => store.setState({ writing: null });

/** With no text, the note is removed. */
export function saveNote(store: MatchStore, text: string): void {
  const { match, writing } = store.getState();
  if (!writing) return;
  const { notes } = match.save;
  const written = text.trim() ? [{ at: writing.at, text: text.trim() }] : [];
  annotate(store, { notes: notes.toSpliced(writing.place ?? notes.length, 1, ...written) });
  typeNote(store, null);
  closeNote(store);
}
