import type { ReactNode } from 'react';
import { GameMeans, RatesCard, SharesCard } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { operationsOf } from '../trials/batch';
import type { PanelProps } from './run';

export const Overview = (): ReactNode => (
  <>
    <GameMeans game="game" />
    <LabColumn>
      <RatesCard group="battles" head="Wins" of="Fought" />
      <RatesCard group="missions" head="Wins" />
    </LabColumn>
    <LabColumn>
      <SharesCard group="endings" />
      <SharesCard group="overall" />
    </LabColumn>
  </>
);

/** A card for each mission, with its scenes in the order written. */
export const Scenes = ({ run, pack }: PanelProps): ReactNode =>
  operationsOf(pack, run.batch)
    .flatMap(({ missions }) => missions)
    .map(({ id, title, scenes }) => (
      <RatesCard key={id} group="scenes" title={title} head="Reached" only={scenes.map((scene) => scene.id)} />
    ));

export const Reserves = (): ReactNode => <RatesCard group="reserves" head="Won" />;
