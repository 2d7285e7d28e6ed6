import type { ReactNode } from 'react';
import { previewPush } from '../../../engine/campaign/checks/preview';
import { offersIn } from '../../../engine/campaign/story/approaches';
import { percent } from '../../../saves/words';
import { LiveRegions } from '../../../ui/table/LiveRegions';
import { stageText } from '../words/progress';
import { stopped } from '../words/sentences/sentence';
import { type Story, useStory } from './story';

/** The page's own words, and what it asks. The log has said what led to it. */
function pageText({ scene, decision }: Story): string[] {
  const { state } = scene;
  switch (decision?.kind) {
    case undefined:
      return state.ending?.text ?? [];
    case 'briefing':
      return state.briefing ? [...state.briefing.text, state.briefing.goal, state.briefing.stakes] : [];
    case 'scene':
      return [
        ...(state.scene?.text ?? []),
        ...offersIn(scene).map(({ label, refusal }, at) => `${at + 1}: ${label}${refusal ? ', closed' : ''}`),
      ];
    case 'check':
      return [`A check: ${state.check?.task ?? ''}`, 'Enter rolls'];
    case 'push':
      return [
        `Enter pushes, with ${percent(previewPush(scene)?.odds.success ?? 0)} to succeed`,
        'A accepts the failure',
      ];
    case 'muster':
      return state.plan ? [...state.plan.text, ...state.plan.twists] : [];
    default:
      return [stageText(state)];
  }
}

export function Announcer(): ReactNode {
  const story = useStory();
  return <LiveRegions>{!story.playing && pageText(story).map(stopped).join(' ')}</LiveRegions>;
}
