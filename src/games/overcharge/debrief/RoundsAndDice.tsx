import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { counted, signed } from '../../../saves/words';
import { Abreast } from '../../../ui/debrief/Panels';
import { ByRound, LuckPanel } from '../../../ui/debrief/RoundsAndDice';
import { Section } from '../../../ui/debrief/Section';
import type { Played, Standing } from '../words/figures/played';
import { type Luck, luckOf } from '../words/figures/sums';

const TITLES: Record<Exclude<keyof Standing, 'round'>, string> = {
  score: 'Score by round',
  dealt: 'Damage dealt so far',
  hp: 'Mechs’ HP by round',
  heat: 'Heat by round',
};

function luckWords({ shots, damage, dodged }: Luck): { figure: string | null; text: string } {
  if (shots === 0) return { figure: null, text: 'It rolled no damage against an enemy.' };
  const dodges = `They dodged ${dodged.rolled || 'none'}, against ${dodged.shown.toFixed(1)}`;
  return {
    figure: `${signed(Math.round(damage.rolled - damage.shown) || 0)} damage`,
    text: `In ${counted(shots, 'roll')} at enemies it landed ${damage.rolled} damage, against ${damage.shown.toFixed(1)} expected. ${dodges}.`,
  };
}

export function RoundsAndDice({ game, nameOf }: { game: Played; nameOf: (side: Side) => string }): ReactNode {
  const figures = [game.state.mode === 'duel' ? 'score' : 'dealt', 'hp', 'heat'] as const;
  return (
    <Section title="Rounds and dice">
      <Abreast halves>
        {figures.map((figure) => (
          <ByRound
            key={figure}
            title={TITLES[figure]}
            rounds={game.standings.map((each) => ({ round: each.round, values: each[figure] }))}
            nameOf={nameOf}
          />
        ))}
        <LuckPanel nameOf={nameOf} luckOf={(side) => luckWords(luckOf(game, side))} />
      </Abreast>
    </Section>
  );
}
