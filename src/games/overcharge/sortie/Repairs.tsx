import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { sum } from '../../../engine/core/sum';
import { SQUAD, unitOf } from '../../../engine/overcharge/model/state';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import type { Scene } from '../../../engine/overcharge/scene';
import { hpRestoredBy, livingPilots } from '../../../engine/overcharge/squad/repairs';
import { counted } from '../../../saves/words';
import { usePlaybackOf, useStoreOf } from '../../../store/match/hooks';
import { Face } from '../../../ui/ink/Face';
import { CardButton } from '../../../ui/kit/Card';
import { Answer } from '../../../ui/story/Answer';
import { Interlude } from '../../../ui/story/Interlude';
import { overcharge } from '../files/game';
import { unitName } from '../words/names';
import { battleName } from '../words/progress';
import { suggestedRepairs, workOn } from './plans';
import { RepairBay } from './RepairBay';
import styles from './sortie.module.css';
import { Aftermath, Briefing, Ground } from './Stories';

interface HandsProps {
  scene: Scene;
  payer: UnitId | undefined;
  onChoose: (pilot: UnitId) => void;
}

/** The pilots and the repairs that each has left. The chosen one makes the next. */
function Hands({ scene, payer, onChoose }: HandsProps): ReactNode {
  const { pack, state } = scene;
  return (
    <div className={styles.abreast} role="group" aria-label="Who makes the next repair">
      {state.members.map(({ pilot, build }) => {
        const { status, repairs } = unitOf(state, pilot);
        const left = status === 'dead' ? 0 : repairs;
        const note = left > 0 ? `${counted(left, 'repair')}, ${hpRestoredBy(scene, pilot)} HP each` : 'No repairs left';
        return (
          <CardButton
            key={pilot}
            className={styles.hand}
            aria-pressed={pilot === payer}
            aria-disabled={left === 0}
            onClick={() => left > 0 && onChoose(pilot)}
          >
            <Face
              className={status === 'dead' ? styles.gone : undefined}
              face={build.pilot.face}
              wears="helmet"
              side={SQUAD}
            />
            <b className="clip">{unitName(state, pilot)}</b>
            <span className={styles.pips} aria-hidden>
              {Array.from({ length: Math.max(left, pack.numbers.repairs.each) }, (_, pip) => (
                <i key={pip} data-full={pip < left} />
              ))}
            </span>
            <small className={status === 'dead' ? 'bad' : 'muted'}>{status === 'dead' ? 'Killed' : note}</small>
          </CardButton>
        );
      })}
    </div>
  );
}

/** O32. The squad between two battles. */
export function Repairs({ scene }: { scene: Scene }): ReactNode {
  const { state } = scene;
  const { events, cursor } = usePlaybackOf(overcharge);
  const match = useStore(useStoreOf(overcharge), (store) => store.match);
  const suggested = useMemo(() => suggestedRepairs(match), [match]);
  const [chosen, choose] = useState<UnitId>();
  const able = livingPilots(state).filter(({ repairs }) => repairs > 0);
  const payer = (able.find(({ id }) => id === chosen) ?? able[0])?.id;
  const left = sum(able.map(({ repairs }) => repairs));
  const cost = suggested.flatMap(({ by }) => by).length;
  const footer = (
    <>
      {cost > 0 && (
        <Answer game={overcharge} commands={suggested}>
          Spend {counted(cost, 'repair')} as suggested
        </Answer>
      )}
      <Answer primary game={overcharge} commands={[{ type: 'pass' }]}>
        On to {battleName(scene, state.battleResults.length)}
      </Answer>
    </>
  );
  return (
    <Interlude
      side={SQUAD}
      title="Between battles"
      lead={`The squad has ${counted(left, 'repair')} for the rest of the sortie. Choose a pilot, and then their work on any mech.`}
      rule="O32"
      aside={
        <div className={styles.stack}>
          <Aftermath scene={scene} />
          <Briefing scene={scene} />
        </div>
      }
      footer={footer}
    >
      <Hands scene={scene} payer={payer} onChoose={choose} />
      <div className={styles.bays}>
        {state.members.map((member) => (
          <RepairBay
            key={member.mech}
            scene={scene}
            member={member}
            payer={payer}
            work={workOn(scene, events.slice(0, cursor), member.mech)}
          />
        ))}
      </div>
      <h2 className="minor">The ground ahead</h2>
      <Ground scene={scene} />
    </Interlude>
  );
}
