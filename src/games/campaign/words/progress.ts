import type { Phase, State } from '../../../engine/campaign/model/state';

const PHASE_NAMES: Record<Phase, string> = {
  unbegun: 'Not begun',
  briefing: 'Briefing',
  preparation: 'Preparation',
  reserves: 'Reserves',
  play: 'In play',
  debrief: 'Debrief',
  downtime: 'Downtime',
  over: 'The end',
};

export const missionTitle = ({ mission, briefing }: State): string =>
  briefing ? `Mission ${mission}: ${briefing.title}` : `Mission ${mission}`;

/** Where the story stands, for a list of games. */
export function stageText(state: State): string {
  const { ending, plan, scene, phase, mission, trial, operation } = state;
  const place = plan ? `Battle: ${plan.title}` : phase === 'play' && scene ? scene.title : PHASE_NAMES[phase];
  const stage = ending ? [`The end: ${ending.title}`] : [`Mission ${mission}`, place];
  return [...(trial ? ['Trial'] : []), ...(operation === null ? ['With a GM'] : []), ...stage].join(' · ');
}
