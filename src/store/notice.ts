import { create } from 'zustand';

export interface Notice {
  message: string;
  rule?: string;
  /** A `passing` one goes by itself, and a `file` one with its file. Only a `lasting` one outlasts its screen. */
  kind: 'passing' | 'file' | 'lasting';
}

export const NOT_FETCHED = 'Part of Ironsprue could not be fetched. Check the network, and reload.';

const PASSING_MS = 4500;

/** Oldest first. No two have the same message. */
export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

function dismissWhere(goes: (notice: Notice) => boolean): void {
  const { notices } = useNotices.getState();
  if (notices.some(goes)) useNotices.setState({ notices: notices.filter((notice) => !goes(notice)) });
}

export const dismissNotice = (notice: Notice): void => dismissWhere((other) => other === notice);
export const dismissNotices = (): void => dismissWhere(() => true);
export const dismissPassingNotice = (): void => dismissWhere(({ kind }) => kind === 'passing');
export const dismissFileNotices = (): void => dismissWhere(({ kind }) => kind === 'file');
export const dismissScreenNotices = (): void => dismissWhere(({ kind }) => kind !== 'lasting');

function show(notice: Notice): void {
  dismissWhere(({ kind, message }) => kind === 'passing' || message === notice.message);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
}

/** Says why something did not happen, and goes away by itself. */
export function notify(message: string, rule?: string): void {
  const notice: Notice = { message, rule, kind: 'passing' };
  show(notice);
  setTimeout(() => dismissNotice(notice), PASSING_MS);
}

/** For trouble with a file or with storage, which must not be missed. */
export const warn = (message: string): void => show({ message, kind: 'lasting' });

/** For trouble with the open game, roster or pack, which would be untrue of the next. */
export const warnOfFile = (message: string): void => show({ message, kind: 'file' });
