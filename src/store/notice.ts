import { create } from 'zustand';

interface Notice {
  message: string;
  rule?: string;
  /** It stays until it is dismissed. */
  lasting: boolean;
}

const PASSING_MS = 4500;

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}

/** Says why something did not happen, and goes away by itself. */
export function notify(message: string, rule?: string): void {
  const notice = { message, rule, lasting: false };
  useNotice.setState({ notice });
  setTimeout(() => {
    if (useNotice.getState().notice === notice) dismissNotice();
  }, PASSING_MS);
}

/** For trouble with a file or with storage, which must not be missed. */
export function warn(message: string): void {
  useNotice.setState({ notice: { message, lasting: true } });
}

export function dismissPassingNotice(): void {
  if (useNotice.getState().notice?.lasting === false) dismissNotice();
}
