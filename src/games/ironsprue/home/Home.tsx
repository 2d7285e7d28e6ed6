import type { ReactNode } from 'react';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { AGAINST_A_BOT } from '../../../store/match/seats';
import { HomeNote, HomePage, TutorialLink } from '../../../ui/home/HomePage';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { Portrait } from '../art/Portrait';
import { standardPack } from '../files/standardPack';
import { startQuickGame } from '../newMatch/start';
import { startOver, useProgress } from '../tutorial/progress';
import { isPlayable, usePackChoice } from '../../../store/packs/choosing';
import { packStore } from '../workshop/packs';
import styles from './home.module.css';

const KITS = standardPack.kits.map((kit) => assemble(standardPack, kit));

function PackInUse(): ReactNode {
  const pack = usePackChoice(packStore);
  if (pack === standardPack) return null;
  const name = <b>{pack?.name}</b>;
  return (
    <HomeNote>
      {isPlayable(packStore, pack) ? (
        <>Playing by {name}, not the standard rules.</>
      ) : pack === null ? (
        'The rules pack last chosen is missing.'
      ) : (
        <>The chosen pack, {name}, is a draft and cannot be played yet.</>
      )}{' '}
      <a href="#/workshop">Change the pack</a>
    </HomeNote>
  );
}

function Sprue(): ReactNode {
  return (
    <ul className={`${styles.sprue} plain-list`} aria-label="The four kits">
      {KITS.map((spec, index) => (
        <li key={spec.name}>
          <span className={styles.number}>{index + 1}</span>
          <Portrait spec={spec} side={index === 0 || index === 3 ? 1 : 0} />
          <h3>
            {spec.name}{' '}
            <small>
              {spec.parts.core.class} · {spec.pilot.name}
            </small>
          </h3>
        </li>
      ))}
    </ul>
  );
}

export default function Home({ children }: { children: ReactNode }): ReactNode {
  const progress = useProgress();
  return (
    <HomePage
      name="Ironsprue"
      lead="Two players, one browser, three mechs each. They are built like model kits and break part by part, and every die is on the table."
      buttons={
        <>
          <Button primary side={0} onClick={() => startQuickGame()}>
            Quick game
          </Button>
          <Button primary side={1} onClick={() => startQuickGame({ seats: AGAINST_A_BOT })}>
            Play a bot
          </Button>
          <ButtonLink primary href="#/new">
            New match
          </ButtonLink>
        </>
      }
      picture={<Sprue />}
    >
      <TutorialLink progress={progress} length="Six short lessons, about ten minutes" onStartOver={startOver} />
      <PackInUse />
      {children}
    </HomePage>
  );
}
