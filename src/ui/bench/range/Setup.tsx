import { Slider } from 'radix-ui';
import type { ReactNode } from 'react';
import { evasion, hull } from '../../../engine/mech/stats';
import { mechOf } from '../../../engine/model/lookup';
import { armorOf } from '../../../engine/mech/abilities';
import { abilityText } from '../../../report/abilities';
import { hexes } from '../../../report/words';
import { type Position, TARGET } from '../../../sim/range/lane';
import { type Candidate, pin, setPosition, setRange } from '../../../store/range/settings';
import type { Sheet } from '../../../store/range/sheet';
import { Portrait } from '../../art/Portrait';
import { type Choice, Choices } from '../../kit/Choices';
import { RuleLink } from '../../kit/RuleLink';
import { Tip } from '../../kit/Tip';
import { BuildSelect } from './BuildSelect';
import { Toggle } from './Toggle';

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

interface SetupProps {
  sheet: Sheet;
  farthest: number;
  candidates: readonly Candidate[];
  target: Candidate | undefined;
  second: Candidate | undefined;
}

/** Who is shot at, from where, and who else tries the same shot. */
export function Setup({ sheet: { scene, trial }, farthest, candidates, target, second }: SetupProps): ReactNode {
  const foe = mechOf(scene.state, TARGET);
  const { ability } = foe.spec.pilot;
  const toggle = (key: 'locked' | 'moved' | 'ability' | 'targetAbility', label: string, tip: string): ReactNode => (
    <Toggle label={label} tip={tip} on={trial[key]} onChange={(on) => setPosition({ [key]: on })} />
  );
  return (
    <aside className="range-setup" aria-label="Position">
      <section>
        <h3>Target</h3>
        <BuildSelect
          label="Target"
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
        <div className="range-toggles">
          {toggle('locked', 'Locked', 'A teammate Locks the target anew in every round.')}
          {toggle('targetAbility', 'Its Ability', `${ability.name}. ${abilityText(ability)}`)}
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
          {toggle('moved', 'Has moved', 'It walks its whole Speed in a straight line before it attacks.')}
          {toggle(
            'ability',
            'Ability active',
            'The pilot has the ally that the Ability needs. Its trigger must still be met, and the range has no zones.',
          )}
        </div>
      </section>
      <section>
        <h3>Compare with</h3>
        <BuildSelect
          label="Compare with"
          candidates={candidates}
          chosen={second}
          none="No second build"
          onChoose={(key) => setRange({ second: key })}
        />
        <Tip text="Keeps a copy of this build as it is now. Change a part, and come back to see what that changed.">
          <button type="button" className="button" onClick={() => pin(trial.build)}>
            Pin this build
          </button>
        </Tip>
      </section>
    </aside>
  );
}
