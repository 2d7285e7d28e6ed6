import { useMatch } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';

interface Draft<T> {
  draft: T;
  change: (change: Partial<T>) => void;
  clear: () => void;
}

/** Makes the hook for one panel's unsent words and choices. Each campaign has its own, which outlast a reload. */
export function draftHook<T extends object>(name: string, blank: T): () => Draft<T> {
  const useDrafts = tabStore<Record<string, T | undefined>>(`gm ${name}`, {});
  return function useDraft() {
    const id = useMatch(({ match }) => match.save.id);
    return {
      draft: useDrafts((drafts) => drafts[id]) ?? blank,
      change: (change) => useDrafts.setState((drafts) => ({ [id]: { ...(drafts[id] ?? blank), ...change } })),
      clear: () => useDrafts.setState({ [id]: undefined }),
    };
  };
}

export type ToolName = 'tell' | 'check' | 'harm' | 'reserves' | 'time' | 'battle' | 'briefing' | 'overrule' | 'end';

const useToolDraft = draftHook<{ open: ToolName | null }>('tool', { open: null });

/** The tool whose panel is open. */
export function useOpenTool(): [ToolName | null, (tool: ToolName | null) => void] {
  const { draft, change } = useToolDraft();
  return [draft.open, (open) => change({ open })];
}

/** What was typed, or else what stands in for nothing. */
export const typedOr = (text: string, usual: string): string => text.trim() || usual;

/** A page's text, which may be empty. */
export const pageText = (text: string): string[] => (text.trim() ? [text.trim()] : []);

export const toggled = <T>(items: readonly T[], item: T): T[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
