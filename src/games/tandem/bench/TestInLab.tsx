import type { ReactNode } from 'react';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import { notify } from '../../../store/notice';
import { Button } from '../../../ui/kit/Button';
import { Tip } from '../../../ui/kit/Tip';
import { type Roster, rosterFaults } from '../files/roster';
import { openLab } from '../lab/open';

export function TestInLab({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const { name, level } = roster;
  const needed = pack.numbers.duel.crews;
  const crews = roster.crews.slice(0, needed);
  const bar =
    crews.length < needed
      ? `A duel needs ${counted(needed, 'crew')}.`
      : rosterFaults(pack, { ...roster, crews })[0]?.message;
  const test = (): void =>
    bar ? notify(bar) : openLab({ kind: 'rosters', pack, level, rosters: [{ name, crews }, null] });
  return (
    <Tip text={bar ?? `Bots play duels with the first ${counted(needed, 'crew')} against dealt ones.`}>
      <Button aria-disabled={bar !== undefined} onClick={test}>
        Test in the Lab
      </Button>
    </Tip>
  );
}
