import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { opponent, type Side, SIDES } from '../../../../engine/core/sides';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { mapBar, whyUnplayable } from '../../../../engine/ironsprue/pack/playableMaps';
import { SAME_NAMES } from '../../../../store/match/seats';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { Toggle } from '../../../../ui/kit/Toggle';
import { ChoiceField, OptionFieldset, PlayerField, PlayerFieldset } from '../../../../ui/match/MatchFields';
import { NewMatchPage } from '../../../../ui/match/NewMatchPage';
import { BOTS, defaultName } from '../../table/bots/seats';
import { packEditor } from '../../workshop/packEditor';
import { clearMatchForm, formFor, useMatchForm } from '../matchForm';
import { ModeChoice } from '../ModeChoice';
import { OptionFields } from '../OptionFields';
import { RosterChoice } from '../RosterChoice';
import { startMatch } from '../start';
import { LineUp } from './LineUp';
import { ReserveChoice } from './ReserveChoice';
import type { Force } from './reserves';
import { ScenarioCards } from './ScenarioCards';
import styles from './scenario.module.css';
import { type ForceChoice, useScenarioForm } from './scenarioForm';
import { SCENARIOS } from './scenarios';
import { forceOf, lineUp, mapFor, type Offer, type Recruit, recruitsOf, setupOf } from './setup';
import { useOffers } from './useOffers';

const ROUNDS = [3, 4, 5, 6, 7, 8, 9, 10].map((value) => ({ value, label: String(value) }));

/** New match, as one of a battle's goals. */
export function NewScenario({ pack }: { pack: Pack }): ReactNode {
  const common = formFor(pack, useMatchForm());
  const { names, seats, seed } = common;
  const setCommon = (change: Partial<typeof common>): void => useMatchForm.setState({ ...common, ...change });
  const [form, set] = [useScenarioForm(), useScenarioForm.setState];
  const setForce = (side: Side, change: Partial<ForceChoice>): void =>
    set(({ forces: [first, second] }) => ({
      forces: side === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }],
    }));

  const options = { ...pack.options, ...common.options };
  const rules = { ...pack, options };
  const scenario = SCENARIOS[form.goal];
  const [map, rounds] = [mapFor(rules, scenario, form.map), form.rounds ?? scenario.rounds];
  const offers = useOffers(pack);
  const recruits = useMemo(() => offers.flatMap(recruitsOf), [offers]);
  const rosterOf = (side: Side): Offer => offers.find(({ key }) => key === common.rosters[side]) ?? offers[0];
  const placesOf = (side: Side): (Recruit | undefined)[] =>
    lineUp(scenario.mechs[side], rosterOf(side), recruits, form.forces[side]);
  const force = (side: Side): Force => forceOf(pack, rosterOf(side), placesOf(side), form.forces[side]);
  // A player keeps a name through a change of roles, so it is not the side's colour.
  const unnamed = (side: Side): string =>
    seats[side].kind === 'bot' ? defaultName(seats, side) : `Player ${(form.swapped ? opponent(side) : side) + 1}`;
  const nameOf = (side: Side): string => names[side]?.trim() || unnamed(side);

  const swap = (): void => {
    setCommon({ names: names.toReversed(), seats: [seats[1], seats[0]] });
    set({ swapped: !form.swapped });
  };
  const begin = (): void => {
    const empty = SIDES.find((side) => force(side).builds.length === 0);
    if (empty !== undefined) return notify(`Give ${nameOf(empty)} at least one mech.`, 'L1');
    if (nameOf(0) === nameOf(1)) return notify(SAME_NAMES);
    const bar = map && mapBar(rules, map);
    if (bar || !map) return notify(bar ?? 'This pack has no map.', 'H1');
    const setup = setupOf(pack, scenario, { map, rounds, nameOf, forces: [force(0), force(1)] });
    if (!startMatch(rules, { type: 'beginBattle', setup, map: map.id }, { seats, seed: seed.trim() || undefined }))
      return;
    clearMatchForm();
    set(useScenarioForm.getInitialState());
  };

  return (
    <NewMatchPage
      editor={packEditor}
      subject="scenario"
      mode={<ModeChoice />}
      seed={seed}
      onSeed={(seed) => setCommon({ seed })}
      onBegin={begin}
    >
      <ScenarioCards pack={rules} chosenMap={form.map} chosen={form.goal} onChoose={(goal) => set({ goal })} />
      {SIDES.map((side) => {
        const role = scenario.roles[side];
        return (
          <PlayerFieldset
            key={side}
            legend={
              <>
                {role} <small className="muted">{scenario.tasks[side]}</small>
              </>
            }
          >
            <PlayerField
              side={side}
              label={`Name of the ${role}`}
              caption="Player"
              names={names}
              seats={seats}
              placeholder={unnamed(side)}
              bots={BOTS}
              onChange={setCommon}
            >
              <RosterChoice
                pack={pack}
                label={`Roster ${side + 1}`}
                kits={offers[0]}
                value={rosterOf(side)}
                onChoose={(_, key) => {
                  setCommon({ rosters: common.rosters.with(side, key) });
                  setForce(side, { slots: {} });
                }}
              />
            </PlayerField>
            <LineUp
              pack={pack}
              side={side}
              role={role}
              places={placesOf(side)}
              recruits={recruits}
              hunted={side === 1 && form.goal === 'destroy'}
              onChoose={(place, key) => setForce(side, { slots: { ...form.forces[side].slots, [place]: key } })}
            />
            <div className={clsx(styles.switches, 'spread')}>
              <Toggle
                label="Core power and reserves"
                tip="Give this side what a campaign’s pilots can bring to a battle."
                on={form.forces[side].reserved}
                onChange={(reserved) => setForce(side, { reserved })}
              />
              {side === 0 && (
                <Button small onClick={swap}>
                  Swap roles
                </Button>
              )}
            </div>
            {form.forces[side].reserved && (
              <ReserveChoice
                pack={pack}
                role={role}
                places={placesOf(side)}
                force={force(side)}
                onChange={(change) => setForce(side, change)}
              />
            )}
          </PlayerFieldset>
        );
      })}
      <PlayerFieldset legend="The battle">
        <ChoiceField
          label="Map"
          choices={pack.maps.map((each) => ({
            value: each.id,
            label: each.name,
            tip: each.description,
            barred: whyUnplayable(rules, each),
          }))}
          value={map?.id}
          onChoose={(id) => set({ map: id })}
        />
        <ChoiceField label="Rounds" choices={ROUNDS} value={rounds} onChoose={(count) => set({ rounds: count })} />
      </PlayerFieldset>
      <OptionFieldset rule="K">
        <OptionFields
          options={options}
          onChange={(change) => setCommon({ options: { ...common.options, ...change } })}
        />
      </OptionFieldset>
    </NewMatchPage>
  );
}
