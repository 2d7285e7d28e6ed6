import type { ReactNode } from 'react';
import { PLAYERS } from '../../../engine/campaign/model/decisions';
import { sum } from '../../../engine/core/sum';
import { counted, percent } from '../../../saves/words';
import { howMany } from '../../../sim/arithmetic';
import { type FindingCard, Verdict } from '../../../ui/debrief/Verdict';
import { Portrait } from '../art/Portrait';
import { isWon, type Played, type Rolled } from '../words/figures/missions';

function findingsOf({ rolls, crew, harms, falls }: Played): FindingCard[] {
  const card = (title: string, name: string, subject: string, text: string): FindingCard => {
    const picture = <Portrait face={crew.find((pilot) => pilot.name === name)?.face ?? 0} />;
    return { title, picture, subject, side: PLAYERS, owner: name, text };
  };
  const byChance = rolls.toSorted((a, b) => a.chance - b.chance);
  const rollCard = (title: string, roll: Rolled | undefined): FindingCard[] =>
    roll
      ? [card(title, roll.name, roll.task, `Rolled ${roll.total}, with a ${percent(roll.chance)} chance of success.`)]
      : [];
  const hurt = crew.map(({ name }) => ({
    name,
    hp: sum(harms.flatMap((harm) => (harm.name === name ? harm.amount : []))),
  }));
  const [worst] = hurt.filter(({ hp }) => hp > 0).sort((a, b) => b.hp - a.hp);
  const fall = falls.findLast(({ name }) => name === worst?.name);
  const fate = !fall ? 'Stayed standing.' : fall.dead ? 'Did not come back.' : 'Was Down and Out.';
  return [
    ...rollCard(
      'The longest odds beaten',
      byChance.find(({ success }) => success),
    ),
    ...rollCard(
      'The best odds wasted',
      byChance.findLast(({ success }) => !success),
    ),
    ...(worst ? [card('The worst hurt', worst.name, `${worst.hp} HP of harm`, fate)] : []),
  ];
}

export function Findings({ mission }: { mission: Played }): ReactNode {
  const { title, result, scenes, rolls, overrulings } = mission;
  const [successes, expected] = [howMany(rolls, ({ success }) => success), sum(rolls.map(({ chance }) => chance))];
  const facts = [
    scenes > 0 && counted(scenes, 'scene'),
    rolls.length > 0 &&
      `${successes} of ${counted(rolls.length, 'roll')} succeeded, where the odds gave ${expected.toFixed(1)}`,
    overrulings > 0 && `the GM overruled ${counted(overrulings, 'time')}`,
  ];
  return (
    <Verdict
      headline={`${title}: ${!result ? 'under way' : isWon(mission) ? 'won' : 'lost'}`}
      facts={facts}
      findings={findingsOf(mission)}
      otherwise="Nobody has rolled a die or come to harm."
    />
  );
}
