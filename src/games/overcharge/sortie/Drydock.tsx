import { type ReactNode, useState } from 'react';
import { SQUAD } from '../../../engine/overcharge/model/state';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Scene } from '../../../engine/overcharge/scene';
import { useMatch, useSeats } from '../../../store/match/hooks';
import { tabStore } from '../../../store/tabStore';
import { Verdict } from '../../../ui/bench/Verdict';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { Interlude } from '../../../ui/story/Interlude';
import { LookBack } from '../../../ui/story/LookBack';
import { Record } from '../../../ui/story/Record';
import { rosterFaults } from '../files/roster';
import { goOutAgain } from '../newMatch/start';
import { BuildEditor } from '../squad/BuildEditor';
import { Crewed } from '../squad/Lineup';
import { resultText } from '../words/progress';
import { berthsOf } from './homecoming';
import styles from './sortie.module.css';
import { Aftermath, stagesOf } from './Stories';

/** The squad as refitted after one save's sortie. */
const useRefit = tabStore<{ save: string; builds: Build[] }>('overcharge refit', { save: '', builds: [] });

/** O33. The end of a sortie, and the way out on another. */
export function Drydock({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const [save, seats, refit] = [useMatch(({ match }) => match.save.id), useSeats(), useRefit()];
  const [place, setPlace] = useState<number | null>(null);
  const berths = berthsOf(scene);
  const builds = refit.save === save ? refit.builds : berths.map(({ build }) => build);
  const open = place !== null && builds[place];
  const faults = rosterFaults(pack, { builds });
  return (
    <Interlude
      side={SQUAD}
      title={resultText(state)}
      lead="In the drydock everything is restored, and the squad may refit."
      rule="O33"
      aside={
        <div className={styles.stack}>
          <Aftermath scene={scene} />
          <Record {...stagesOf(scene)} />
        </div>
      }
      footer={
        <>
          <LookBack />
          <Button primary onClick={() => goOutAgain(scene, builds, seats)}>
            Go out again
          </Button>
        </>
      }
    >
      <div className={styles.bays}>
        {builds.map((build, index) => (
          <Card key={index} className={styles.bay} aria-label={build.name}>
            <Crewed pack={pack} build={build} side={SQUAD} />
            <p>{berths[index]?.news}</p>
            <Button
              className={styles.last}
              aria-label={`Refit ${build.name}`}
              aria-pressed={index === place}
              onClick={() => setPlace(index === place ? null : index)}
            >
              Refit
            </Button>
          </Card>
        ))}
      </div>
      {(open || faults.length > 0) && <Verdict faults={faults} legal="The squad is fit to go out." />}
      {open && (
        <Card key={place} aria-label="Refit">
          <BuildEditor
            pack={pack}
            build={open}
            side={SQUAD}
            onChange={(build) => useRefit.setState({ save, builds: builds.with(place, build) })}
          />
        </Card>
      )}
    </Interlude>
  );
}
