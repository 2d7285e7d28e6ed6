import type { ComponentType } from 'react';
import type { Answer } from '../../../engine/campaign/flow/commands';
import { lazy } from '../../../ui/kit/lazy';
import type { GLYPHS } from '../art/glyphs';
import { BriefingPanel } from './BriefingPanel';
import { CheckPanel } from './check/CheckPanel';
import type { ToolName } from './draft';
import { EndPanel } from './EndPanel';
import { HarmPanel } from './HarmPanel';
import { OverrulePanel } from './overrule/OverrulePanel';
import { ReservesPanel } from './ReservesPanel';
import { TellPanel } from './TellPanel';
import { TimePanel } from './TimePanel';

export interface Tool {
  name: ToolName;
  label: string;
  tip: string;
  shortcut?: string;
  icon: keyof typeof GLYPHS;
  /** It opens whenever a command of this type may be given. */
  gives: Answer['type'];
  Panel: ComponentType;
}

const BattlePanel = lazy(() => import('./battle/BattlePanel'));

export const TOOLS: readonly Tool[] = [
  {
    name: 'check',
    shortcut: 'c',
    label: 'Check',
    tip: 'Call for a check or a challenge.',
    icon: 'check',
    gives: 'callCheck',
    Panel: CheckPanel,
  },
  {
    name: 'tell',
    shortcut: 't',
    label: 'Tell',
    tip: 'Add to the story, with a drawing if you like.',
    icon: 'tell',
    gives: 'narrate',
    Panel: TellPanel,
  },
  {
    name: 'harm',
    shortcut: 'h',
    label: 'Harm',
    tip: 'Harm pilots, or damage their mechs.',
    icon: 'harm',
    gives: 'applyEffects',
    Panel: HarmPanel,
  },
  {
    name: 'reserves',
    label: 'Reserves',
    tip: 'Grant a reserve, spend one or take one away.',
    icon: 'reserve',
    gives: 'grantOwnReserve',
    Panel: ReservesPanel,
  },
  {
    name: 'time',
    label: 'Time',
    tip: 'A rest, a refit, or a change of circumstances.',
    icon: 'rest',
    gives: 'applyEffects',
    Panel: TimePanel,
  },
  {
    name: 'battle',
    shortcut: 'b',
    label: 'Battle',
    tip: 'Build an enemy force, and call a battle.',
    icon: 'battle',
    gives: 'callBattle',
    Panel: BattlePanel,
  },
  {
    name: 'briefing',
    label: 'Briefing',
    tip: 'Write the briefing, or change the goal and the stakes.',
    icon: 'briefing',
    gives: 'brief',
    Panel: BriefingPanel,
  },
  {
    name: 'overrule',
    shortcut: 'o',
    label: 'Overrule',
    tip: 'Change anything. The journal says that you did.',
    icon: 'overrule',
    gives: 'overrule',
    Panel: OverrulePanel,
  },
  {
    name: 'end',
    label: 'End',
    tip: 'End the mission, or the campaign.',
    icon: 'end',
    gives: 'endMission',
    Panel: EndPanel,
  },
];
