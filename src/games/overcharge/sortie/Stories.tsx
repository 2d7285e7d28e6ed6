import type { ReactNode } from 'react';
import { capitalise } from '../../../engine/core/text';
import { battlePlanIn, forcesOf, goalIn } from '../../../engine/overcharge/flow/goals';
import { SQUAD } from '../../../engine/overcharge/model/state';
import { indexOf, itemOf } from '../../../engine/overcharge/pack/lookup';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted } from '../../../saves/words';
import { Story } from '../../../ui/story/Story';
import type { Stages } from '../../../ui/story/Trail';
import { ForceTokens } from '../board/ForceTokens';
import { MapThumb } from '../board/MapThumb';
import { goalText } from '../words/ground';
import { battleName, battleOutcome } from '../words/progress';
import styles from './sortie.module.css';

export const stagesOf = (scene: Scene): Stages => ({
  stages: scene.state.battles.map((_, number) => ({ name: battleName(scene, number) })),
  results: scene.state.battleResults.map(({ won }) => won),
});

const kickerOf = ({ state }: Scene, number: number): string => `Battle ${number + 1} of ${state.battles.length}`;

/** How the last battle ended, or that the sortie was given up. */
export function Aftermath({ scene }: { scene: Scene }): ReactNode {
  const { battles, battleResults, result } = scene.state;
  const number = battleResults.length - 1;
  const last = battleResults[number];
  if (!last || result?.cause === 'conceded') {
    const won = result?.winner === SQUAD;
    const text = won ? 'The GM gives way, and the field is the squad’s.' : 'The squad turns back, its work unfinished.';
    return (
      <Story kicker={kickerOf(scene, number + 1)} title="Called off" verdict={{ won, word: 'Conceded' }} text={text} />
    );
  }
  const { won } = last;
  return (
    <Story
      kicker={kickerOf(scene, number)}
      title={battleName(scene, number)}
      verdict={{ won, word: won ? 'Won' : 'Failed' }}
      text={indexOf(scene.pack).battles.get(battles[number] ?? '')?.[won ? 'won' : 'lost']}
    >
      <p className="muted">{capitalise(battleOutcome(last))}.</p>
    </Story>
  );
}

/** The next battle's ground, with those who will be met there. */
export function Ground({ scene }: { scene: Scene }): ReactNode {
  const { pack } = scene;
  const plan = battlePlanIn(scene);
  return (
    <div className={styles.map}>
      <MapThumb map={itemOf(pack, 'maps', plan.map)}>
        <ForceTokens pack={pack} battle={{ ...plan, forces: forcesOf(scene, plan) }} />
      </MapThumb>
    </div>
  );
}

/** Such as "Sentry, Trooper ×2". */
function tally(names: readonly string[]): string {
  const copiesOf = (name: string): number => names.filter((each) => each === name).length;
  return [...new Set(names)].map((name) => (copiesOf(name) > 1 ? `${name} ×${copiesOf(name)}` : name)).join(', ');
}

/** What the squad is told before the next battle. */
export function Briefing({ scene, children }: { scene: Scene; children?: ReactNode }): ReactNode {
  const { pack, state } = scene;
  const plan = battlePlanIn(scene);
  const enemies = forcesOf(scene, plan).filter(({ role }) => role === 'enemy');
  const [waiting, coming] = [true, false].map((atOnce) =>
    tally(
      enemies.filter(({ round }) => (round === 1) === atOnce).map(({ enemy }) => itemOf(pack, 'enemies', enemy).name),
    ),
  );
  return (
    <Story kicker={kickerOf(scene, state.battleResults.length)} title={plan.name} text={plan.briefing}>
      <p className={styles.goal}>
        <b>{goalText(goalIn(scene))}</b> You have {counted(pack.numbers.sortie.rounds, 'round')}.
      </p>
      <p className="muted">
        {waiting && `Waiting: ${waiting}.`} {coming && `On the way: ${coming}.`}
      </p>
      {children}
    </Story>
  );
}
