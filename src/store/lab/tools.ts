import { goTo } from '../screen';
import { tabStore } from '../tabStore';

export const LAB_TOOLS = ['Batch', 'Search', 'Tournament', 'Sweep', 'Tune', 'Notebook'] as const;
export type LabTool = (typeof LAB_TOOLS)[number];

export const useLabTool = tabStore<{ tool: LabTool }>('labTool', { tool: 'Batch' });

export const chooseTool = (tool: LabTool): void => useLabTool.setState({ tool });

/** From any screen of a game, goes to one of its Lab's tools. */
export function openTool(tool: LabTool, system?: string): void {
  chooseTool(tool);
  goTo('lab', system);
}
