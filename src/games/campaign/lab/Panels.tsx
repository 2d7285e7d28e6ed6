import type { ReactNode } from 'react';
import { GameMeans, RatesCard, SharesCard } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { operationsOf } from '../trials/batch';
import type { PanelProps } from './run';

export const Overview = (): ReactNode => (
  <>
    <GameMeans game="game" />
    <LabColumn>
      <SharesCard group="endings" />
      <RatesCard group="missions" head="Wins" />
    </LabColumn>
    <LabColumn>
      <RatesCard group="battles" head="Wins" of="Fought" />
      <RatesCard group="overall" head="Share" />
    </LabColumn>
  </>
);

/** A card for each mission, with its scenes in the order written. */
export function Scenes({ run, pack }: PanelProps): ReactNode {
  const missions = operationsOf(pack, run.batch).flatMap((operation) => operation.missions);
  const half = Math.ceil(missions.length / 2);
  return [missions.slice(0, half), missions.slice(half)].map((column, at) => (
    <LabColumn key={at}>
      {column.map(({ id, title, scenes }) => (
        <SharesCard
          key={id}
          group="scenes"
          title={title}
          note="The share of games that reach each scene."
          only={scenes.map((scene) => scene.id)}
        />
      ))}
    </LabColumn>
  ));
}

export const Reserves = (): ReactNode => <SharesCard group="reserves" />;
