import type { ReactNode } from 'react';
import { Page } from '../Page';
import { ScenePage } from '../scene/ScenePage';
import { useStory } from '../story';
import { Task } from './CheckPage';
import { Tally } from './Tally';
import { Tray } from './Tray';

/** Dice are landing or harm is falling, and nothing is asked. */
export function RollingPage(): ReactNode {
  const { check } = useStory().scene.state;
  if (!check) return <Page picture={<Tray />} />;
  return (
    <ScenePage picture={<Tray />}>
      <Task check={check} />
      {check.terms.kind === 'extended' && <Tally check={check} />}
    </ScenePage>
  );
}
