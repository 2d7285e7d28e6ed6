import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { planFaults } from '../../../engine/tandem/crew/legality';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Seat } from '../../../engine/tandem/pack/terms';
import { crewSpec } from '../../../engine/tandem/unit/specs';
import { counted } from '../../../saves/words';
import { Choices } from '../../../ui/kit/Choices';
import { Stats } from '../../../ui/kit/Stats';
import { MechPortrait } from '../art/MechFigure';
import { traitText } from '../words/items';
import { TRAIT_NAMES } from '../words/labels';
import { Characters } from './Characters';
import styles from './crew-editor.module.css';
import { Fittings, type Supply } from './Fittings';

interface CrewEditorProps<P extends CrewPlan> {
  pack: Pack;
  level: number;
  side: Side;
  plan: P;
  onChange: (plan: P) => void;
  /** By default a duel's: as many additions as levels. */
  supply?: Supply;
  chassisFixed?: boolean;
  /** What stands under each character, such as their stats. */
  under?: (seat: Seat) => ReactNode;
  /** What stands between the characters and the mech. */
  children?: ReactNode;
}

const UNROLLED = { prowess: 0, precision: 0 };

const duelSupply = (pack: Pack, plan: CrewPlan, level: number): Supply => ({
  refusal: (id) => planFaults(pack, { ...plan, additions: [...plan.additions, id] }, level, level)[0] ?? null,
  note: level === 0 ? 'Additions come with levels.' : `${plan.additions.length} of ${counted(level, 'addition')}`,
});

/** A crew and its mech, to choose or to change. A plan with faults is shown too, so that it can be mended. */
export function CrewEditor<P extends CrewPlan>(props: CrewEditorProps<P>): ReactNode {
  const { pack, level, side, plan, supply = duelSupply(pack, plan, level), chassisFixed, under, children } = props;
  const onChange = (change: Partial<CrewPlan>): void => props.onChange({ ...plan, ...change });
  const chassis = indexOf(pack).chassis.get(plan.chassis);
  const spec = chassis && crewSpec(pack, plan, UNROLLED, level);
  return (
    <div className={clsx(styles.crew, `side-${side}`)}>
      <Characters side={side} plan={plan} onChange={onChange} under={under} />
      {children}
      <div className={styles.mech}>
        <div className={styles.bay}>{spec && <MechPortrait pack={pack} spec={spec} side={side} />}</div>
        <div className={styles.numbers}>
          <h3>
            {chassis?.name ?? 'Choose a chassis'} <small className="muted">{chassis?.model}</small>
          </h3>
          {!chassisFixed && (
            <Choices
              label="Chassis"
              choices={pack.chassis.map(({ id, name }) => ({ value: id, label: name }))}
              value={plan.chassis}
              onChoose={(id) => onChange({ chassis: id })}
            />
          )}
          {spec && (
            <Stats
              className={styles.stats}
              items={[
                ['Metal', spec.metal],
                ['Heat', spec.heat],
                ['Move', spec.move],
                ['Free slots', spec.freeSlots],
              ]}
            />
          )}
          {spec && spec.trait !== 'none' && (
            <p>
              <b>{TRAIT_NAMES[spec.trait]}.</b> {traitText(pack, spec.trait)}
            </p>
          )}
        </div>
      </div>
      {chassis && <Fittings {...{ pack, level, side, chassis, plan, supply, onChange }} />}
    </div>
  );
}
