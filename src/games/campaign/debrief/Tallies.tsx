import type { ReactNode } from 'react';
import { GM } from '../../../engine/campaign/model/decisions';
import type { State } from '../../../engine/campaign/model/state';
import { sum } from '../../../engine/core/sum';
import { counted, listed } from '../../../saves/words';
import { grouped, howMany } from '../../../sim/arithmetic';
import { useMatch, useMatchStore } from '../../../store/match/hooks';
import { Ledger, LedgerLine } from '../../../ui/debrief/Ledger';
import { Abreast, Panel, SmallTable } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import { Button } from '../../../ui/kit/Button';
import { Stats } from '../../../ui/kit/Stats';
import { Portrait } from '../art/Portrait';
import { hasReplay, openBattleReplay } from '../battles';
import { type Fought, isWon, knackOf, type Played, type Rolled, wrecksIn } from '../words/figures/missions';

const successesOf = (rolls: readonly Rolled[]): string =>
  `${howMany(rolls, ({ success }) => success)} of ${rolls.length}`;
const harmOf = (harms: Played['harms']): number => sum(harms.map(({ amount }) => amount));

export function Crew({ mission: { crew, rolls, harms, falls } }: { mission: Played }): ReactNode {
  const ledger = ({ name, face }: Played['crew'][number], place: number): ReactNode => {
    const isOwn = (thing: { name: string }): boolean => thing.name === name;
    const [own, fall] = [rolls.filter(isOwn), falls.findLast(isOwn)];
    const figures = [
      ['Rolls that succeeded', successesOf(own)],
      ['Pushes', howMany(own, ({ pushed }) => pushed)],
      ['Times helping', howMany(rolls, ({ helpers }) => helpers.includes(name))],
      ['Harm taken', harmOf(harms.filter(isOwn))],
    ] as const;
    const top = (
      <>
        <Portrait face={face} health={fall?.dead ? 'dead' : 'well'} />
        <Stats rows items={figures} />
      </>
    );
    const fate = !fall ? '' : fall.dead ? 'Died' : 'Down and Out';
    return (
      <Ledger key={place} side={0} name={name} fate={fate} lost={fall !== undefined} top={top} foot="">
        {[...grouped(own, (roll) => knackOf(roll) ?? 'With no trigger')].map(([knack, same]) => (
          <LedgerLine key={knack} name={knack} figure={successesOf(same)}>
            {[...new Set(same.map(({ task }) => task))].join(' · ')}
          </LedgerLine>
        ))}
      </Ledger>
    );
  };
  return (
    crew.length > 0 && (
      <Section title="The pilots" hint="What each one rolled for, and with which trigger or mech skill.">
        <Abreast as="ul">{crew.map(ledger)}</Abreast>
      </Section>
    )
  );
}

function battleText(battle: Fought): string {
  const { outcome, won } = battle;
  if (!outcome) return won === null ? 'Not fought out.' : `${won ? 'Won' : 'Lost'}, without being fought out.`;
  const verdict = outcome.result === 'withdrew' ? 'Withdrew' : won ? 'Won' : 'Lost';
  return `${verdict} in round ${outcome.rounds}, with ${counted(wrecksIn(battle), 'mech')} lost and ${wrecksIn(battle, GM)} of the enemy’s destroyed.`;
}

export function Battles({ mission: { battles } }: { mission: Played }): ReactNode {
  const store = useMatchStore();
  const save = useMatch(({ match }) => match.save);
  return (
    battles.length > 0 && (
      <Section title="The battles" hint="Each has a replay and a debrief of its own.">
        <Abreast as="ul">
          {battles.map((battle, place) => {
            const { title, number } = battle;
            return (
              <Panel as="li" key={place}>
                <h3>{title}</h3>
                <p>{battleText(battle)}</p>
                {number !== null && hasReplay(save, number) && (
                  <Button onClick={() => openBattleReplay(store, number)}>Watch battle {number}</Button>
                )}
              </Panel>
            );
          })}
        </Abreast>
      </Section>
    )
  );
}

export function SoFar({ missions, state }: { missions: readonly Played[]; state: State }): ReactNode {
  const { ending, level, fallen } = state;
  const dead = fallen.length > 0 ? `It has buried ${listed(fallen)}.` : 'It has buried nobody.';
  return (
    <Section
      title={ending ? `The whole campaign: ${ending.title}` : 'The campaign so far'}
      hint={`The company is at level ${level}. ${dead}`}
    >
      <Panel>
        <SmallTable columns={['Mission', 'Result', 'Successes', 'Harm', 'Battles won']}>
          {missions.map((mission) => (
            <tr key={mission.index}>
              <th scope="row">{mission.title}</th>
              <td>{!mission.result ? 'Under way' : isWon(mission) ? 'Won' : 'Lost'}</td>
              <td>{successesOf(mission.rolls)}</td>
              <td>{harmOf(mission.harms)}</td>
              <td>
                {howMany(mission.battles, ({ won }) => won === true)} of {mission.battles.length}
              </td>
            </tr>
          ))}
        </SmallTable>
      </Panel>
    </Section>
  );
}
