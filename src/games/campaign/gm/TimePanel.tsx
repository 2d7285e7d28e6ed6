import type { ReactNode } from 'react';
import type { Effect } from '../../../engine/campaign/operation/effects';
import { listed } from '../../../saves/words';
import { usePlaybackOf } from '../../../store/match/hooks';
import { CardButton } from '../../../ui/kit/Card';
import { StoryIcon } from '../art/Icons';
import type { GLYPHS } from '../art/glyphs';
import { campaign } from '../files/game';
import { useStory } from '../table/story';
import { closedTasks } from './check/closed';
import { useOpenTool } from './draft';
import { ToolDialog } from './Panel';
import styles from './panel.module.css';

/** N5, N13, N15. */
export function TimePanel(): ReactNode {
  const { scene, give } = useStory();
  const [, open] = useOpenTool();
  const closed = closedTasks(scene.state, usePlaybackOf(campaign).events).map((task) => `“${task}”`);
  const card = (effect: Effect, icon: keyof typeof GLYPHS, label: string, text: string): ReactNode => (
    <CardButton
      onClick={({ detail }) =>
        detail < 2 && give([{ type: 'applyEffects', effects: [effect], pilots: [] }]) && open(null)
      }
    >
      <StoryIcon icon={icon} size={36} />
      <b>{label}</b> <span>{text}</span>
    </CardButton>
  );
  return (
    <ToolDialog title="Time passes">
      <div className={styles.cards}>
        {card(
          { kind: 'rest' },
          'rest',
          'Rest',
          'Pilots get back half of their HP, the Down and Out wake, and mechs may spend repairs. What failed may be tried again.',
        )}
        {card({ kind: 'refit' }, 'engineering', 'Offer a refit', 'Pilots may change their mechs and what they carry.')}
        {card(
          { kind: 'circumstances' },
          'time',
          'Circumstances have changed',
          closed.length > 0 ? `The pilots may try again: ${listed(closed)}.` : 'No failed task is closed just now.',
        )}
      </div>
    </ToolDialog>
  );
}
