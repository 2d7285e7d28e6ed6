import type { ReactNode } from 'react';
import { canJump } from '../../../../engine/ironsprue/mech/stats';
import { ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { type Action, FULL_ACTIONS, QUICK_ACTIONS } from '../../../../engine/ironsprue/model/terms';
import type { Numbers } from '../../../../engine/ironsprue/pack/numbers';
import { counted, signed } from '../../../../saves/words';
import { actionHelp } from '../../words/actions';
import { CONDITIONS, TERRAIN_NAMES } from '../../words/labels';
import { statesOf } from '../../words/states';
import { Box } from '../../../../ui/bench/Boxes';
import styles from './record-sheets.module.css';
import type { SheetSubject } from './subject';

type Source = keyof Numbers['conditions'];
const BONUSES: Source[] = ['locked', 'highGround', 'bond', 'overwatch', 'prone'];
const PENALTIES: Source[] = [
  'hardCover',
  'foliage',
  'adjacent',
  'aimedShot',
  'heavy',
  'indirect',
  'headless',
  'evade',
  'jam',
];

function States({ scene, mech }: SheetSubject): ReactNode {
  const underAll: Mech = {
    ...mech,
    locked: true,
    braced: true,
    prepared: true,
    overwatch: { weapon: 'rightHand', aim: 0, level: 0 },
    prone: true,
    enraged: scene.pack.options.enraged !== 'off',
    slowed: true,
    exposed: 1,
  };
  return (
    <section role="group" aria-label="States">
      <h3>States</h3>
      <p>
        <Box /> <b>Reaction spent,</b> until the round is scored.
      </p>
      {statesOf(scene, underAll).map(({ kind, label, meaning }) => (
        <p key={kind}>
          <Box /> <b>{label}.</b> {kind !== 'slowed' && kind !== 'exposed' ? meaning : 'See Stress.'}
        </p>
      ))}
      <Moving scene={scene} mech={mech} />
    </section>
  );
}

function Moving({ scene, mech }: SheetSubject): ReactNode {
  const { cost, levelCost, slagDamage } = scene.pack.numbers.terrain;
  const costs = (['open', 'foliage', 'water', 'slag', 'lowWall'] as const).map(
    (terrain) => `${TERRAIN_NAMES[terrain]}\u00a0${cost[terrain]}`,
  );
  return (
    <>
      <h3>MP for a step</h3>
      <p>
        {costs.join(' · ')}, and {levelCost} for each level up or down{canJump(mech) && ' unless it can Jump'}. Slag
        does {slagDamage} damage to the Legs.
      </p>
    </>
  );
}

function Actions({ numbers }: { numbers: Numbers }): ReactNode {
  const help = actionHelp(numbers);
  const lines = (actions: readonly Action[]): ReactNode =>
    actions.map((action) => (
      <p key={action}>
        <b>{ACTION_NAMES[action]}.</b> {help[action]}
        {action === 'fire' && ' Once only.'}
      </p>
    ));
  return (
    <section role="group" aria-label="Actions">
      <h3>Move, and {counted(numbers.activation.quickActions, 'Quick action')}</h3>
      {lines(QUICK_ACTIONS)}
      <h3>Or one Full action</h3>
      {lines(FULL_ACTIONS)}
    </section>
  );
}

function Shots({ scene: { pack } }: SheetSubject): ReactNode {
  const { conditions, shot } = pack.numbers;
  const list = (sources: Source[]): string[] =>
    sources
      .filter((source) => conditions[source] > 0)
      .map((source) => `${CONDITIONS[source].label}\u00a0${conditions[source]}`);
  const { longRangePenalty } = pack.options;
  const long = longRangePenalty > 0 ? [`${CONDITIONS.longRange.label}\u00a0${longRangePenalty}`] : [];
  return (
    <section role="group" aria-label="Shots">
      <h3>Each shot</h3>
      <p>
        <b>Hit:</b> d20 + Accuracy must reach Evasion. A 1 misses; a 20 hits at {signed(shot.naturalTwentyPen)} Pen.
      </p>
      <p>
        <b>Part:</b> d20; behind a low wall, Legs is the wall.
      </p>
      <p>
        <b>Pen:</b> d6 + Pen under Armor does {shot.glancePercent}% damage (never on a 6); {shot.criticalMargin} over is
        a critical effect, or {shot.repeatCriticalDamage} more damage if it has one. Excess damage, and hits on a lost
        part, go to the Core.
      </p>
      <h3>Condition dice</h3>
      <p>They cancel in pairs. Add or subtract the highest d6 left.</p>
      <p>
        <b>Bonus:</b> {list(BONUSES).join(' · ')}.
      </p>
      <p>
        <b>Penalty:</b> {[...list(PENALTIES), ...long].join(' · ')}. Only the best cover counts.
      </p>
    </section>
  );
}

/** The rules in brief, with this pack's numbers. */
export function Reference(subject: SheetSubject): ReactNode {
  return (
    <div className={styles.reference}>
      <States {...subject} />
      <Actions numbers={subject.scene.pack.numbers} />
      <Shots {...subject} />
    </div>
  );
}
