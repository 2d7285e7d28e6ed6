import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { counted, signed } from '../../../saves/words';
import { Abreast } from '../../../ui/debrief/Panels';
import { ByRound, LuckPanel } from '../../../ui/debrief/RoundsAndDice';
import { Section } from '../../../ui/debrief/Section';
import { sideName } from '../words/names';
import type { Debrief } from './figures/debrief';
import type { Luck } from './figures/luck';
import { playsForScore } from '../../../engine/ironsprue/battle/goals';

function luckText({ attacks, strikes, leftOut, damage, kills, successes }: Luck): string {
  const tries = [attacks > 0 && counted(attacks, 'ranged attack'), strikes > 0 && counted(strikes, 'unparried strike')]
    .filter(Boolean)
    .join(' and ');
  return [
    tries
      ? `Over ${tries} it dealt ${damage.rolled} damage against ${damage.shown.toFixed(1)} expected, and made ${counted(kills.rolled, 'kill')} against ${kills.shown.toFixed(1)}.`
      : 'It made no attack with odds to go by.',
    successes.shown > 0 &&
      `Its melee dice gave ${counted(successes.rolled, 'success', 'successes')} against ${successes.shown.toFixed(1)}.`,
    leftOut > 0 && `Left out: ${counted(leftOut, 'ranged attack')} that today’s rules give no odds for.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const luckFigure = ({ attacks, strikes, damage }: Luck): string | null =>
  attacks + strikes > 0 ? `${signed(Math.round(damage.rolled - damage.shown) || 0)} damage` : null;

export function RoundsAndDice({ debrief: { state, standings, luck } }: { debrief: Debrief }): ReactNode {
  const nameOf = (side: Side): string => sideName(state, side);
  return (
    <Section title="Rounds and dice">
      <Abreast>
        {playsForScore(state) && (
          <ByRound
            title="Score by round"
            rounds={standings.map(({ round, score }) => ({ round, values: score }))}
            nameOf={nameOf}
          />
        )}
        <ByRound
          title="Hull by round"
          rounds={standings.map(({ round, hull }) => ({ round, values: hull }))}
          nameOf={nameOf}
        />
        <LuckPanel
          nameOf={nameOf}
          luckOf={(side) => ({ figure: luckFigure(luck[side]), text: luckText(luck[side]) })}
        />
      </Abreast>
    </Section>
  );
}
