import { create } from 'zustand';
import { goTo } from '../screen';
import { tabStore } from '../tabStore';

export const LAB_TOOLS = ['Batch', 'Search', 'Tournament', 'Sweep', 'Tune', 'Notebook'] as const;
export type LabTool = (typeof LAB_TOOLS)[number];

export const useLabTool = tabStore<{ tool: LabTool }>('labTool', { tool: 'Batch' });

export const chooseTool = (tool: LabTool): void => useLabTool.setState({ tool });

/** Whether the designer has come to see a tool's run, and not its form. */
export const useRunWanted = create<boolean>(() => false);

/** From one tool, goes to a run in another. The browser's Back returns. */
export function showRunIn(tool: LabTool): void {
  history.replaceState(useLabTool.getState(), '');
  history.pushState({ tool }, '');
  chooseTool(tool);
  useRunWanted.setState(true, true);
}

/** Follows Back and Forward between tools, until the function that it gives is called. */
export function followTools(): () => void {
  function follow(): void {
    const tool = LAB_TOOLS.find((each) => each === (history.state as { tool?: unknown } | null)?.tool);
    if (tool) chooseTool(tool);
  }
  addEventListener('popstate', follow);
  return () => removeEventListener('popstate', follow);
}

/** From any screen of a game, goes to one of its Lab's tools. */
export function openTool(tool: LabTool, system?: string): void {
  chooseTool(tool);
  goTo('lab', system);
}
