import clsx from 'clsx';
import type { ReactNode } from 'react';
import { sum } from '../../../../engine/core/sum';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { TERRAIN_NAMES } from '../../words/labels';
import { counted } from '../../../../saves/words';
import type { Walk } from '../draft/draft';
import { usePlanner, usePlanning } from '../planning';
import { Tip } from '../../../../ui/kit/Tip';
import { costText, WalkFacts, WalkRisks } from '../board/Callouts';
import { OddsSection } from '../../../../ui/table/Odds';
import { Button } from '../../../../ui/kit/Button';
import styles from './route-panel.module.css';

/** Where the MP go, such as "3 Open (3) · 1 Foliage (2) · 2 levels (2)". */
function breakdown({ preview: { steps } }: Walk): string {
  const terrains = [...new Set(steps.map(({ terrain }) => terrain))].map((terrain) => {
    const over = steps.filter((step) => step.terrain === terrain);
    return `${over.length} ${TERRAIN_NAMES[terrain]} (${sum(over.map(({ terrainCost }) => terrainCost))} MP)`;
  });
  const levels = sum(steps.map((step) => Math.abs(step.levels)));
  return [
    ...terrains,
    ...(levels > 0 ? [`${counted(levels, 'level')} (${sum(steps.map(({ heightCost }) => heightCost))} MP)`] : []),
  ].join(' · ');
}

export function RoutePanel({ scene, walk, brief }: { scene: Scene; walk: Walk; brief?: boolean }): ReactNode {
  const { amend } = usePlanner();
  const adding = usePlanning(({ plan }) => plan.addingWaypoint);
  return (
    <OddsSection aria-label="Route">
      <div className={clsx(styles.heading, 'spread')}>
        <h3>{costText(walk)}</h3>
        <Tip text="Keeps this hex as a waypoint, and goes on to the next one that you click. Shift-click does the same. Click a waypoint to remove it.">
          <Button small aria-pressed={adding} onClick={() => amend({ addingWaypoint: !adding })}>
            Add waypoint
          </Button>
        </Tip>
      </div>
      <p className="muted">{breakdown(walk)}</p>
      {brief ? <WalkRisks scene={scene} walk={walk} /> : <WalkFacts scene={scene} walk={walk} />}
    </OddsSection>
  );
}
