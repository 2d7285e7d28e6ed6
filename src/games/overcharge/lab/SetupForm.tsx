import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { counted } from '../../../saves/words';
import type { Choice } from '../../../ui/kit/Choices';
import type { MenuItem } from '../../../ui/kit/Menu';
import { QuestionForm } from '../../../ui/lab/QuestionForm';
import { RosterMenu } from '../../../ui/lab/RosterMenu';
import { shelf } from '../bench/rosters';
import { BOT_NAMES } from '../bots/names';
import { BOTS } from '../newMatch/seats';
import { type Batch, type Entrant, entrantRefusal, mapBars, type Mode, READY_MADE, sharedMaps } from '../trials/batch';
import { useSetup } from './form';
import { useForm } from './setup';

const MODES: Choice<Mode>[] = [
  { value: 'duel', label: 'Duels' },
  { value: 'sortie', label: 'Sorties' },
];
const BOT_CHOICES = BOT_NAMES.map((value) => ({ value, ...BOTS[value] }));

function SquadField({ batch: { pack, mode, rosters }, side }: { batch: Batch; side: Side }): ReactNode {
  const choose = (entrant: Entrant | null): void =>
    useSetup.setState(({ rosters: [first, second] }) => ({
      rosters: side === 0 ? [entrant, second] : [first, entrant],
    }));
  const itemOf = (squad: Entrant): MenuItem => {
    const refusal = entrantRefusal(squad, mode, pack);
    const note = refusal?.message ?? counted(squad.builds.length, 'pilot');
    return { label: squad.name, note, run: refusal ? undefined : () => choose(squad) };
  };
  const usual = { label: READY_MADE, note: 'Drawn afresh as the games go on', run: () => choose(null) };
  return <RosterMenu {...{ shelf, side, usual, itemOf }} chosen={rosters[side]} />;
}

export function SetupForm(): ReactNode {
  const form = useForm();
  const { setup, batch } = form;
  const isSortie = batch.mode === 'sortie';
  return (
    <QuestionForm
      form={form}
      question={isSortie && setup.kind === 'rosters' ? 'How does a squad of yours fare on sorties?' : undefined}
      modes={MODES}
      bots={BOT_CHOICES}
      seats={['Squad', 'GM']}
      rosterField={(side) => (side === 0 || !isSortie) && <SquadField batch={batch} side={side} />}
      maps={{ offered: sharedMaps(batch.against ?? batch.pack, batch.pack), bars: mapBars(batch) }}
    />
  );
}
