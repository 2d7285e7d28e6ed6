import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import { isFilled } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Player } from '../../../engine/ironsprue/model/terms';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { playableMaps, usualPool, whyUnplayable } from '../../../engine/ironsprue/pack/playableMaps';
import { counted, listed } from '../../../saves/words';
import { SAME_NAMES } from '../../../store/match/seats';
import { notify } from '../../../store/notice';
import { MapCard, MapCards } from '../../../ui/match/MapCard';
import { ChoiceField, OptionFieldset, PlayerField, PlayerFieldset } from '../../../ui/match/MatchFields';
import { NewMatchPage } from '../../../ui/match/NewMatchPage';
import { MapThumb } from '../board/MapThumb';
import { resolveRoster } from '../bench/itemOrigins';
import { type Fieldable, useRosters } from '../bench/rosters';
import { rosterAt } from '../../../store/rosters/shelf';
import { BOTS, defaultName } from '../table/bots/seats';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import { DraftScreen } from './draft/DraftScreen';
import { beginDraft, useDraft } from './draft/draftStore';
import { clearMatchForm, formFor, readyKey, useMatchForm } from './matchForm';
import { OptionFields } from './OptionFields';
import { RosterChoice } from './RosterChoice';
import { startMatch } from './start';
import { ModeChoice } from './ModeChoice';
import { NewScenario } from './scenario/NewScenario';
import { useScenarioForm } from './scenario/scenarioForm';

const LENGTHS = [
  { value: 1, label: 'One game' },
  { value: 3, label: 'Best of three' },
] as const;

const SOURCES = [
  { value: false, label: 'Bring your own' },
  { value: true, label: 'Quick draft', tip: 'Take turns to pick four mechs each from a dealt pool.' },
];

function MatchForm({ pack }: { pack: Pack }): ReactNode {
  const form = formFor(pack, useMatchForm());
  const { names, drafted, seats, seed, length, map, pool } = form;
  const set = (change: Partial<typeof form>): void => useMatchForm.setState({ ...form, ...change });
  const kits: Fieldable = { name: 'The four kits', mechs: pack.kits };
  const stored = useRosters();
  const rosters = form.rosters.map((key) => {
    const roster = rosterAt(stored, key)?.roster;
    const ready = pack.rosters.find(({ id }) => readyKey(id) === key);
    return key === null ? kits : (ready ?? (roster && resolveRoster(pack, roster)));
  });
  const options = { ...pack.options, ...form.options };

  const rules = { ...pack, options };
  const playable = playableMaps(rules);
  const usual = usualPool(playable, length);
  const wanted = length === 3 ? (pool ?? usual) : [map];
  const chosen = wanted.flatMap((id) => playable.find((each) => each.id === id)?.id ?? []);
  const tooFew =
    playable.length < length &&
    `${counted(playable.length, 'map')} can be played by these rules, and this match needs ${length}.`;
  const choose = (id: string): void => {
    if (length === 1) set({ map: id === map ? null : id });
    else set({ pool: chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id] });
  };
  const begin = (): void => {
    for (const [side, roster] of drafted ? [] : rosters.entries()) {
      if (!roster) return notify(`Choose a roster for player ${side + 1}: the one chosen before is gone.`);
      const [fault] = rosterFaults(pack, roster.mechs);
      if (fault) return notify(`${roster.name} cannot be fielded by these rules. ${fault.message}`, fault.rule);
    }
    const seat = (side: Side): Player => ({
      name: names[side]?.trim() || defaultName(seats, side),
      roster: rosters[side]?.mechs.flatMap((build) => (isFilled(build) ? [build] : [])) ?? [],
    });
    if (seat(0).name === seat(1).name) return notify(SAME_NAMES);
    if (tooFew) return notify(tooFew, 'J1');
    const drawnFrom = length === 1 && map === null ? usual : chosen;
    const players: [Player, Player] = [seat(0), seat(1)];
    const command = { type: 'beginMatch', players, length, pool: drawnFrom } as const;
    const start = { seats, seed: seed.trim() || undefined };
    if (drafted) beginDraft(rules, command, start);
    else if (startMatch(rules, command, start)) clearMatchForm();
  };

  const hint =
    length === 3
      ? `Pick three or more: ${chosen.length} chosen. The games draw from them without repeats.`
      : `Pick one, or leave it to be drawn from ${listed(playable.flatMap(({ id, name }) => (usual.includes(id) ? name : [])))}.`;
  return (
    <NewMatchPage
      editor={packEditor}
      subject={drafted ? 'draft' : 'match'}
      mode={<ModeChoice />}
      seed={seed}
      onSeed={(seed) => set({ seed })}
      onBegin={begin}
    >
      <PlayerFieldset>
        {SIDES.map((side) => (
          <PlayerField
            key={side}
            side={side}
            names={names}
            seats={seats}
            placeholder={defaultName(seats, side)}
            bots={BOTS}
            onChange={set}
          >
            {!drafted && (
              <RosterChoice
                pack={pack}
                label={`Roster ${side + 1}`}
                kits={kits}
                value={rosters[side] ?? { name: 'Choose a roster' }}
                onChoose={(_, key) => set({ rosters: form.rosters.with(side, key) })}
              />
            )}
          </PlayerField>
        ))}
        <ChoiceField label="Rosters" choices={SOURCES} value={drafted} onChoose={(drafted) => set({ drafted })} />
        <ChoiceField label="Length" choices={LENGTHS} value={length} onChoose={(length) => set({ length })} />
        <p className="muted">
          Every seat but Person is a bot. Each player has a roster of four, and secretly picks three. Build your own on
          the <a href="#/bench">Bench</a>.
        </p>
      </PlayerFieldset>
      <OptionFieldset rule="K">
        <OptionFields options={options} onChange={(change) => set({ options: { ...form.options, ...change } })} />
      </OptionFieldset>
      <MapCards
        title={length === 1 ? 'Map' : 'Pool of maps'}
        hint={tooFew || hint}
        columns={pack.maps.length % 3 === 0 ? 3 : 4}
      >
        {pack.maps.map((each) => (
          <MapCard
            key={each.id}
            map={each}
            bar={whyUnplayable(rules, each)}
            chosen={chosen.includes(each.id)}
            onChoose={() => choose(each.id)}
          >
            <MapThumb map={each} />
          </MapCard>
        ))}
      </MapCards>
    </NewMatchPage>
  );
}

export default function NewMatch(): ReactNode {
  const pack = useChosenPack();
  const { open } = useDraft();
  const isScenario = useScenarioForm((form) => form.open);
  if (open) return <DraftScreen open={open} />;
  return isScenario ? <NewScenario pack={pack} /> : <MatchForm pack={pack} />;
}
