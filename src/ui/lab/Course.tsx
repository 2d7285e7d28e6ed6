import type { ReactNode } from 'react';
import { RatesCard, SharesCard } from './Figures';
import { LabColumn } from './LabTabs';

const SURVIVAL = ['survival', 'mechSurvival', 'chassisSurvival', 'pilotSurvival'];

/** Which mechs last, and what kills the rest, and when. */
export const Survival = (): ReactNode => (
  <>
    <LabColumn>
      {SURVIVAL.map((group) => (
        <RatesCard key={group} group={group} head="Survives" of="Fielded" />
      ))}
    </LabColumn>
    <LabColumn>
      <SharesCard group="deathCauses" ranked />
      <SharesCard group="deathRounds" />
    </LabColumn>
  </>
);

/** How early a game is settled, and how much of the board it takes. */
export const CourseCards = (): ReactNode => (
  <>
    <RatesCard group="leaders" head="Wins" of="Games" />
    <RatesCard group="board" head="Share" />
  </>
);
