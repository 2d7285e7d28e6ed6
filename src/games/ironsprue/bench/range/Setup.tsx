import { Slider } from 'radix-ui';
import type { ReactNode } from 'react';
import { evasion, hull } from '../../../../engine/ironsprue/mech/stats';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { armorOf } from '../../../../engine/ironsprue/mech/abilities';
import { abilityText } from '../../words/abilities';
import { hexes } from '../../../../saves/words';
import { type Position, SHOOTER, TARGET } from './trials/lane';
import { type Candidate, pin, setPosition, setRange } from './settings';
import type { Sheet } from './sheet';
import { Portrait } from '../../art/Portrait';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { BuildSelect } from '../../../../ui/kit/Select';
import { Toggle } from '../../../../ui/kit/Toggle';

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

interface SetupProps {
  sheet: Sheet;
  farthest: number;
  candidates: readonly Candidate[];
  /** Those that can be compared with. */
  seconds: readonly Candidate[];
  target: Candidate | undefined;
  second: Candidate | undefined;
}

/** Who is shot at, from where, and who else tries the same shot. */
export function Setup({
  sheet: { scene, trial, turned },
  farthest,
  candidates,
  seconds,
  target,
  second,
}: SetupProps): ReactNode {
  const foe = mechOf(scene.state, turned ? SHOOTER : TARGET);
  const { ability } = mechOf(scene.state, TARGET).spec.pilot;
  const toggle = (key: 'locked' | 'moved' | 'ability' | 'targetAbility', label: string, tip: string): ReactNode => (
    <Toggle label={label} tip={tip} on={trial[key]} onChange={(on) => setPosition({ [key]: on })} />
  );
  const opponent = (
    <>
      <BuildSelect
        label={turned ? 'Attacker' : 'Target'}
        candidates={candidates}
        chosen={target}
        none="A twin of this build"
        onChoose={(key) => setRange({ target: key })}
      />
      <div className="range-target">
        <Portrait spec={foe.spec} side={1} />
        <dl>
          <dt>Evasion</dt>
          <dd>{evasion(foe)}</dd>
          <dt>Core</dt>
          <dd>{foe.durability.core}</dd>
          <dt>Core Armor</dt>
          <dd>{armorOf(scene, foe, 'core')}</dd>
          <dt>Hull</dt>
          <dd>{hull(foe)}</dd>
        </dl>
      </div>
    </>
  );
  return (
    <aside className="range-setup" aria-label="Position">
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
        <div className="range-toggles">
          {toggle('locked', 'Locked', 'A teammate Locks the target anew in every round.')}
          {toggle('targetAbility', 'Target’s Ability', `${ability.name}. ${abilityText(ability)}`)}
        </div>
        <div className="range-field">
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
        <Slider.Root
          className="range-slider"
          min={1}
          max={farthest}
          value={[trial.distance]}
          onValueChange={([distance = 1]) => setPosition({ distance })}
        >
          <Slider.Track className="range-track">
            <Slider.Range />
          </Slider.Track>
          <Slider.Thumb aria-label="Distance" aria-valuetext={hexes(trial.distance)} />
        </Slider.Root>
        {turned && opponent}
        <div className="range-field">
          Height
          <Choices
            label="Attacker's height"
            choices={HEIGHTS}
            value={trial.height}
            onChoose={(height) => setPosition({ height })}
          />
        </div>
        <div className="range-toggles">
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
        <BuildSelect
          label="Compare with"
          candidates={seconds}
          chosen={second}
          none="No second build"
          onChoose={(key) => setRange({ second: key })}
        />
        <button type="button" className="button" onClick={() => pin(turned ? trial.target : trial.build)}>
          Pin this build
        </button>
        <p className="range-hint muted">To compare before and after an edit: pin, change a part, and come back.</p>
      </section>
    </aside>
  );
}
