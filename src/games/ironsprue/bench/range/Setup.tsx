import clsx from 'clsx';
import type { ReactNode } from 'react';
import { evasion, hull } from '../../../../engine/ironsprue/mech/stats';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { armorOf } from '../../../../engine/ironsprue/mech/abilities';
import { abilityText } from '../../words/abilities';
import { hexes } from '../../../../saves/words';
import { type Position, SHOOTER, TARGET } from './trials/lane';
import { type Candidate, pin, setPosition, setRange } from './settings';
import type { AttackSheet } from './attackSheet';
import { Portrait } from '../../art/Portrait';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Select, type SelectOption } from '../../../../ui/kit/Select';
import { Toggle } from '../../../../ui/kit/Toggle';
import { Button } from '../../../../ui/kit/Button';
import { Slider } from '../../../../ui/kit/Slider';
import { Stats } from '../../../../ui/kit/Stats';
import styles from './setup.module.css';

const COVERS: Choice<Position['cover']>[] = [
  { value: 'none', label: 'None' },
  { value: 'foliage', label: 'Foliage' },
  { value: 'hard', label: 'Hard' },
];
const HEIGHTS: Choice<Position['height']>[] = [
  { value: 'lower', label: 'Lower' },
  { value: 'level', label: 'Level' },
  { value: 'higher', label: 'Higher' },
];

const ROLES: Choice<boolean>[] = [
  { value: false, label: 'Attacking', tip: 'This build and the second attack the same target.' },
  { value: true, label: 'Under fire', tip: 'Turns the range round: this build and the second take the same attack.' },
];

const optionsOf = (candidates: readonly Candidate[]): SelectOption[] =>
  candidates.map(({ key, group, build }) => ({ key, group, name: build.name }));

interface SetupProps {
  sheet: AttackSheet;
  farthest: number;
  candidates: readonly Candidate[];
  /** Those that can be compared with. */
  seconds: readonly Candidate[];
  target: Candidate | undefined;
  second: Candidate | undefined;
}

/** Who is shot at, from where, and who else tries the same shot. */
export function Setup({ sheet, farthest, candidates, seconds, target, second }: SetupProps): ReactNode {
  const { scene, trial, turned } = sheet;
  const foe = mechOf(scene.state, turned ? SHOOTER : TARGET);
  const { ability } = mechOf(scene.state, TARGET).spec.pilot;
  const toggle = (key: 'locked' | 'moved' | 'ability' | 'targetAbility', label: string, tip: string): ReactNode => (
    <Toggle label={label} tip={tip} on={trial[key]} onChange={(on) => setPosition({ [key]: on })} />
  );
  const stats = {
    Evasion: evasion(foe),
    Core: foe.durability.core,
    'Core Armor': armorOf(scene, foe, 'core'),
    Hull: hull(foe),
  };
  const opponent = (
    <>
      <Select
        label={turned ? 'Attacker' : 'Target'}
        options={optionsOf(candidates)}
        value={target?.key}
        none="A twin of this build"
        onChoose={(key) => setRange({ target: key })}
      />
      <div className={styles.opponent}>
        <Portrait spec={foe.spec} side={1} />
        <Stats rows items={Object.entries(stats)} />
      </div>
    </>
  );
  return (
    <aside className={styles.setup} aria-label="Position">
      <section>
        <Choices
          label="This build's role"
          choices={ROLES}
          value={turned}
          onChoose={(to) => setRange({ turned: to, charted: [null, null] })}
        />
        <div className="spread">
          <h3>Target</h3>
          {turned && <b>{second ? 'Both builds' : 'This build'}</b>}
        </div>
        {!turned && opponent}
        <div className={styles.toggles}>
          {toggle('locked', 'Locked', 'A teammate Locks the target anew in every round.')}
          {toggle('targetAbility', 'Target’s Ability', `${ability.name}. ${abilityText(ability)}`)}
        </div>
        <div className={styles.field}>
          Cover
          <Choices label="Cover" choices={COVERS} value={trial.cover} onChoose={(cover) => setPosition({ cover })} />
        </div>
        {trial.cover === 'hard' && trial.distance === 1 && (
          <p className="bad">
            No hard cover against an adjacent mech.
            <RuleLink rule="H5" />
          </p>
        )}
      </section>
      <section>
        <div className="spread">
          <h3>Attacker</h3>
          <b>{hexes(trial.distance)} away</b>
        </div>
        <Slider
          label="Distance"
          min={1}
          max={farthest}
          value={trial.distance}
          valueText={hexes(trial.distance)}
          onChange={(distance) => setPosition({ distance })}
        />
        {turned && opponent}
        <div className={styles.field}>
          Height
          <Choices
            label="Attacker's height"
            choices={HEIGHTS}
            value={trial.height}
            onChoose={(height) => setPosition({ height })}
          />
        </div>
        <div className={styles.toggles}>
          {toggle('moved', 'Moved', 'It walks its whole Speed in a straight line before it attacks.')}
          {toggle(
            'ability',
            'Attacker’s Ability',
            'The pilot has the ally that the Ability needs. Its trigger must still be met, and the range has no zones.',
          )}
        </div>
      </section>
      <section>
        <h3>Compare with</h3>
        <Select
          label="Compare with"
          options={optionsOf(seconds)}
          value={second?.key}
          none="No second build"
          onChoose={(key) => setRange({ second: key })}
        />
        <Button onClick={() => pin(turned ? trial.target : trial.build)}>Pin this build</Button>
        <p className={clsx(styles.hint, 'muted')}>
          To compare before and after an edit: pin, change a part, and come back.
        </p>
      </section>
    </aside>
  );
}
