import { create } from 'zustand';
import { MOST_NOTES, type Note } from '../saves/save';
import { annotate, useMatch } from './match';
import { notify } from './notice';
import { pause, usePlayback } from './playback';

const NONE: Note[] = [];

export const useNotes = (): Note[] => useMatch(({ open }) => open?.match.save.notes ?? NONE);

const notesNow = (): Note[] => useMatch.getState().open?.match.save.notes ?? NONE;

/** The note being written. `place` is its place among the save's notes, and null for a new one. */
export const useNoting = create<{ writing: (Note & { place: number | null }) | null }>(() => ({ writing: null }));

/** The words of a new note that was closed and not kept, and the ID of its match. */
let unkept = { id: '', text: '' };

const matchId = (): string => useMatch.getState().open?.match.save.id ?? '';

/** Begins a note on the moment that the table shows. */
export const beginNote = (): void => beginNoteAt(usePlayback.getState().cursor);

export function beginNoteAt(at: number): void {
  if (useMatch.getState().guide) return notify('A lesson is not stored, so it takes no notes.');
  if (notesNow().length >= MOST_NOTES) return notify(`A game holds at most ${MOST_NOTES} notes.`);
  if (usePlayback.getState().replaying) pause();
  useNoting.setState({ writing: { at, text: unkept.id === matchId() ? unkept.text : '', place: null } });
}

export function editNote(place: number): void {
  const note = notesNow()[place];
  if (usePlayback.getState().replaying) pause();
  if (note) useNoting.setState({ writing: { ...note, place } });
}

/** A stray Esc or click must not cost a new note its words, so the next one begins with them. */
export function closeNote(typed?: string): void {
  if (typed !== undefined && useNoting.getState().writing?.place === null) unkept = { id: matchId(), text: typed };
  useNoting.setState({ writing: null });
}

/** With no text, the note is removed. */
export function keepNote(text: string): void {
  const { writing } = useNoting.getState();
  if (!writing) return;
  const notes = notesNow();
  const kept = text.trim() ? [{ at: writing.at, text: text.trim() }] : [];
  annotate({ notes: notes.toSpliced(writing.place ?? notes.length, 1, ...kept) });
  closeNote('');
}
