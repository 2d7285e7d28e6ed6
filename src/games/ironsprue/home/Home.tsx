import type { ReactNode } from 'react';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { HomePage, type HomeProps, TutorialLink } from '../../../ui/home/HomePage';
import { PackInUse } from '../../../ui/home/PackInUse';
import { Portrait } from '../art/Portrait';
import { standardPack } from '../files/standardPack';
import { startQuickGame } from '../newMatch/start';
import { startOver, useProgress } from '../tutorial/progress';
import { packStore } from '../workshop/packs';
import styles from './home.module.css';

const KITS = standardPack.kits.map((kit) => assemble(standardPack, kit));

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

export default function Home({ shelf, children }: HomeProps): ReactNode {
  const progress = useProgress();
  return (
    <HomePage
      name="Ironsprue"
      lead="Two players, one browser, three mechs each. They are built like model kits and break part by part, and every die is on the table."
      onQuickGame={(seats) => startQuickGame({ seats })}
      shelf={shelf}
      picture={<Sprue />}
    >
      <TutorialLink progress={progress} length="Six short lessons, about ten minutes" onStartOver={startOver} />
      <PackInUse store={packStore} />
      {children}
    </HomePage>
  );
}
