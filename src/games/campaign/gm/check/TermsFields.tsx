import type { ReactNode } from 'react';
import { type Check, MOST_DICE, MOST_ROUNDS } from '../../../../engine/campaign/operation/check';
import { type Skill, SKILLS, type Stakes, STAKES, title } from '../../../../engine/campaign/pack/terms';
import { capitalise } from '../../../../engine/core/text';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { STAKES_NAMES } from '../../words/names';
import { usualRound } from './call';
import { Line } from '../../fields/Labelled';
import { Stepper } from '../../fields/Stepper';
import { TextField } from '../../fields/TextField';

interface TermsProps {
  terms: Check;
  onChange: (terms: Check) => void;
}

const KINDS: Choice<Check['kind']>[] = [
  { value: 'single', label: 'One rolls', tip: 'One pilot rolls, and the others may help.' },
  { value: 'group', label: 'Group', tip: 'Everyone rolls, and more must succeed than fail.' },
  { value: 'extended', label: 'Extended', tip: 'Everyone rolls for several rounds, and most rounds must be won.' },
];

const FEWEST_ROUNDS = 3;

/** N8. Who rolls, and what each round of an extended challenge is about. */
export function KindField({ terms, onChange }: TermsProps): ReactNode {
  const { kind, rounds } = terms;
  const roundsOf = (length: number): string[] => Array.from({ length }, (_, round) => rounds[round] ?? '');
  const choose = (chosen: Check['kind']): void =>
    onChange({
      ...terms,
      kind: chosen,
      rounds: roundsOf(chosen === 'extended' ? Math.max(FEWEST_ROUNDS, rounds.length) : 0),
    });
  return (
    <>
      <Choices label="Kind of check" choices={KINDS} value={kind} onChoose={choose} />
      {kind === 'extended' && (
        <>
          <Stepper
            label="Rounds"
            least={FEWEST_ROUNDS}
            most={MOST_ROUNDS}
            stride={2}
            value={rounds.length}
            onChange={(length) => onChange({ ...terms, rounds: roundsOf(length) })}
          />
          {rounds.map((name, round) => (
            <TextField
              key={round}
              label={`Round ${round + 1}`}
              value={name}
              limit={title}
              placeholder={usualRound(round, rounds.length)}
              onChange={(text) => onChange({ ...terms, rounds: rounds.with(round, text) })}
            />
          ))}
        </>
      )}
    </>
  );
}

const STAKES_TIPS: Record<Stakes, string> = {
  normal: 'Only failure has the consequence.',
  risky: 'Even a success has the consequence, unless the roll is very high.',
  heroic: 'Only a very high roll succeeds.',
};
const STAKES_CHOICES = STAKES.map((value) => ({ value, label: STAKES_NAMES[value], tip: STAKES_TIPS[value] }));

/** N2, N4. */
export function StakesField({ terms, onChange }: TermsProps): ReactNode {
  return (
    <>
      <Choices
        label="Stakes"
        choices={STAKES_CHOICES}
        value={terms.stakes}
        onChoose={(stakes) => onChange({ ...terms, stakes })}
      />
      <Line>
        <Stepper
          label="Accuracy"
          most={MOST_DICE}
          value={terms.accuracy}
          onChange={(accuracy) => onChange({ ...terms, accuracy })}
        />
        <Stepper
          label="Difficulty"
          most={MOST_DICE}
          value={terms.difficulty}
          onChange={(difficulty) => onChange({ ...terms, difficulty })}
        />
      </Line>
    </>
  );
}

const SKILL_CHOICES: Choice<Skill | null>[] = [
  { value: null, label: 'On foot' },
  ...SKILLS.map((value) => ({ value, label: capitalise(value) })),
];

/** N12. */
export function SkillField({ terms: { skill, ...terms }, onChange }: TermsProps): ReactNode {
  return (
    <Choices
      label="On foot, or with a mech skill"
      choices={SKILL_CHOICES}
      value={skill ?? null}
      onChoose={(chosen) => onChange({ ...terms, ...(chosen && { skill: chosen }) })}
    />
  );
}
