import { create } from 'zustand';

/** Whether the rules are open, and at which rule ID; with none they open at the quick reference. */
export const useRulebook = create<{ open: boolean; rule: string | null }>(() => ({ open: false, rule: null }));

export const openRules = (rule: string | null = null): void => useRulebook.setState({ open: true, rule });
export const closeRules = (): void => useRulebook.setState({ open: false });
