import type { ReactNode } from 'react';
import type { Effect, Who } from '../../../engine/campaign/operation/effects';
import { indexOf, type Pack } from '../../../engine/campaign/pack/pack';
import type { Choice } from '../../../ui/kit/Choices';
import { NameField } from '../../../ui/kit/NameField';
import { Select } from '../../../ui/kit/Select';
import { gradeChoices, PART_CHOICES, RESERVE_KINDS, TIER_CHOICES, WHEN_CHOICES } from './choices';
import { Pick } from './Pick';
import { Stepper } from './Stepper';

const WHO: Choice<Who>[] = [
  { value: 'involved', label: 'Those involved', tip: 'Whoever rolled or helped.' },
  { value: 'one', label: 'One of them', tip: 'Whoever rolled alone, or else one by a die.' },
  { value: 'all', label: 'Everyone', tip: 'Every pilot who stands.' },
];

interface EffectTermsProps {
  pack: Pack;
  effect: Effect;
  /** Null takes the effect away. */
  onChange: (effect: Effect | null) => void;
}

function OwnTerms({ pack, effect, onChange }: EffectTermsProps): ReactNode {
  const reserves = pack.reserves.map(({ id, name, kind }) => ({ key: id, name, group: RESERVE_KINDS[kind] }));
  const list = { narrow: true, label: 'Reserve', options: reserves };
  switch (effect.kind) {
    case 'harm':
      return (
        <Pick
          label="Grade"
          choices={gradeChoices(pack)}
          value={effect.grade}
          onChoose={(grade) => onChange({ ...effect, grade })}
        />
      );
    case 'damage':
      return (
        <>
          <Pick
            label="Part"
            choices={PART_CHOICES}
            value={effect.part}
            onChoose={(part) => onChange({ ...effect, part })}
          />
          <Stepper
            label="Amount"
            least={1}
            most={999}
            value={effect.amount}
            onChange={(amount) => onChange({ ...effect, amount })}
          />
        </>
      );
    case 'repairs':
    case 'mark':
      return (
        <>
          {effect.kind === 'mark' && (
            <NameField label="Mark" name={effect.mark} onRename={(mark) => onChange({ ...effect, mark })} />
          )}
          <Stepper label="By" least={-99} most={99} value={effect.by} onChange={(by) => onChange({ ...effect, by })} />
        </>
      );
    case 'reserve':
      return (
        <>
          <Select
            {...list}
            value={effect.reserve}
            none="No reserve"
            onChoose={(reserve) => onChange(reserve === null ? null : { ...effect, reserve })}
          />
          {indexOf(pack).reserves.get(effect.reserve)?.effect === 'reinforcements' && (
            <Pick
              label="Tier"
              choices={TIER_CHOICES}
              value={effect.tier ?? 1}
              onChoose={(tier) => onChange({ ...effect, tier })}
            />
          )}
          <Pick
            label="When"
            choices={WHEN_CHOICES}
            value={effect.next ?? false}
            onChoose={(next) => onChange({ ...effect, next })}
          />
        </>
      );
    case 'loseReserve':
      return (
        <Select
          {...list}
          value={effect.reserve}
          none="The oldest"
          onChoose={(reserve) => onChange({ kind: 'loseReserve', ...(reserve !== null && { reserve }) })}
        />
      );
    default:
      return null;
  }
}

/** What there is to choose of one effect. */
export function EffectTerms(props: EffectTermsProps): ReactNode {
  const { effect, onChange } = props;
  return (
    <>
      <OwnTerms {...props} />
      {'who' in effect && (
        <Pick label="Who" choices={WHO} value={effect.who} onChoose={(who) => onChange({ ...effect, who })} />
      )}
    </>
  );
}
