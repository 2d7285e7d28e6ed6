import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { GM } from '../../../engine/tandem/model/state';
import { counted, signed } from '../../../saves/words';
import { Abreast } from '../../../ui/debrief/Panels';
import { ByRound, LuckPanel } from '../../../ui/debrief/RoundsAndDice';
import { Section } from '../../../ui/debrief/Section';
import type { Fight, Played } from '../words/figures/played';
import { type Luck, luckOf } from '../words/figures/sums';
import { sideName } from '../words/names';

function luckWords(
  { attacks, leftOut, damage, directHits }: Luck,
  veiled: boolean,
): { figure: string | null; text: string } {
  const rest =
    leftOut > 0
      ? ` Left out: ${counted(leftOut, 'attack')} ${veiled ? 'by an enemy not yet Scanned, or ' : ''}on a drone or turret.`
      : '';
  if (attacks === 0) return { figure: null, text: `It made no attack with odds to go by.${rest}` };
  const hits = `${counted(directHits.rolled, 'Direct Hit')} against ${directHits.shown.toFixed(1)} expected`;
  return {
    figure: `${signed(Math.round(damage.rolled - damage.shown) || 0)} damage`,
    text: `In ${counted(attacks, 'attack')} it made ${hits}, and rolled ${damage.rolled} damage against ${damage.shown.toFixed(1)}.${rest}`,
  };
}

export function RoundsAndDice({ game }: { game: Played }): ReactNode {
  const { state, fights } = game;
  const nameOf = (side: Side): string => sideName(state, side);
  const chart = ({ standings }: Fight, figure: 'score' | 'metal' | 'dealt', title: string, key: number): ReactNode => (
    <ByRound
      key={key}
      title={title}
      rounds={standings.map((each) => ({ round: each.round, values: each[figure] }))}
      nameOf={nameOf}
    />
  );
  return (
    <Section title="Rounds and dice">
      <Abreast halves={state.mode === 'career' && fights.length !== 2}>
        {fights.flatMap((fight, place) =>
          state.mode === 'duel'
            ? [chart(fight, 'score', 'Score by round', 0), chart(fight, 'metal', 'Metal by round', 1)]
            : [chart(fight, 'dealt', `Damage dealt: ${fight.name}`, place)],
        )}
        <LuckPanel
          nameOf={nameOf}
          luckOf={(side) => luckWords(luckOf(game, side), state.mode === 'career' && side === GM)}
        />
      </Abreast>
    </Section>
  );
}
