import type { ReactNode } from 'react';
import { TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import { whyUnplayable } from '../../../engine/tandem/pack/playableMaps';
import { counted } from '../../../saves/words';
import { addressOf } from '../../../store/screen';
import { DuelMaps } from '../../../ui/match/DuelMaps';
import { DuelPlayers } from '../../../ui/match/DuelPlayers';
import { ChoiceField, OptionFieldset, PlayerFieldset } from '../../../ui/match/MatchFields';
import { NewMatchPage } from '../../../ui/match/NewMatchPage';
import { MapThumb } from '../board/MapThumb';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import { chooseMode, type MatchForm, rulesFor, useMatchForm } from './matchForm';
import { MissionCards } from './MissionCards';
import { BOTS } from './seats';
import { startMatch } from './start';

const MODES = [
  { value: 'duel', label: 'Duel' },
  { value: 'career', label: 'Career' },
] as const;

const LENGTHS = [
  { value: 1, label: 'One duel' },
  {
    value: 2,
    label: 'Match of two',
    tip: 'The sides swap ends and ties for the second duel, and the scores are added.',
  },
] as const;

const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, value) => ({
  value,
  label: String(value),
  tip: `Each character has ${counted(value, 'template')}, and each mech ${counted(value, 'addition')}.`,
}));

const CREWS = [
  { value: 2, label: 'Two' },
  { value: 3, label: 'Three', tip: 'The GM fields more enemies against three crews.' },
];

const MUSTERS = [
  { value: false, label: 'Choose them', tip: 'See the stats rolled, and then choose seats, mechs and Orders.' },
  { value: true, label: 'Deal them', tip: 'Crews, mechs and the first Orders are dealt for you.' },
];

const LANDINGS = [
  {
    value: true,
    label: 'Next round',
    tip: 'An Order that does damage is marked, and lands after the next Normal turns.',
  },
  { value: false, label: 'At once' },
];

export default function NewMatch(): ReactNode {
  const form = useMatchForm();
  const { mode, players, level, duels, crews, dealt, map } = form;
  const pack = rulesFor(useChosenPack(), form);
  const set = (change: Partial<MatchForm>): void => useMatchForm.setState(change);
  const duel = mode === 'duel';
  const marked = duel ? 'markedInDuels' : 'markedInCareers';
  const setMarked = (on: boolean): void =>
    set({ pack: pack.id, options: { ...(form.pack === pack.id && form.options), [marked]: on } });
  return (
    <NewMatchPage
      editor={packEditor}
      subject={duel ? 'match' : 'career'}
      seed={form.seed}
      onSeed={(seed) => set({ seed })}
      onBegin={() => startMatch(pack, { ...form, ...players[mode] }) && set(useMatchForm.getInitialState())}
    >
      <PlayerFieldset>
        <ChoiceField label="Play" choices={MODES} value={mode} onChoose={chooseMode} />
        <DuelPlayers form={form} bots={BOTS} party="Crews" onChange={set} />
      </PlayerFieldset>
      <OptionFieldset rule="T30">
        {duel ? (
          <>
            <ChoiceField label="Length" choices={LENGTHS} value={duels} onChoose={(duels) => set({ duels })} />
            <ChoiceField label="Level" choices={LEVELS} value={level} onChoose={(level) => set({ level })} />
          </>
        ) : (
          <ChoiceField label="Number of crews" choices={CREWS} value={crews} onChoose={(crews) => set({ crews })} />
        )}
        <ChoiceField label="Crews and Orders" choices={MUSTERS} value={dealt} onChoose={(dealt) => set({ dealt })} />
        <ChoiceField label="Strikes land" choices={LANDINGS} value={pack.options[marked]} onChoose={setMarked} />
        <p className="muted">
          Random and Veteran are bots.{' '}
          {duel
            ? 'Both sides get the same rolled stats.'
            : 'A career is one save, which you can leave at any decision.'}{' '}
          Crews built on the <a href={addressOf('bench')}>Bench</a> can be called up at the muster.
        </p>
      </OptionFieldset>
      {duel ? (
        <DuelMaps
          maps={pack.maps}
          barOf={(each) => whyUnplayable(pack, each)}
          Thumb={MapThumb}
          chosen={map}
          onChoose={(map) => set({ map })}
        />
      ) : (
        <MissionCards pack={pack} />
      )}
    </NewMatchPage>
  );
}
