import { type ReactNode, useEffect } from 'react';
import { SIDES } from '../../../engine/core/sides';
import { SQUAD } from '../../../engine/overcharge/model/state';
import { whyUnplayable } from '../../../engine/overcharge/pack/playableMaps';
import { LEAST_PILOTS, MOST_PILOTS } from '../../../engine/overcharge/pack/squad';
import { counted } from '../../../saves/words';
import { DuelMaps } from '../../../ui/match/DuelMaps';
import { DuelPlayers } from '../../../ui/match/DuelPlayers';
import { ChoiceField, OptionFieldset, PlayerFieldset } from '../../../ui/match/MatchFields';
import { NewMatchPage } from '../../../ui/match/NewMatchPage';
import { shelf } from '../bench/rosters';
import { MapThumb } from '../board/MapThumb';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import { BattleCards } from './BattleCards';
import { chooseMode, type MatchForm, useMatchForm } from './matchForm';
import { BOTS } from './seats';
import { SquadCard } from './SquadCard';
import { benchSquads, readySquads } from './squads';
import { startMatch } from './start';

const MODES = [
  { value: 'duel', label: 'Duel' },
  { value: 'sortie', label: 'Sortie' },
] as const;

const LENGTHS = [
  { value: 1, label: 'One duel' },
  { value: 2, label: 'Match of two', tip: 'The other side opens the second duel, and the scores are added.' },
] as const;

const SIZES = Array.from({ length: MOST_PILOTS - LEAST_PILOTS + 1 }, (_, more) => ({
  value: LEAST_PILOTS + more,
  label: String(LEAST_PILOTS + more),
}));

const set = (change: Partial<MatchForm>): void => useMatchForm.setState(change);

export default function NewMatch(): ReactNode {
  const form = useMatchForm();
  const { mode, players, duels, pilots, map, seed } = form;
  const pack = useChosenPack();
  const offers = [...readySquads(pack), ...benchSquads(shelf.useRosters(({ rosters }) => rosters))];
  useEffect(() => void shelf.loadRosters(), []);
  const chosen = form.squads.map((key) => offers.find((offer) => offer.key === key));
  const isDuel = mode === 'duel';
  const { duel, repairs } = pack.numbers;
  const begin = (): void => {
    const squads = chosen.map((squad) => squad?.builds);
    if (startMatch(pack, { ...form, ...players[mode], squads })) set(useMatchForm.getInitialState());
  };
  return (
    <NewMatchPage
      editor={packEditor}
      subject={isDuel ? 'match' : 'sortie'}
      seed={seed}
      onSeed={(seed) => set({ seed })}
      onBegin={begin}
    >
      <PlayerFieldset>
        <DuelPlayers form={form} bots={BOTS} party="Squad" onChange={set} />
      </PlayerFieldset>
      <OptionFieldset rule="O34">
        <ChoiceField label="Play" choices={MODES} value={mode} onChoose={chooseMode} />
        {isDuel ? (
          <ChoiceField label="Length" choices={LENGTHS} value={duels} onChoose={(duels) => set({ duels })} />
        ) : (
          <ChoiceField label="Pilots" choices={SIZES} value={pilots} onChoose={(pilots) => set({ pilots })} />
        )}
        <p className="muted">
          Random and Veteran are bots.{' '}
          {isDuel
            ? `Squads of ${duel.squad} fight for ${counted(duel.rounds, 'round')}, and score for terminals and for mechs destroyed or taken.`
            : `Each pilot has ${counted(repairs.each, 'repair')} to share between battles, and a larger squad meets more enemies. A sortie is one save, which you can leave at any decision.`}
        </p>
      </OptionFieldset>
      {(isDuel ? SIDES : [SQUAD]).map((side) => (
        <SquadCard
          key={side}
          {...{ pack, side, offers }}
          label={isDuel ? `Player ${side + 1}’s squad` : 'The squad'}
          chosen={chosen[side]}
          size={isDuel ? duel.squad : pilots}
          onChoose={(squad) =>
            set({
              squads: form.squads.with(side, squad?.key ?? null),
              ...(squad && !isDuel && { pilots: squad.builds.length }),
            })
          }
        />
      ))}
      {isDuel ? (
        <DuelMaps
          maps={pack.maps}
          barOf={(each) => whyUnplayable(pack, each)}
          Thumb={MapThumb}
          chosen={map}
          onChoose={(map) => set({ map })}
        />
      ) : (
        <BattleCards pack={pack} />
      )}
    </NewMatchPage>
  );
}
